package dev.tickwire.ui.details;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import javafx.scene.Node;

/** What a link joins, and when it fires. */
record LinkPage(SelectedItems source, GraphLink link) {
    Node view() {
        return new FormLayout("link-page")
                .follow("from", () -> Descriptions.name(link.from(), source.graph()))
                .follow("to", () -> Descriptions.name(link.to(), source.graph()))
                .follow("turn", this::turn)
                .put("firingOrder", new FiringOrder(source, link).view())
                .load();
    }

    private String turn() {
        List<GraphLink> siblings = source.graph().links(link.from(), Side.OUT);
        if (siblings.size() == 1) {
            return link.from().isTerminal() ? "The only link from this input." : "The only link from this output.";
        }
        if (link.to().isTerminal()) {
            return "An output of the blueprint fires after the pin's links to nodes.";
        }
        List<GraphLink> links =
                siblings.stream().filter(each -> !each.to().isTerminal()).toList();
        return links.size() == 1
                ? "It fires before the blueprint's outputs on this pin."
                : "Number " + (links.indexOf(link) + 1) + " of " + links.size() + " in the firing order.";
    }
}

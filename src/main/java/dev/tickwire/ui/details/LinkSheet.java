package dev.tickwire.ui.details;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.forms.Form;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** What a link joins, and when it fires. */
final class LinkSheet implements Sheet {
    private final Form form = new Form();
    private final Label from = Views.text("", "form-value");
    private final Label to = Views.text("", "form-value");
    private final Label turn = Views.text("", "muted", "note");
    private final GraphLink wire;

    LinkSheet(GraphLink wire) {
        this.wire = wire;
        form.setId("link-sheet");
        form.add(Views.text("Link", "sheet-title"))
                .row("From", from)
                .row("To", to)
                .add(turn);
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        from.setText(Descriptions.name(wire.from(), graph));
        to.setText(Descriptions.name(wire.to(), graph));
        turn.setText(turnAmong(graph.links(wire.from(), Side.OUT)));
    }

    private String turnAmong(List<GraphLink> siblings) {
        if (siblings.size() == 1) {
            return wire.from().isTerminal() ? "The only link from this input." : "The only link from this output.";
        }
        if (wire.to().isTerminal()) {
            return "An output of the blueprint fires after the pin's links to nodes.";
        }
        List<GraphLink> links =
                siblings.stream().filter(each -> !each.to().isTerminal()).toList();
        return links.size() == 1
                ? "It fires before the blueprint's outputs on this pin."
                : "Number " + (links.indexOf(wire) + 1) + " of " + links.size() + " in the firing order.";
    }
}

package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.refactor.Collapse;
import dev.tickwire.edit.refactor.Expand;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.forms.Dialogs;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** Collapsing to a subgraph, expanding one, and going into one. */
record SubgraphCommands(CanvasModel model) {
    void install(Commands commands) {
        commands.on(
                Action.COLLAPSE,
                () -> model.selected().stream().anyMatch(item -> item.kind() == Item.Kind.NODE),
                this::collapse);
        commands.onThe(
                Action.EXPAND,
                this::subgraph,
                item -> model.add("Expand subgraph", graph -> Expand.of(graph, item.id())));
        commands.onThe(Action.ENTER_SUBGRAPH, this::subgraph, this::enter);
    }

    private Optional<Item> subgraph() {
        return model.onlySelected().filter(item -> nestedBy(item).isPresent());
    }

    /** The blueprint that an item nests, if it is a Subgraph node and that blueprint exists. */
    private Optional<String> nestedBy(Item item) {
        return Optional.ofNullable(model.graph().node(item))
                .map(StructureNodes::nestedBlueprint)
                .filter(name -> model.editing().content().resolver().blueprint(name) != null);
    }

    private void enter(Item item) {
        ObjectProperty<@Nullable GraphPath> open = model.navigation().openBlueprint();
        nestedBy(item)
                .ifPresent(name -> open.set(Objects.requireNonNull(open.get()).into(item.id(), name)));
    }

    private void collapse() {
        List<Item> items = model.selectedPresent();
        Dialogs.askText(
                        model.shell(),
                        "Collapse to subgraph",
                        "Collapse",
                        model.graph().name() + "-part",
                        name -> Collapse.nameRefusal(model.editing().content(), name))
                .ifPresent(name -> model.add("Collapse to subgraph", graph -> Collapse.of(graph, items, name)));
    }
}

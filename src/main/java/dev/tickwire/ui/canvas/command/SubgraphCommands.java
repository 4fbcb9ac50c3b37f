package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.refactor.Collapse;
import dev.tickwire.edit.refactor.Expand;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Subgraphs;
import dev.tickwire.ui.forms.Dialogs;
import java.util.List;
import java.util.Optional;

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
                item -> model.addInBackground("Expand subgraph", graph -> Expand.of(graph, item.id())));
        commands.onThe(Action.ENTER_SUBGRAPH, this::subgraph, item -> Subgraphs.enter(model, item));
    }

    private Optional<Item> subgraph() {
        return model.onlySelected()
                .filter(item -> Subgraphs.nestedBy(model.graph(), item).isPresent());
    }

    private void collapse() {
        Session session = model.session();
        List<Item> items = model.selectedPresent();
        Dialogs.askText(
                        session.shell(),
                        "Collapse to subgraph",
                        "Collapse",
                        model.graph().name() + "-part",
                        name -> Collapse.nameRefusal(session.editing().content(), name))
                .ifPresent(name ->
                        model.addInBackground("Collapse to subgraph", graph -> Collapse.of(graph, items, name)));
    }
}

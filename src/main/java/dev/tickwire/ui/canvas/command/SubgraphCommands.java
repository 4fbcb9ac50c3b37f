package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.refactor.Collapse;
import dev.tickwire.edit.refactor.Expand;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.forms.Dialogs;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Collapsing to a subgraph, expanding one, and going into one. */
record SubgraphCommands(CanvasModel model) {
    void install(Commands commands) {
        commands.on(
                Action.COLLAPSE,
                () -> model.selected().stream().anyMatch(item -> item.kind() == Item.Kind.NODE),
                this::collapse);
        commands.onThe(Action.EXPAND, this::subgraph, this::expand);
        commands.onThe(Action.ENTER_SUBGRAPH, this::subgraph, this::enter);
    }

    /** The selected node, if it is a Subgraph node and the blueprint that it nests exists. */
    private Optional<GraphNode> subgraph() {
        return model.onlySelected().map(model.graph()::node).filter(node -> {
            String nested = StructureNodes.nestedBlueprint(node);
            return nested != null && model.editing().content().resolver().blueprint(nested) != null;
        });
    }

    private void expand(GraphNode node) {
        OpenFile own = model.editing().current().get();
        OpenFile holder = model.editing().holderOf(own, Objects.requireNonNull(StructureNodes.nestedBlueprint(node)));
        Document library = holder.document();
        model.add(
                "Expand subgraph",
                graph -> Expand.of(graph, node.id(), holder.equals(own) ? graph.document() : library));
    }

    private void enter(GraphNode node) {
        String nested = Objects.requireNonNull(StructureNodes.nestedBlueprint(node));
        Navigation navigation = model.navigation();
        navigation.open(
                navigation.home(),
                Objects.requireNonNull(navigation.openBlueprint().get()).into(node.id(), nested));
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

package dev.tickwire.ui.level.tree;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.model.Vec;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.LevelCommands;
import dev.tickwire.ui.level.commands.SelectionCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done with the tree's current row. */
final class RowCommands {
    private final Session session;
    private final TreeViewModel tree;
    private final LevelCommands level;
    private final EntityCommands entities;
    private final SelectionCommands selected;
    private final BindCommands bindings;

    RowCommands(Session session, TreeViewModel tree, Node area) {
        this.session = session;
        this.tree = tree;
        level = new LevelCommands(session);
        entities = new EntityCommands(session);
        selected = new SelectionCommands(session);
        bindings = new BindCommands(session);

        ObservableValue<Boolean> any = Bindings.createBooleanBinding(
                () -> tree.currentVariable() != null || selected.possible().getValue(),
                tree.cursor(),
                session.navigation().selection(),
                selected.possible());
        session.shell().actions().handleIn(area, Action.SELECT_ALL, tree::selectAll);
        session.shell().actions().handleIn(area, Action.DUPLICATE, selected::duplicate, selected.possible());
        session.shell()
                .actions()
                .handleIn(
                        area,
                        Action.DELETE,
                        () -> onVariableOr(
                                name -> session.editing().apply("Delete variable", VariableEdits.delete(name)),
                                selected::delete),
                        any);
        session.shell()
                .actions()
                .handleIn(
                        area,
                        Action.RENAME,
                        () -> onVariableOr(
                                name -> RenameDialog.show(
                                        session.editing(), session.shell(), Name.variable(name, null)),
                                selected::rename),
                        any);
    }

    BindCommands bindings() {
        return bindings;
    }

    private void onVariableOr(Consumer<String> onVariable, Runnable otherwise) {
        Optional.ofNullable(tree.currentVariable()).ifPresentOrElse(onVariable, otherwise);
    }

    /** A double click or Enter. */
    void open(Row row) {
        switch (row.kind()) {
            case BLUEPRINT -> level.open(row.name());
            case ENTITY -> {
                session.navigation().show(Panel.SCENE);
                session.navigation().reveal(new Place.OfEntity(row.index()));
            }
            case SECTION -> addTo(row);
            case LEVEL, VARIABLE, TEMPLATE -> session.navigation().show(Panel.DETAILS);
        }
    }

    void addTo(Row section) {
        switch (section.name()) {
            case TreeRows.BLUEPRINTS -> level.addBlueprint();
            case TreeRows.VARIABLES -> level.addVariable();
            case TreeRows.TEMPLATES -> entities.makeTemplate();
            default -> entities.add(Vec.ZERO);
        }
    }

    List<MenuItem> menu() {
        Row row = tree.current();
        List<MenuItem> items = new ArrayList<>(selected.menu());
        if (row != null && tree.currentVariable() != null) {
            Stream.of(Action.RENAME, Action.DELETE)
                    .map(session.shell().actions()::menuItem)
                    .forEach(items::add);
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        Stream.of(Action.ADD_ENTITY, Action.ADD_BLUEPRINT, Action.ADD_VARIABLE, Action.OPEN_LEVEL_BLUEPRINT)
                .map(session.shell().actions()::menuItem)
                .forEach(items::add);
        return items;
    }
}

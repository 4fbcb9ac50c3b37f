package dev.tickwire.ui.level.tree;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.level.commands.EntityClipboard;
import dev.tickwire.ui.level.commands.LevelCommands;
import dev.tickwire.ui.level.commands.SelectionCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.controlsfx.control.PopOver;

/** What can be done with the tree's current row. */
record RowCommands(Editing editing, Navigation navigation, Shell shell, TreeViewModel tree) {
    private static final long MOST_PROBLEMS = 5;

    /** Handles the editing keys while the focus is in {@code area}. */
    void register(Node area) {
        SelectionCommands selected = new SelectionCommands(editing, navigation, shell);
        ObservableValue<Boolean> possible = selected.possible();
        ObservableValue<Boolean> any = Bindings.createBooleanBinding(
                () -> tree.currentVariable().isPresent() || possible.getValue(),
                tree.cursor(),
                navigation.selection(),
                possible);
        Consumer<String> delete = name -> editing.apply("Delete variable", VariableEdits.delete(name));
        Consumer<String> rename = name -> RenameDialog.show(editing, shell, Name.variable(name, null));
        Actions actions = shell.actions();
        new EntityClipboard(editing, navigation, shell).register(area);
        actions.handleIn(area, Action.SELECT_ALL, tree::selectAll);
        actions.handleIn(area, Action.DUPLICATE, selected::duplicate, possible);
        actions.handleIn(
                area, Action.DELETE, () -> tree.currentVariable().ifPresentOrElse(delete, selected::delete), any);
        actions.handleIn(
                area, Action.RENAME, () -> tree.currentVariable().ifPresentOrElse(rename, selected::rename), any);
    }

    /** A double click or Enter. */
    void open(Row row) {
        switch (row.kind()) {
            case LIBRARY_TEMPLATE ->
                editing.files().stream()
                        .filter(file -> file.role() == OpenFile.Role.LIBRARY
                                && file.content()
                                        .asLevel()
                                        .settings()
                                        .templates()
                                        .has(row.name()))
                        .findFirst()
                        .ifPresent(library -> navigation.reveal(library, new Place.OfTemplate(row.name())));
            case BLUEPRINT, LIBRARY_BLUEPRINT -> new LevelCommands(editing, navigation, shell).open(row.name());
            case ENTITY -> {
                navigation.show(Panel.SCENE);
                navigation.reveal(new Place.OfEntity(row.index()));
            }
            case SECTION -> shell.actions().run(adding(row.name()));
            case LEVEL, VARIABLE, TEMPLATE -> navigation.show(Panel.DETAILS);
        }
    }

    private static Action adding(String section) {
        return switch (section) {
            case TreeRows.BLUEPRINTS -> Action.ADD_BLUEPRINT;
            case TreeRows.VARIABLES -> Action.ADD_VARIABLE;
            case TreeRows.SHARED -> Action.ADD_LIBRARY;
            case TreeRows.TEMPLATES -> Action.MAKE_TEMPLATE;
            default -> Action.ADD_ENTITY;
        };
    }

    /** Shows the first few of a row's problems beside it, with their fixes. */
    void showProblems(Row row, Node beside) {
        List<Problem> problems = tree.problemsOf(row);
        if (problems.isEmpty()) {
            return;
        }
        List<Problem> listed = problems.stream().limit(MOST_PROBLEMS).toList();
        Form form = new FormLayout("row-problems")
                .put("problems", Fields.problems(editing, () -> listed))
                .put("unlisted", problems.size() - MOST_PROBLEMS)
                .load();
        PopOver popOver = Views.popOver(form, PopOver.ArrowLocation.LEFT_TOP);
        popOver.getRoot().addEventHandler(ActionEvent.ACTION, fixed -> popOver.hide());
        popOver.show(beside);
    }

    List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>(new SelectionCommands(editing, navigation, shell).menu());
        if (tree.currentVariable().isPresent()) {
            Stream.of(Action.RENAME, Action.DELETE)
                    .map(shell.actions()::menuItem)
                    .forEach(items::add);
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        Stream.of(
                        Action.PASTE,
                        Action.ADD_ENTITY,
                        Action.ADD_BLUEPRINT,
                        Action.ADD_VARIABLE,
                        Action.OPEN_LEVEL_BLUEPRINT)
                .map(shell.actions()::menuItem)
                .forEach(items::add);
        return items;
    }
}

package dev.tickwire.ui.project;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.OpenFile.Role;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.ContextMenus;
import dev.tickwire.ui.palette.ListKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.apache.commons.lang3.Strings;

/** The project with its levels and libraries. Choosing one makes it current. Without a project it takes no room. */
public final class ProjectList extends ListView<OpenFile> {
    private static final double ROW_HEIGHT = 22;
    private static final int MOST_ROWS = 12;

    private final Editing editing;
    private final Navigation navigation;
    private final ProjectCommands commands;
    private final ObservableValue<String> filter;
    private boolean following;

    /** @param filter text that a file's name must have, unless it is in no file's name */
    public ProjectList(Editing editing, Navigation navigation, Shell shell, ObservableValue<String> filter) {
        this.editing = editing;
        this.navigation = navigation;
        this.filter = filter;
        commands = new ProjectCommands(editing, navigation, shell);
        setId("project-list");
        getStyleClass().add("project-list");
        setAccessibleText("Levels and libraries");
        setFixedCellSize(ROW_HEIGHT);
        prefHeightProperty()
                .bind(Bindings.min(Bindings.size(getItems()), MOST_ROWS)
                        .multiply(ROW_HEIGHT)
                        .add(5));
        setCellFactory(view -> new FileCell(editing, commands, this::choose, () -> addMenu(shell.actions())));
        getSelectionModel().selectedItemProperty().subscribe((old, file) -> {
            if (!following && file != null && Views.hasFocusIn(this)) {
                choose(file);
            }
        });
        setOnContextMenuRequested(
                event -> ContextMenus.show(this, menu(shell.actions()), event.getScreenX(), event.getScreenY()));
        handleKeys(shell.actions());
        editing.onUpdate(this::follow);
        editing.checks().all().subscribe(this::showStates);
        filter.subscribe(text -> follow());
        editing.onSwitch(this::showCurrent);
        editing.onLoad(this::showCurrent);
    }

    private void handleKeys(Actions actions) {
        ObservableValue<OpenFile> selected = getSelectionModel().selectedItemProperty();
        ObservableValue<Boolean> onFile =
                selected.map(file -> file.role() != Role.PROJECT).orElse(false);
        actions.handleIn(
                this,
                Action.RENAME,
                () -> commands.rename(selected.getValue()),
                selected.map(ProjectList::canRename).orElse(false));
        actions.handleIn(this, Action.DELETE, () -> commands.remove(selected.getValue()), onFile);
        Map.of(Action.RUN_EARLIER, -1, Action.RUN_LATER, 1)
                .forEach((action, by) -> actions.handleIn(
                        this,
                        action,
                        () -> commands.move(selected.getValue(), commands.indexOf(selected.getValue()) + by),
                        onFile));
        ListKeys.onEnter(this, getSelectionModel(), this::choose);
    }

    private static boolean canRename(OpenFile file) {
        return file.role() != Role.PROJECT && file.isLoaded();
    }

    private void choose(OpenFile file) {
        if (file.role() == Role.PROJECT || file.fault() != null) {
            commands.showPage();
        } else {
            editing.show(file);
            if (file.equals(editing.current().get())) {
                navigation.selection().set(Selection.LEVEL);
            }
        }
    }

    private List<MenuItem> menu(Actions actions) {
        List<MenuItem> items = new ArrayList<>();
        OpenFile file = getSelectionModel().getSelectedItem();
        if (file != null && file.role() != Role.PROJECT) {
            int index = commands.indexOf(file);
            if (file.role() == Role.LEVEL) {
                items.add(item("Start the game here", index > 0, () -> commands.move(file, 0)));
            }
            items.add(item("Move up", index > 0, () -> commands.move(file, index - 1)));
            items.add(
                    item("Move down", index + 1 < commands.peersOf(file).size(), () -> commands.move(file, index + 1)));
            items.add(item("Rename…", canRename(file), () -> commands.rename(file)));
            items.add(item("Remove from the project", true, () -> commands.remove(file)));
            items.add(new SeparatorMenuItem());
        }
        items.addAll(addMenu(actions));
        return items;
    }

    private static MenuItem item(String label, boolean enabled, Runnable run) {
        MenuItem item = Views.menuItem(label, null, run);
        item.setDisable(!enabled);
        return item;
    }

    private static List<MenuItem> addMenu(Actions actions) {
        return actions.all()
                .filter(action -> action.group() == Action.Group.PROJECT_FILES)
                .map(actions::menuItem)
                .toList();
    }

    private void follow() {
        Views.showIf(this, editing.projectFile() != null);
        String text = filter.getValue().strip();
        List<OpenFile> named = editing.files().stream()
                .filter(file -> file.role() == Role.PROJECT || Strings.CI.contains(file.name(), text))
                .toList();
        List<OpenFile> shown = named.size() > 1 ? named : editing.files();
        if (!getItems().equals(shown)) {
            OpenFile selected = getSelectionModel().getSelectedItem();
            following = true;
            getItems().setAll(shown);
            following = false;
            select(
                    selected != null && shown.contains(selected)
                            ? selected
                            : editing.current().get());
        }
        showStates();
    }

    private void showCurrent() {
        select(editing.current().get());
    }

    private void select(OpenFile file) {
        following = true;
        getSelectionModel().clearSelection();
        int row = getItems().indexOf(file);
        getSelectionModel().select(row);
        following = false;
        if (isVisible()) {
            // The project's row is not scrolled away for the sake of the first levels.
            Views.scrollIntoView(this, row < 3 ? 0 : row);
        }
    }

    private void showStates() {
        lookupAll(".list-cell").forEach(cell -> ((FileCell) cell).showState());
    }
}

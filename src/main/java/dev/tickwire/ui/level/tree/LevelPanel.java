package dev.tickwire.ui.level.tree;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.ContextMenus;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.level.tree.TreeViewModel.Pick;
import dev.tickwire.ui.project.ProjectList;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The tree of a level's blueprints, variables, templates and entities, under the files of its project if it has one. */
public final class LevelPanel extends VBox {
    private static final int PAGE = 10;

    /** The most of the panel's height that the project's files take. */
    private static final double PROJECT_SHARE = 0.36;

    private final Editing editing;
    private final TreeViewModel tree;
    private final RowCommands commands;

    @FXML
    private TextField filter;

    @FXML
    private ListView<Row> list;

    public LevelPanel(Session session) {
        editing = session.editing();
        Navigation navigation = session.navigation();
        Shell shell = session.shell();

        tree = new TreeViewModel(editing, navigation);
        ProjectList files = new ProjectList(editing, navigation, shell, tree.filter());
        files.maxHeightProperty().bind(heightProperty().multiply(PROJECT_SHARE));
        files.minHeightProperty().bind(Bindings.min(files.prefHeightProperty(), files.maxHeightProperty()));
        new FormLayout("level-panel")
                .follow("unknown", Bindings.createStringBinding(this::unknownClasses, tree.rows(), editing.catalog()))
                .put("project", files)
                .follow("noFile", editing.document().map(document -> document.content() instanceof ProjectSettings))
                .on("declare", () -> shell.actions().run(Action.DECLARE_TYPES))
                .follow("lone", editing.document().map(document -> document.content() instanceof Blueprint))
                .loadInto(this);
        Views.addOnceShown(files);
        commands = new RowCommands(editing, navigation, shell, tree);
        commands.register(this);
        RowDrags drags = new RowDrags(editing, navigation, shell, tree, list);
        // The list's own selection model slows to a crawl with thousands of rows selected.
        list.setSelectionModel(null);
        list.setItems(tree.rows());
        list.setCellFactory(view -> {
            TreeRowCell cell = new TreeRowCell(tree, commands);
            drags.install(cell);
            return cell;
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);

        list.setOnContextMenuRequested(event -> {
            list.requestFocus();
            ContextMenus.show(this, commands.menu(), event.getScreenX(), event.getScreenY());
        });
        filter.textProperty().bindBidirectional(tree.filter());
        filter.textProperty()
                .subscribe((old, text) ->
                        list.scrollTo(text.isBlank() ? Math.max(0, tree.cursor().get()) : 0));
        filter.setOnKeyPressed(this::pressInFilter);
        navigation.selection().subscribe(selection -> showState());
        editing.problems().subscribe(this::showState);
        tree.cursor().subscribe(at -> showCursor());
    }

    private String unknownClasses() {
        long count = !(editing.content() instanceof Level level)
                ? 0
                : level.entitiesAndTemplates().stream()
                        .map(Entity::className)
                        .distinct()
                        .filter(name -> !name.isEmpty()
                                && editing.catalog().get().entityClass(name).origin() == Origin.ASSUMED)
                        .count();
        return count == 0 ? "" : "Declare " + Phrases.count(count, "unknown class", "unknown classes") + "…";
    }

    private void showState() {
        list.lookupAll(".list-cell").forEach(cell -> ((TreeRowCell) cell).showState());
    }

    private void showProblems(Row row) {
        Optional<Node> cell =
                Views.flowOf(list).map(flow -> flow.getVisibleCell(tree.cursor().get()));
        commands.showProblems(row, cell.orElse(list));
    }

    private void showCursor() {
        int at = tree.cursor().get();
        list.getFocusModel().focus(at);
        Views.scrollIntoView(list, at);
        showState();
    }

    private void pressInFilter(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            filter.clear();
        } else if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
            list.requestFocus();
            tree.pick(
                    (int) tree.rows().stream()
                            .takeWhile(row -> row.kind() == Row.Kind.SECTION)
                            .count(),
                    Pick.ONLY);
        }
    }

    private void press(KeyEvent event) {
        int at = tree.cursor().get();
        Optional<Row> row = Optional.ofNullable(tree.current());
        Pick pick = event.isShiftDown() ? Pick.RANGE : Pick.ONLY;
        switch (event.getCode()) {
            case UP -> tree.pick(at - 1, pick);
            case DOWN -> tree.pick(at + 1, pick);
            case PAGE_UP -> tree.pick(at - PAGE, pick);
            case PAGE_DOWN -> tree.pick(at + PAGE, pick);
            case HOME -> tree.pick(0, pick);
            case END -> tree.pick(tree.rows().size() - 1, pick);
            case SPACE -> tree.pick(at, Pick.TOGGLE);
            case LEFT -> tree.closeOrLeave();
            case RIGHT -> row.ifPresent(current -> tree.setOpen(current, true));
            case ENTER -> row.ifPresent(event.isAltDown() ? this::showProblems : commands::open);
            default -> {
                return;
            }
        }
        event.consume();
    }
}

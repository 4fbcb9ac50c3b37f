package dev.tickwire.ui.project;

import dev.tickwire.check.Problem;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.OpenFile.Role;
import dev.tickwire.ui.PacedCell;
import dev.tickwire.ui.TreeLine;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.ContextMenus;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row of the {@link ProjectList}. Dragging it onto another of its kind gives it that one's place. */
final class FileCell extends PacedCell<OpenFile> {
    private static final DataFormat FILE = new DataFormat("application/x-tickwire-project-file");

    private final Editing editing;
    private final ProjectCommands commands;
    private final FontIcon icon = new FontIcon(Feather.LAYERS);
    private final StackPane indent = new StackPane();
    private final Label label = new Label();
    private final Label note = new Label();
    private final Button add;
    private final HBox line;

    FileCell(Editing editing, ProjectCommands commands, Consumer<OpenFile> choose, Supplier<List<MenuItem>> adding) {
        this.editing = editing;
        this.commands = commands;
        add = Views.iconButton(Feather.PLUS, "Add a level or library", () -> {
            Bounds place = localToScreen(getLayoutBounds());
            ContextMenus.show(getListView(), adding.get(), place.getMaxX(), place.getMinY());
        });
        line = new TreeLine(indent, icon, label, note, add);
        setPrefWidth(0);
        Views.helpAsTooltip(this);
        setOnMouseClicked(event -> {
            if (getItem() != null && event.getButton() == MouseButton.PRIMARY) {
                choose.accept(getItem());
            }
        });
        setOnDragDetected(event -> {
            if (getItem() != null && getItem().role() != Role.PROJECT) {
                Drags.start(this, FILE, getItem().written());
            }
        });
        setOnDragOver(event -> dragged(event).ifPresent(file -> {
            event.acceptTransferModes(TransferMode.MOVE);
            Views.setState(
                    this, commands.indexOf(file) < commands.indexOf(getItem()) ? "drop-after" : "drop-before", true);
        }));
        setOnDragExited(
                event -> Stream.of("drop-before", "drop-after").forEach(state -> Views.setState(this, state, false)));
        setOnDragDropped(event -> dragged(event).ifPresent(file -> {
            commands.move(file, commands.indexOf(getItem()));
            event.setDropCompleted(true);
        }));
    }

    private Optional<OpenFile> dragged(DragEvent event) {
        return Stream.ofNullable(getItem())
                .flatMap(here -> commands.peersOf(here).stream())
                .filter(file -> !file.equals(getItem())
                        && file.written().equals(event.getDragboard().getContent(FILE)))
                .findFirst();
    }

    @Override
    protected void updateItem(@Nullable OpenFile file, boolean empty) {
        super.updateItem(file, empty);
        showContent(file == null ? null : line);
        showState();
    }

    void showState() {
        OpenFile file = getItem();
        if (file == null) {
            setAccessibleHelp(null);
            return;
        }
        boolean isProject = file.role() == Role.PROJECT;
        Views.showIf(indent, !isProject);
        Views.showIf(add, isProject);
        icon.setIconCode(
                file.fault() != null
                        ? Feather.ALERT_TRIANGLE
                        : switch (file.role()) {
                            case PROJECT -> Feather.PACKAGE;
                            case LEVEL -> Feather.LAYERS;
                            case LIBRARY -> Feather.BOOK;
                        });
        label.setText(file.name() + (file.isModified() ? " •" : ""));
        note.setText(noteOn(file));
        setAccessibleText(file.name() + ", " + note.getText());
        setAccessibleHelp(
                file.fault() != null ? file.fault() : isProject ? String.valueOf(file.path()) : file.written());
        boolean error = file.fault() != null || file.problems().stream().anyMatch(Problem::isError);
        Views.setState(this, "section", isProject);
        Views.setState(this, "chosen", file.equals(editing.current().get()));
        Views.setState(this, "danger", error);
        Views.setState(this, "warning", !error && !file.problems().isEmpty());
    }

    private String noteOn(OpenFile file) {
        if (!file.isLoaded()) {
            return file.fault() == null ? "reading…" : "cannot be read";
        }
        return switch (file.role()) {
            case PROJECT ->
                editing.unread().isEmpty() ? "project" : editing.unread().size() + " files to read";
            case LEVEL -> commands.indexOf(file) == 0 ? "start" : "";
            case LIBRARY -> "library";
        };
    }
}

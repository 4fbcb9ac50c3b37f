package dev.tickwire.ui.files;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.model.Level;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Views;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The fields of the export dialog, which together say where the export goes. */
final class ExportForm extends VBox {
    private static final int MEASURED_ROWS = 30;

    private final ExportSource source;
    private final FileChooser chooser;
    private final @Nullable Path project;
    private Map<String, List<String>> eventsByEntity = Map.of();

    @FXML
    private SegmentedButton kinds;

    @FXML
    private ToggleButton wholeProject;

    @FXML
    private ToggleButton toFolder;

    @FXML
    private ToggleButton toJson;

    @FXML
    private ToggleButton intoLevel;

    @FXML
    private TextField folder;

    @FXML
    private TextField jsonFile;

    @FXML
    private TextField level;

    @FXML
    private TextField name;

    @FXML
    private ComboBox<String> blueprint;

    @FXML
    private ComboBox<String> entity;

    @FXML
    private ComboBox<String> event;

    @FXML
    private CheckBox withPack;

    @FXML
    private CheckBox debug;

    /** @param project the project file; null for a file that stands alone */
    ExportForm(ExportSource source, @Nullable Path project, @Nullable String openBlueprint, FileChooser chooser) {
        this.source = source;
        this.chooser = chooser;
        this.project = project;
        Views.load(this, "export");
        getChildren().stream().toList().forEach(Views::addOnceShown);
        // A drop-down would measure each of thousands of rows for its width.
        Stream.of(blueprint, entity)
                .forEach(box -> box.getProperties().put("comboBoxRowsToMeasureWidth", MEASURED_ROWS));
        boolean isLevel = source.content() instanceof Level;
        toFolder.setText(isLevel ? "Level to a folder" : "File to a folder");
        toFolder.getToggleGroup()
                .selectedToggleProperty()
                .subscribe((old, now) -> Objects.requireNonNullElse(now, old).setSelected(true));
        (project != null ? wholeProject : isLevel ? toFolder : intoLevel).setSelected(true);
        kinds.getButtons().removeIf(kind -> kind.equals(wholeProject) && project == null);
        toFolder.setDisable(source.content().project().ofLibrary());
        blueprint.getItems().setAll(source.content().blueprintNames());
        toJson.setDisable(blueprint.getItems().isEmpty());
        blueprint.valueProperty().subscribe((old, now) -> {
            if (name.getText().isEmpty() || name.getText().equals(old)) {
                name.setText(
                        isLevel || source.file() == null
                                ? now
                                : FileNames.stem(source.file().path()));
            }
        });
        blueprint.getSelectionModel().select(Math.max(0, blueprint.getItems().indexOf(openBlueprint)));
        blueprint.setDisable(!isLevel);
        entity.getEditor().textProperty().subscribe(this::offerEvents);
    }

    void fillIn(ExportTarget last) {
        (last instanceof ExportTarget.WholeProject
                        ? wholeProject
                        : last instanceof ExportTarget.Folder
                                ? toFolder
                                : last instanceof ExportTarget.JsonFile ? toJson : intoLevel)
                .setSelected(true);
        place().setText(last.path().toString());
        debug.setSelected(last.debug());
        blueprint.setValue(last.blueprint() == null ? blueprint.getValue() : last.blueprint());
        if (last instanceof ExportTarget.IntoLevel into) {
            name.setText(into.name());
            refill(entity, List.of(), Objects.requireNonNullElse(into.entity(), ""));
            refill(event, List.of(), EventTitles.of(Objects.requireNonNullElse(into.event(), "")));
            withPack.setSelected(into.pack());
        }
    }

    void onChange(Runnable listener) {
        event.accessibleHelpProperty()
                .bind(event.getEditor().textProperty().map(title -> "Binds to " + EventTitles.named(title)));
        Views.helpAsTooltip(event);
        Stream.of(folder, jsonFile, level, name, entity.getEditor(), event.getEditor())
                .forEach(field -> field.textProperty().subscribe((old, now) -> listener.run()));
        Stream.of(
                        toFolder.getToggleGroup().selectedToggleProperty(),
                        blueprint.valueProperty(),
                        withPack.selectedProperty(),
                        debug.selectedProperty())
                .forEach(choice -> choice.subscribe((old, now) -> listener.run()));
    }

    /** What the user has yet to fill in; null if there is nothing. */
    @Nullable
    String missing() {
        if (place().getText().isBlank()) {
            return place().equals(folder)
                    ? "Choose the folder that your game loads its levels from."
                    : toJson.isSelected() ? "Choose the file to write." : "Choose the level that gets the blueprint.";
        }
        return null;
    }

    /** @throws InvalidPathException if the system accepts no such path */
    ExportTarget target() {
        Path path = typedPath();
        if (wholeProject.isSelected()) {
            return new ExportTarget.WholeProject(path, debug.isSelected());
        }
        if (!intoLevel.isSelected()) {
            return toFolder.isSelected()
                    ? new ExportTarget.Folder(path, debug.isSelected())
                    : new ExportTarget.JsonFile(blueprint.getValue(), path);
        }
        boolean binds = !textOf(entity).isEmpty();
        return new ExportTarget.IntoLevel(
                blueprint.getValue(),
                path,
                name.getText().strip(),
                binds ? textOf(entity) : null,
                binds ? EventTitles.named(textOf(event).strip()) : null,
                withPack.isSelected(),
                debug.isSelected());
    }

    /** Takes each entity of the target level, with its events in the order in which they suit the blueprint. */
    void offer(Map<String, List<String>> bindable) {
        if (!bindable.equals(eventsByEntity)) {
            eventsByEntity = bindable;
            refill(entity, List.copyOf(bindable.keySet()), textOf(entity));
            offerEvents();
        }
    }

    /** The first event is chosen, unless the user chose or typed another that can stay. */
    private void offerEvents() {
        List<String> offered = eventsByEntity.getOrDefault(textOf(entity), List.of()).stream()
                .map(EventTitles::of)
                .toList();
        int listed = event.getItems().indexOf(textOf(event));
        boolean keep = !textOf(event).isEmpty() && (listed < 0 || (listed > 0 && offered.contains(textOf(event))));
        refill(event, offered, keep || offered.isEmpty() ? textOf(event) : offered.get(0));
    }

    private static void refill(ComboBox<String> box, List<String> items, String text) {
        box.getItems().setAll(items);
        box.setValue(text);
        box.getEditor().setText(text);
    }

    private static String textOf(ComboBox<String> box) {
        return Objects.requireNonNullElse(box.getEditor().getText(), "");
    }

    private TextField place() {
        return toFolder.isSelected() || wholeProject.isSelected() ? folder : toJson.isSelected() ? jsonFile : level;
    }

    /** A relative path starts at the folder of what is exported, and {@code ~} at the user's. */
    private Path typedPath() {
        Path home = Path.of(System.getProperty("user.home"));
        Path path = Path.of(place().getText().strip());
        Path start = project != null && wholeProject.isSelected()
                ? FileNames.folderOf(project)
                : source.file() == null
                        ? home
                        : FileNames.folderOf(source.file().path());
        return path.startsWith("~")
                ? home.resolve(Path.of("~").relativize(path))
                : start.resolve(path).normalize();
    }

    /** Puts the caret in the field that says where the export goes. */
    @FXML
    void focusPlace() {
        place().requestFocus();
        place().end();
    }

    @FXML
    void browse() {
        DirectoryChooser folders = new DirectoryChooser();
        folders.setTitle(chooser.getTitle());
        folders.setInitialDirectory(chooser.getInitialDirectory());
        Window owner = getScene().getWindow();
        File chosen = place().equals(folder)
                ? folders.showDialog(owner)
                : toJson.isSelected() ? chooser.showSaveDialog(owner) : chooser.showOpenDialog(owner);
        if (chosen != null) {
            place().setText(chosen.getPath());
        }
    }
}

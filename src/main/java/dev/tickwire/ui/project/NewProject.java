package dev.tickwire.ui.project;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FoundLevel;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Choosers;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.FormLayout;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ListView;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.stage.DirectoryChooser;
import org.jspecify.annotations.Nullable;

/**
 * Makes a project from the open level or from a folder of levels. It writes the project file and opens it, which makes
 * the window of any of its levels the project's.
 */
public record NewProject(Editing editing, Shell shell, Consumer<Path> open) {
    private static final String TITLE = "Make a project";
    /** For a project that would otherwise have no level to show. */
    private static final String FIRST_LEVEL = "levels/start.json";

    public void install() {
        BooleanProperty standsAlone = new SimpleBooleanProperty();
        editing.onUpdate(() -> standsAlone.set(editing.projectFile() == null && editing.content() instanceof Level));
        shell.actions().handle(Action.PROJECT_FROM_LEVEL, this::fromLevel, standsAlone);
        shell.actions()
                .handle(Action.PROJECT_FROM_FOLDER, () -> chooseFolder().ifPresent(folder -> inFolder(folder, null)));
    }

    /** Levels that have a folder to themselves get the project file above it, where there is room for libraries. */
    private void fromLevel() {
        Dialogs.withSavedLevel(editing, shell, "A project lists the files of its levels.", level -> {
            Path folder = FileNames.folderOf(level);
            boolean ownFolder = Objects.toString(folder.getFileName()).equalsIgnoreCase("levels");
            inFolder(ownFolder ? FileNames.folderOf(folder) : folder, FileNames.absolute(level));
        });
    }

    private Optional<Path> chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose the project's folder");
        chooser.setInitialDirectory(Choosers.create(editing, "").getInitialDirectory());
        return Optional.ofNullable(chooser.showDialog(shell.window())).map(File::toPath);
    }

    /** @param start the level that must come first; null for any */
    void inFolder(Path folder, @Nullable Path start) {
        Path existing = ProjectFile.at(folder).path();
        if (!Files.exists(existing)) {
            shell.tasks().run("Looking for levels", () -> FoundLevel.in(folder), found -> ask(folder, start, found));
        } else if (start == null) {
            open.accept(existing);
        } else if (Dialogs.confirm(
                shell,
                "Add the level to that project?",
                folder + " has a project already, which does not list this level.",
                "Add")) {
            shell.tasks()
                    .run(
                            "Writing " + ProjectFile.NAME,
                            () -> {
                                ProjectFile project = ProjectFile.read(existing);
                                return project.save(
                                        Listing.adding(project.format(), FileNames.seenFrom(folder, start), false));
                            },
                            saved -> open.accept(start));
        }
    }

    private void ask(Path folder, @Nullable Path start, List<FoundLevel> found) {
        Map<FoundLevel, BooleanProperty> ticks = new LinkedHashMap<>();
        Set<String> names = new HashSet<>();
        Stream.concat(
                        Stream.ofNullable(start).map(level -> new FoundLevel(level, false)),
                        found.stream()
                                .filter(each -> !FileNames.absolute(each.path()).equals(start)))
                // Of two levels with one name, such as a level and its export, the game can know only one.
                .forEach(each -> ticks.put(
                        each,
                        new SimpleBooleanProperty(each.isLibrary()
                                || names.add(FileNames.stem(each.path()).toLowerCase(Locale.ROOT)))));
        ListView<FoundLevel> list = new ListView<>(FXCollections.observableArrayList(ticks.keySet()));
        list.setCellFactory(view -> new CheckBoxListCell<>(ticks::get) {
            @Override
            public void updateItem(@Nullable FoundLevel item, boolean empty) {
                super.updateItem(item, empty);
                setText(
                        item == null
                                ? null
                                : FileNames.seenFrom(folder, item.path()) + (item.isLibrary() ? "  (library)" : ""));
                setDisable(item != null && item.path().equals(start));
            }
        });
        Node form = new FormLayout("new-project")
                .put("folder", folder.toString())
                .put("list", list)
                .load();
        ButtonType make = Dialogs.verb("Make project");
        ButtonType other = new ButtonType("Other folder…", ButtonBar.ButtonData.LEFT);
        ButtonType answer = Dialogs.create(shell, TITLE, form, make, other, ButtonType.CANCEL)
                .showAndWait()
                .orElse(ButtonType.CANCEL);
        if (answer.equals(make)) {
            List<FoundLevel> chosen = ticks.keySet().stream()
                    .filter(each -> Objects.requireNonNull(ticks.get(each)).get())
                    .toList();
            shell.tasks().run("Writing " + ProjectFile.NAME, () -> write(folder, chosen), open);
        } else if (answer.equals(other)) {
            chooseFolder().ifPresent(next -> {
                if (start == null || ProjectFile.at(next).holds(start)) {
                    inFolder(next, start);
                } else {
                    shell.notifyError(
                            "That folder does not hold the level",
                            "A project's files lie in its folder. Choose the level's folder, or one above it.");
                }
            });
        }
    }

    private static Path write(Path folder, List<FoundLevel> files) {
        ProjectFormat format = ProjectFormat.fresh();
        for (FoundLevel file : files) {
            format = Listing.adding(format, FileNames.seenFrom(folder, file.path()), file.isLibrary());
        }
        ProjectFile project = ProjectFile.at(folder);
        Path first = folder.resolve(FIRST_LEVEL);
        if (format.levels().isEmpty() && !Files.exists(first) && project.holds(first)) {
            DocumentFile.create(first, Document.of(Level.EMPTY));
            format = Listing.adding(format, FIRST_LEVEL, false);
        }
        return project.save(format).path();
    }
}

package dev.tickwire.ui.project;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.FileMove;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.OpenFile.Role;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Choosers;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.palette.Picker;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.FileChooser;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The commands that change which files a project lists. Each is one undo step, and no file is deleted. */
public record ProjectCommands(Editing editing, Navigation navigation, Shell shell) {
    private static final Pattern UNPORTABLE = Pattern.compile("[<>:\"/\\\\|?*\\p{Cntrl}]");
    private static final Pattern RESERVED = Pattern.compile(
            "(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?|tickwire\\..*|.*\\.(layout|scenario)|\\..*|.*\\.");
    private static final int LONGEST_NAME = 100;

    /** Handles the Project menu. Its commands for one file mean the current one. */
    public void install() {
        BooleanProperty inProject = new SimpleBooleanProperty();
        BooleanProperty onFile = new SimpleBooleanProperty();
        editing.onUpdate(() -> {
            inProject.set(editing.projectFile() != null);
            onFile.set(inProject.get() && editing.current().get().role() != Role.PROJECT);
        });
        Actions actions = shell.actions();
        actions.handle(Action.ADD_LEVEL, () -> addNew(Role.LEVEL), inProject);
        actions.handle(Action.ADD_LIBRARY, () -> addNew(Role.LIBRARY), inProject);
        actions.handle(Action.ADD_EXISTING_LEVEL, () -> chooseExisting(Role.LEVEL), inProject);
        actions.handle(Action.ADD_EXISTING_LIBRARY, () -> chooseExisting(Role.LIBRARY), inProject);
        actions.handle(Action.RENAME_FILE, () -> rename(editing.current().get()), onFile);
        actions.handle(Action.REMOVE_FILE, () -> remove(editing.current().get()), onFile);
        actions.handle(Action.GO_TO_FILE, this::goToFile, inProject);
        actions.handle(Action.GAME_VARIABLES, this::showPage, inProject);
    }

    void showPage() {
        navigation.selection().set(Selection.PROJECT);
        navigation.show(Panel.DETAILS);
    }

    private void goToFile() {
        Picker.show(
                shell,
                "Go to level or library",
                editing.files().stream()
                        .filter(file -> file.role() != Role.PROJECT && file.isLoaded())
                        .map(file -> new Picker.Choice(file.name(), noun(file.role()), () -> editing.show(file))));
    }

    /** Asks for a name, and gives the file that a new level or library of that name has.  */
    private Optional<OpenFile> draft(Role role) {
        Path folder = editing.files().stream()
                .filter(file -> file.role() == role && editing.accepts(file))
                .reduce((first, last) -> last)
                .map(file -> FileNames.folderOf(pathOf(file)))
                .orElseGet(() -> folder().resolve(role == Role.LEVEL ? "levels" : "library"));
        String suggestion = Stream.iterate(1, number -> number + 1)
                .map(number -> noun(role) + (number == 1 ? "" : "-" + number))
                .limit(editing.files().size() + 10L)
                .filter(name -> objection(folder, name, null) == null)
                .findFirst()
                .orElse(noun(role));
        return Dialogs.askText(shell, "New " + noun(role), "Add", suggestion, name -> objection(folder, name, null))
                .map(name -> editing.draft(fileIn(folder, name), Document.of(Level.EMPTY)));
    }

    private void addNew(Role role) {
        draft(role).ifPresent(file -> add(pathOf(file), role));
    }

    private void chooseExisting(Role role) {
        FileChooser chooser = Choosers.create(
                editing, "Add a " + noun(role), new FileChooser.ExtensionFilter("JSON files", "*.json"));
        Stream.ofNullable(chooser.showOpenMultipleDialog(shell.window()))
                .flatMap(List::stream)
                .forEach(file -> addExisting(file.toPath(), role));
    }

    /** One that lies outside the project's folder is copied into it, if the user agrees. */
    void addExisting(Path path, Role role) {
        Project seen = ContentFile.inAnyProject(role == Role.LIBRARY);
        shell.tasks().run("Reading " + path.getFileName(), () -> DocumentFile.openToEdit(path, seen), read -> {
            boolean inside = ProjectFile.at(folder()).holds(path);
            Path copies = folder().resolve(role == Role.LEVEL ? "levels" : "library");
            String name = FileNames.stem(path);
            String refusal = editing.fileAt(path) != null
                    ? "The project lists it already."
                    : inside ? namesake(name, null) : objection(copies, name, null);
            if (refusal != null) {
                shell.notifyError(path.getFileName() + " was not added", refusal);
            } else if (inside) {
                add(path, role);
            } else if (Dialogs.confirm(
                    shell,
                    "Copy it into the project?",
                    path.getFileName() + " is outside the project's folder. Saving writes the copy as "
                            + FileNames.seenFrom(folder(), fileIn(copies, name)) + ".",
                    "Copy")) {
                add(pathOf(editing.draft(fileIn(copies, name), read.document())), role);
            }
        });
    }

    private void add(Path path, Role role) {
        String written = FileNames.seenFrom(folder(), path);
        Edit listing = ProjectFormat.edit(format -> Listing.adding(format, written, role == Role.LIBRARY));
        if (editing.apply(project(), "Add " + noun(role) + " " + FileNames.stem(path), listing)) {
            editing.whenAllAreRead(
                    () -> Optional.ofNullable(editing.fileAt(path)).ifPresent(editing::show));
        }
    }

    public void remove(OpenFile file) {
        int index = indexOf(file);
        if (change(file, "Remove " + file.name() + " from the project", paths -> paths.remove(index))) {
            shell.notifyStatus("Took " + file.name() + " out of the project. Its file is left where it is.");
        }
    }

    /** Gives it another place among the levels, or among the libraries. The game starts in the first level. */
    void move(OpenFile file, int to) {
        int from = indexOf(file);
        if (to >= 0 && to < peersOf(file).size()) {
            boolean starts = to == 0 && file.role() == Role.LEVEL;
            change(
                    file,
                    starts ? "Start the game in " + file.name() : "Move " + file.name(),
                    paths -> paths.add(to, paths.remove(from)));
        }
    }

    int indexOf(OpenFile file) {
        return peersOf(file).indexOf(file);
    }

    List<OpenFile> peersOf(OpenFile file) {
        return editing.files().stream()
                .filter(each -> each.role() == file.role())
                .toList();
    }

    /** It saves at once, since that is when the file moves and its scenarios follow. */
    void rename(OpenFile file) {
        Path folder = FileNames.folderOf(pathOf(file));
        Dialogs.askText(
                        shell,
                        "Rename " + noun(file.role()) + " " + file.name(),
                        "Rename and save",
                        file.name(),
                        name -> objection(folder, name, file))
                .map(name -> fileIn(folder, name))
                .filter(target -> !FileNames.stem(target).equals(file.name()))
                .ifPresent(target -> editing.whenAllAreRead(() -> rename(file, target)));
    }

    private void rename(OpenFile file, Path target) {
        int index = indexOf(file);
        boolean isLibrary = file.role() == Role.LIBRARY;
        String written = FileNames.seenFrom(folder(), target);
        FileMove move = new FileMove(pathOf(file), target);
        Edit relisting = ProjectFormat.edit(
                        format -> Listing.changing(format, isLibrary, paths -> paths.set(index, written)))
                .then(document -> document.noting(move));
        OpenFile project = project();
        Map<OpenFile, Supplier<Uses>> uses =
                Maps.toMap(editing.files().stream().filter(OpenFile::isLoaded).toList(), OpenFile::usesLater);
        editing.applyAcrossInBackground(
                "Rename " + file.name() + " to " + FileNames.stem(target),
                documents -> {
                    Map<OpenFile, Edit> edits = new LinkedHashMap<>(Map.of(project, relisting));
                    if (!isLibrary) {
                        Name old = Name.of(Naming.Subject.LEVEL, FileNames.stem(move.from()));
                        uses.forEach((each, later) -> {
                            // The plan is made anew if a document changes meanwhile.
                            Uses names = later.get()
                                    .in(
                                            documents
                                                    .getOrDefault(each, Document.of(Level.EMPTY))
                                                    .content(),
                                            later.get().catalog());
                            List<Use> own =
                                    names.of(old).stream().filter(names::isOwn).toList();
                            if (!own.isEmpty()) {
                                // The scenarios follow when the file moves, so no rename is noted for them.
                                edits.put(
                                        each,
                                        Renames.respell(
                                                Maps.toMap(own, use -> FileNames.stem(target)), names.catalog()));
                            }
                        });
                    }
                    return edits;
                },
                () -> editing.saveThen(
                        () -> shell.notifyStatus("Renamed it to " + target.getFileName() + ", and saved")));
    }

    private boolean change(OpenFile file, String label, Consumer<List<String>> change) {
        return editing.apply(
                project(),
                label,
                ProjectFormat.edit(format -> Listing.changing(format, file.role() == Role.LIBRARY, change)));
    }

    /** Why a file in that folder cannot have the name on every system; null if it can. */
    private @Nullable String objection(Path folder, String typed, @Nullable OpenFile renamed) {
        String name = Strings.CI.removeEnd(typed, FileNames.JSON);
        if (UNPORTABLE.matcher(name).find()) {
            return "A file's name cannot have any of < > : \" / \\ | ? * in it.";
        }
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || RESERVED.matcher(name).matches()) {
            return "A " + (renamed == null ? "file of the project" : noun(renamed.role())) + " cannot have that name.";
        }
        try {
            Path file = fileIn(folder, name);
            if (!ProjectFile.at(folder()).holds(file)) {
                return "That would lead out of the project's folder.";
            }
            boolean taken = Files.exists(file) && (renamed == null || !FileNames.isSameFile(file, pathOf(renamed)));
            String namesake = namesake(name, renamed);
            return namesake != null || !taken ? namesake : FileNames.seenFrom(folder(), file) + " is there already.";
        } catch (InvalidPathException unspellable) {
            return "This system cannot give a file that name.";
        }
    }

    private @Nullable String namesake(String name, @Nullable OpenFile except) {
        return editing.files().stream()
                .filter(file -> file.role() != Role.PROJECT
                        && !file.equals(except)
                        && file.name().equalsIgnoreCase(name))
                .map(file -> "The project has a " + noun(file.role()) + " called " + file.name() + " already.")
                .findFirst()
                .orElse(null);
    }

    private static Path fileIn(Path folder, String name) {
        return folder.resolve(Strings.CI.removeEnd(name, FileNames.JSON) + FileNames.JSON);
    }

    private static String noun(Role role) {
        return role.name().toLowerCase(Locale.ROOT);
    }

    private OpenFile project() {
        return Objects.requireNonNull(editing.projectFile());
    }

    private Path folder() {
        return FileNames.folderOf(pathOf(project()));
    }

    private static Path pathOf(OpenFile file) {
        return Objects.requireNonNull(file.path());
    }
}

package dev.tickwire.ui.recording;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.export.LevelsOnDisk;
import dev.tickwire.model.Phrases;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.Workspace;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Choosers;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.tests.ScenarioSaver;
import dev.tickwire.ui.tests.Stretch;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** Shows a recording in a window, and says above the panels which take that is, where it stops, and how the level on disk compares. */
public final class RecordingBar extends VBox {

    /** What a recording's window needs of the others. */
    public interface Neighbours {
        /** The levels and projects that the user has open or had lately. */
        List<Path> likelyFiles();

        /** Opens one of the user's levels, and hands over the saver of its window. */
        void openLevel(Path level, Consumer<ScenarioSaver> then);
    }

    /** Those that need files of the user's own, or a simulation. */
    private static final List<Action> NOT_HERE = List.of(
            Action.SAVE,
            Action.SET_UP_GIT,
            Action.EXPORT,
            Action.EXPORT_AGAIN,
            Action.DECLARE_TYPES,
            Action.PROJECT_FROM_LEVEL,
            Action.ADD_LEVEL,
            Action.ADD_LIBRARY,
            Action.ADD_EXISTING_LEVEL,
            Action.ADD_EXISTING_LIBRARY,
            Action.RENAME_FILE,
            Action.REMOVE_FILE,
            Action.MOVE_TO_LIBRARY,
            Action.RUN_TESTS,
            Action.EXPLORE,
            Action.FIRE_INPUT,
            Action.FIRE_ENTITY_EVENT,
            Action.EMIT_EVENT,
            Action.SET_VARIABLE);

    private static final int MOST_NAMES = 3;

    private final Editing editing;
    private final Shell shell;
    private final Debugger debugger;
    private final Neighbours neighbours;
    private final ComboBox<String> takes = new ComboBox<>();
    private final Label origin = new Label();
    private final Label ending = Views.text("");
    private RecordedTake shown;
    private LevelsOnDisk onDisk = LevelsOnDisk.NONE;

    /** The window has loaded {@code first}, and built its panels. */
    public RecordingBar(Session session, Debugger debugger, Neighbours neighbours, RecordedTake first) {
        editing = session.editing();
        shell = session.shell();
        this.debugger = debugger;
        this.neighbours = neighbours;
        shown = first;
        Actions actions = shell.actions();
        NOT_HERE.forEach(action -> actions.handle(action, () -> {}, new SimpleBooleanProperty(false)));
        actions.handle(Action.SAVE_AS, this::saveCopy);
        actions.handle(Action.SAVE_SCENARIO, this::saveScenario);
        new FormLayout("recording-bar")
                .put("takes", takes)
                .put("origin", origin)
                .put("ending", ending)
                .on("locate", () -> locate(() -> {}))
                .on("openLevel", () -> withFile(recordedName(), level -> neighbours.openLevel(level, saver -> {})))
                .buttons(actions)
                .loadInto(this);
        Views.helpAsTooltip(origin);
        debugger.moment().map(moment -> moment.overview().ending()).subscribe(text -> {
            ending.setText(debugger.labelled(text));
            Views.showIf(ending, !text.isEmpty());
            Views.setState(this, "stopped", !text.isEmpty());
        });
        takes.getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (index.intValue() >= 0 && index.intValue() != shown.index()) {
                turnTo(index.intValue());
            }
        });
        Optional.ofNullable(shell.window())
                .ifPresent(window -> window.focusedProperty().subscribe((was, focused) -> {
                    if (focused) {
                        compareAgain();
                    }
                }));
        play(0);
    }

    /** Puts a take's levels into a window. */
    public static void load(Editing editing, RecordedTake take) {
        Workspace levels = take.workspace();
        editing.load(
                levels,
                levels.files().stream()
                        .filter(file ->
                                file.name().equals(take.take().program().level()) && file.role() == OpenFile.Role.LEVEL)
                        .findFirst()
                        .orElse(null));
    }

    /** Shows another take in place of this one, at the end of a tick. */
    public void show(RecordedTake take, int tick) {
        shown = take;
        load(editing, take);
        play(tick);
    }

    private void play(int tick) {
        debugger.show(shown.footage(), tick);
        List<Take> all = shown.playtest().takes();
        List<String> titles = IntStream.range(0, all.size())
                .mapToObj(i -> "Take " + (i + 1) + " of " + all.size() + ": "
                        + all.get(i).program().level() + ", "
                        + Phrases.count(all.get(i).size() - 1, "tick"))
                .toList();
        if (!titles.equals(takes.getItems())) {
            takes.getSelectionModel().clearSelection();
            takes.getItems().setAll(titles);
        }
        takes.getSelectionModel().select(shown.index());
        Views.showIf(takes, all.size() > 1);
        tell(shown.onDisk());
    }

    private void turnTo(int index) {
        RecordedTake from = shown;
        List<Path> likely = Stream.concat(Stream.ofNullable(firstFile()), neighbours.likelyFiles().stream())
                .toList();
        shell.tasks()
                .run(
                        "Opening the take",
                        () -> from.with(index, program -> LevelsOnDisk.seek(program, from.file(), likely)),
                        take -> {
                            if (takes.getSelectionModel().getSelectedIndex() == index) {
                                show(take, 0);
                            }
                        });
    }

    private @Nullable Path firstFile() {
        return onDisk.pathOf(shown.take().program().level());
    }

    /** The user may have been editing in another window. */
    private void compareAgain() {
        RecordedTake take = shown;
        Path first = firstFile();
        if (first != null) {
            shell.tasks()
                    .run(
                            "Comparing with the level on disk",
                            () -> LevelsOnDisk.again(take.take().program(), first),
                            found -> {
                                if (take.equals(shown)) {
                                    tell(found);
                                }
                            });
        }
    }

    private void tell(LevelsOnDisk found) {
        onDisk = found;
        Path first = firstFile();
        List<String> changed = found.changed().stream()
                .map(name -> Optional.ofNullable(found.pathOf(name))
                        .map(path -> String.valueOf(path.getFileName()))
                        .orElse(name))
                .toList();
        String text;
        if (first == null) {
            text = "Your own file of this level was not found. This is the level as it was recorded.";
        } else if (changed.isEmpty()) {
            text = found.found().size() > 1
                    ? "The levels on disk are as they were recorded."
                    : first.getFileName() + " is as it was recorded.";
        } else {
            text = Phrases.list(changed, MOST_NAMES) + (changed.size() > 1 ? " have" : " has")
                    + " changed on disk since. You see what was recorded.";
        }
        origin.setText(text);
        origin.setAccessibleHelp(first == null ? text : text + "\n" + first);
        Views.setState(this, "changed", !changed.isEmpty());
    }

    /** What the recording calls the level on show. */
    private String recordedName() {
        return editing.projectFile() == null
                ? shown.take().program().level()
                : editing.played().get().name();
    }

    private void withFile(String level, Consumer<Path> then) {
        Runnable goOn = () -> Optional.ofNullable(onDisk.pathOf(level))
                .ifPresentOrElse(then, () -> shell.notifyWarning("Your project has no level " + level + " any more."));
        if (firstFile() == null) {
            locate(goOn);
        } else {
            goOn.run();
        }
    }

    private void locate(Runnable then) {
        RecordedTake from = shown;
        FileChooser chooser = Choosers.create(
                editing,
                "Choose your own file of " + from.take().program().level() + ", or its project",
                new FileChooser.ExtensionFilter("JSON files", "*.json"));
        File chosen = chooser.showOpenDialog(shell.window());
        if (chosen != null) {
            shell.tasks()
                    .run(
                            "Reading " + chosen.getName(),
                            () -> from.with(from.index(), program -> LevelsOnDisk.at(program, chosen.toPath())),
                            take -> {
                                show(take, debugger.moment().get().position().tick());
                                then.run();
                            });
        }
    }

    private void saveScenario() {
        Stretch.choose(
                shell,
                debugger,
                stretch -> withFile(
                        stretch.start().level(),
                        level -> neighbours.openLevel(level, saver -> saver.start(stretch, level))));
    }

    private void saveCopy() {
        Document document = editing.document().get();
        Choosers.fileToWrite(
                        editing, shell, "Save a copy of the recorded level", "JSON files", "-recorded" + FileNames.JSON)
                .ifPresent(chosen -> shell.tasks()
                        .run(
                                "Saving " + chosen.getFileName(),
                                () -> DocumentFile.create(
                                        chosen.resolveSibling(FileNames.stem(chosen) + FileNames.JSON), document),
                                file -> shell.notifyStatus(
                                        "Saved a copy as " + file.path().getFileName())));
    }
}

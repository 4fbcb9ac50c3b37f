package dev.tickwire.ui.window;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.recording.RecordedTake;
import dev.tickwire.ui.recording.RecordingBar;
import dev.tickwire.ui.tests.ScenarioSaver;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gives each recording a window of its own, and leads from there to the windows of the user's levels. */
record RecordingWindows(Windows windows, MainWindow from) implements RecordingBar.Neighbours {

    void open(Path file) {
        List<Path> likely = likelyFiles();
        from.session()
                .shell()
                .tasks()
                .run(
                        "Opening " + file.getFileName(),
                        () -> RecordedTake.read(file, likely),
                        take -> windows.all().stream()
                                .filter(window ->
                                        file.equals(window.session().editing().recording()))
                                .findFirst()
                                .orElseGet(windows::vacant)
                                .show(take));
    }

    @Override
    public List<Path> likelyFiles() {
        Stream<Path> open = windows.all().stream()
                .map(window -> window.session().editing())
                .filter(editing -> editing.recording() == null)
                .flatMap(editing -> Stream.ofNullable(editing.files().get(0).path()));
        return Stream.concat(open, windows.preferences().recentFiles().stream()).toList();
    }

    @Override
    public void openLevel(Path level, Consumer<ScenarioSaver> then) {
        from.files()
                .open(
                        level,
                        holder -> windows.all().stream()
                                .filter(window -> window.files().equals(holder))
                                .forEach(window -> {
                                    Shell shell = window.session().shell();
                                    then.accept(new ScenarioSaver(
                                            window.session().editing(),
                                            shell,
                                            window.debugger(),
                                            () -> shell.actions().run(Action.RUN_TESTS)));
                                }));
    }
}

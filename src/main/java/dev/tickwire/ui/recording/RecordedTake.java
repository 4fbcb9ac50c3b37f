package dev.tickwire.ui.recording;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.files.RecordingFile;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.LevelsOnDisk;
import dev.tickwire.model.Project;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.recording.Playtest;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** One take of a recording, with all that a window needs to show it. It is made off the UI thread. */
public record RecordedTake(Path file, Playtest playtest, int index, LevelsOnDisk onDisk, Workspace workspace) {

    /**
     * The last take, in which the tester saved it.
     *
     * @param likely files that may be its levels or project
     * @throws FileProblem if none of it can be replayed
     */
    public static RecordedTake read(Path file, List<Path> likely) {
        Playtest playtest = RecordingFile.read(file);
        return of(file, playtest, playtest.takes().size() - 1, program -> LevelsOnDisk.seek(program, file, likely));
    }

    /** Another take, or the same with other files. */
    RecordedTake with(int other, Function<Program, LevelsOnDisk> finder) {
        return of(file, playtest, other, finder);
    }

    private static RecordedTake of(Path file, Playtest playtest, int index, Function<Program, LevelsOnDisk> finder) {
        Program first = playtest.takes().get(index).program();
        LevelsOnDisk onDisk = finder.apply(first);
        Workspace workspace = Workspace.ofRecording(file);
        if (first.game().names().isEmpty()) {
            fill(
                    workspace,
                    workspace.standAlone(
                            file.resolve(first.level().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_") + FileNames.JSON)),
                    first,
                    onDisk);
        } else {
            Project game = first.content().project();
            ProjectFormat format = new ProjectFormat(
                    null,
                    game.levels().stream().map(name -> name + FileNames.JSON).toList(),
                    List.of(),
                    game.variables(),
                    game.saved());
            workspace.join(file.resolve(ProjectFile.NAME), Document.of(new ProjectSettings(format.toJson())));
            for (OpenFile level : workspace.files().subList(1, workspace.files().size())) {
                try {
                    fill(workspace, level, first.sibling(level.name()), onDisk);
                } catch (LoadRefused refused) {
                    workspace.fail(level, String.valueOf(refused.getMessage()));
                }
            }
        }
        return new RecordedTake(file, playtest, index, onDisk, workspace);
    }

    /** A game has no layouts and few of its types, so those come from the user's own file. */
    private static void fill(Workspace workspace, OpenFile level, Program recorded, LevelsOnDisk onDisk) {
        ExportSource own = onDisk.found().get(recorded.level());
        workspace.fill(
                level,
                new Document(recorded.content(), own == null ? Layout.EMPTY : own.layoutWithLibraries()),
                own == null ? recorded.catalog() : own.catalog());
    }

    Take take() {
        return playtest.takes().get(index);
    }

    /** Damage and the cap both cut off the end, so they concern the last take. */
    Footage footage() {
        String last = "after tick " + (take().size() - 1);
        String ending = playtest.damage() != null
                ? "The recording is damaged, and stops " + last + ": " + playtest.damage() + "."
                : playtest.full() ? "The recording was full " + last + ", and the game went on without it." : "";
        return new Footage(take(), false, index == playtest.takes().size() - 1 ? ending : "");
    }
}

package dev.tickwire.cli;

import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.edit.merge.Sides;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.merge.FileMerge;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire merge}. */
@Command(
        name = "merge",
        description = "Merge two versions of a level, layout, scenario, types file or project by meaning.",
        footer = {"", "To have git do this:", "  tickwire git-setup"})
final class MergeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both started from; empty for none.")
    private Path base;

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which the result replaces.")
    private Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    private Path theirs;

    @Option(
            names = "--name",
            paramLabel = "FILE",
            description = "Where the result will live, if OURS is a temporary file.")
    private @Nullable String name;

    @Override
    public Integer call() {
        // Git passes any name, and one that this locale cannot spell is no reason to fail.
        Path shown = name == null ? ours : Path.of(name.replace('\uFFFD', '_'));
        FileMerge merge = FileMerge.of(new Sides<>(base, ours, theirs), shown);
        AtomicWrite.write(ours, merge.text());
        merge.notes().forEach(note -> err().println(PlainText.of(shown + ": " + note)));
        for (Conflict conflict : merge.conflicts()) {
            err().println(PlainText.of(shown + ": conflict: " + conflict.subject()));
            err().println(PlainText.of("  ours:   " + conflict.mineInWords()));
            err().println(PlainText.of("  theirs: " + conflict.theirsInWords()));
        }
        return merge.conflicts().isEmpty() ? ExitStatus.FINE : ExitStatus.FOUND;
    }
}

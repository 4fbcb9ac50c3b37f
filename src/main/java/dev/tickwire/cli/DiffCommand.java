package dev.tickwire.cli;

import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.files.ContentFile;
import dev.tickwire.model.Content;
import dev.tickwire.model.Project;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code tickwire diff}. */
@Command(
        name = "diff",
        description = "Tell in words what changed between two levels or blueprints, whatever their formatting.",
        footer = {"", "As a git difftool:", "  git difftool -y -x 'tickwire diff' -- level.json"})
final class DiffCommand extends Subcommand {
    /** What git passes for the missing side of an added or deleted file. */
    private static final List<Path> NO_FILE = List.of(Path.of("/dev/null"), Path.of("nul"));

    @Parameters(index = "0", paramLabel = "OLD", description = "The older version; /dev/null for none.")
    private Path older;

    @Parameters(index = "1", paramLabel = "NEW", description = "The newer version; /dev/null for none.")
    private Path newer;

    @Override
    public Integer call() {
        List<Change> changes = Diff.between(read(older), read(newer));
        if (changes.isEmpty()) {
            return ExitStatus.FINE;
        }
        out().println(PlainText.of("--- " + older));
        out().println(PlainText.of("+++ " + newer));
        String subject = null;
        for (Change change : changes) {
            if (!change.subject().equals(subject)) {
                subject = change.subject();
                out().println(PlainText.of(subject));
            }
            out().println(PlainText.of("  " + change.kind().sign() + " " + change.text()));
        }
        return ExitStatus.FOUND;
    }

    private static @Nullable Content read(Path file) {
        return NO_FILE.contains(file)
                ? null
                : ContentFile.read(file, Project.NONE).content();
    }
}

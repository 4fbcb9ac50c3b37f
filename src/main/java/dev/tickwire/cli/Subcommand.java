package dev.tickwire.cli;

import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.text.PlainText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that returns an {@link ExitStatus}. A {@link FileProblem} that it throws is printed, and gives status 2. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    /** Standard output: UTF-8, buffered, and flushed when the command ends. */
    final PrintWriter out() {
        return Objects.requireNonNull(spec).commandLine().getOut();
    }

    final PrintWriter err() {
        return Objects.requireNonNull(spec).commandLine().getErr();
    }

    /**
     * Tells of a level's errors, with which it runs all the same: the engine runs a link to a misspelt pin without a word.
     *
     * @return null if the engine would not load it
     */
    final @Nullable CheckedLevel runnable(Path named, ContentFile level) {
        try {
            CheckedLevel checked = CheckedLevel.of(level);
            tellErrors(named, checked);
            return checked;
        } catch (LoadRefused refused) {
            err().println(PlainText.of(named + ": the level cannot be loaded: " + refused.getMessage()));
            return null;
        }
    }

    /** The same for a level that a run has gone on to. */
    final void tellErrors(Program later) {
        tellErrors(Path.of(later.level() + FileNames.JSON), CheckedLevel.of(later, List.of()));
    }

    private void tellErrors(Path named, CheckedLevel checked) {
        checked.errors().forEach(error -> err().println(PlainText.of(named + ": error: " + error)));
        if (!checked.errors().isEmpty()) {
            err().println(PlainText.of(named + ": warning: tickwire check finds "
                    + Severity.ERROR.count(checked.errors().size()) + " in it; it runs regardless"));
        }
    }

    /** Tells what is wrong with a project file itself, and whether anything is. Any other file is passed over. */
    final boolean reportsProjectErrors(Path file) {
        List<Problem> problems =
                ProjectFile.isOne(file) ? ProjectFile.read(file).problems() : List.of();
        problems.forEach(problem -> err().println(PlainText.of(file + ": error: " + problem.message())));
        return !problems.isEmpty();
    }

    final ParameterException wrongUsage(String problem) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), problem);
    }
}

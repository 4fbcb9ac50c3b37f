package dev.tickwire.cli;

import dev.tickwire.files.merge.GitSetup;
import dev.tickwire.text.PlainText;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Scanner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire git-setup}. */
@Command(
        name = "git-setup",
        description = "Set a git repository up to merge with Tickwire, after showing what that writes.")
final class GitSetupCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            defaultValue = ".",
            description = "Any folder of the repository; by default the current one.")
    private Path folder;

    @Option(
            names = {"-y", "--yes"},
            description = "Write without asking.")
    private boolean agreed;

    @Override
    public Integer call() {
        GitSetup setup = GitSetup.of(folder);
        if (setup.isDone()) {
            out().println(PlainText.of(setup.repository() + " is set up already."));
            return ExitStatus.FINE;
        }
        setup.preview().forEach(line -> out().println(PlainText.of(line)));
        if (!agreed && !agrees()) {
            out().println("Nothing was written. Answer y, or give --yes, to write it.");
            return ExitStatus.FOUND;
        }
        setup.write();
        out().println("Done. Commit .gitattributes, and run this once in every other clone.");
        return ExitStatus.FINE;
    }

    private boolean agrees() {
        out().print("Write this? [y/N] ");
        out().flush();
        Scanner answers = new Scanner(System.in, StandardCharsets.UTF_8);
        return answers.hasNextLine() && answers.nextLine().strip().matches("(?i)y(es)?");
    }
}

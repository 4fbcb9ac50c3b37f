package dev.tickwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.files.ErrorLog;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.Version;
import dev.tickwire.text.PlainText;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. */
@Command(
        name = "tickwire",
        customSynopsis = {
            "tickwire [FILE...]        open levels or blueprints in the editor",
            "       tickwire COMMAND ...      needs no display; see tickwire COMMAND --help"
        },
        description = "%nEdits, runs, tests and exports the blueprints of gg-web-engine.%n",
        subcommands = {
            CheckCommand.class,
            RunCommand.class,
            TestCommand.class,
            ExploreCommand.class,
            ExportCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            GitSetupCommand.class
        },
        commandListHeading = "%nCommands:%n",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:fine",
            "1:errors found, a script error, a failed test, a difference or a conflict",
            "2:unreadable input or wrong usage"
        })
public final class Cli {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Cli() {}

    /** Whether the arguments are for {@link #run}, not files to edit. A bare word that names no file is a mistyped command. */
    public static boolean isCommand(String... args) {
        if (args.length == 0) {
            return false;
        }
        String first = args[0];
        return first.startsWith("-")
                || (first.matches("[\\w-]+")
                        && (!new File(first).isFile()
                                || new CommandLine(new Cli()).getSubcommands().containsKey(first)));
    }

    /** Runs a command on the process's own streams, in UTF-8 whatever the locale, and gives its exit status. */
    public static int run(String... args) {
        return run(
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                args);
    }

    public static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine commands = new CommandLine(new Cli())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(110)
                .registerConverter(Path.class, Cli::path)
                .setParameterExceptionHandler((wrong, unused) -> wrongUsage(wrong))
                .setExecutionExceptionHandler((failure, command, unused) -> failed(failure, out, err));
        commands.getCommandSpec().version("Tickwire " + Version.current(), "Java " + Runtime.version());
        try {
            return commands.execute(args);
        } catch (OutOfMemoryError tooLarge) {
            err.println("This needs more memory than Java was given; raise it with -Xmx.");
            return ExitStatus.UNUSABLE;
        } catch (StackOverflowError tooDeep) {
            return failed(tooDeep, out, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException invalid) {
            throw new TypeConversionException(
                    "Java cannot open a file of this name here; a name beyond ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8");
        }
    }

    private static int wrongUsage(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        command.getErr().println(wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
        command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help");
        return ExitStatus.UNUSABLE;
    }

    private static int failed(Throwable failure, PrintWriter out, PrintWriter err) {
        out.flush();
        err.println(
                failure instanceof FileProblem
                        ? PlainText.of(String.valueOf(failure.getMessage()))
                        : ErrorLog.record(failure));
        return ExitStatus.UNUSABLE;
    }
}

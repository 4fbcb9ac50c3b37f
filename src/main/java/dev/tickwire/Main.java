package dev.tickwire;

import dev.tickwire.cli.Cli;
import dev.tickwire.cli.ExitStatus;
import dev.tickwire.ui.window.TickwireApp;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a command, or starts the editor. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (Cli.isCommand(args)) {
            System.exit(Cli.run(args));
        }
        try {
            TickwireApp.open(Stream.of(args).map(Path::of).toList());
        } catch (UnsupportedOperationException noDisplay) {
            System.err.println("The editor cannot start: " + noDisplay.getMessage());
            System.err.println("It needs a display. For the commands that do not, see tickwire --help");
            System.exit(ExitStatus.UNUSABLE);
        }
    }
}

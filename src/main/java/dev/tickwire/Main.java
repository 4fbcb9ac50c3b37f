package dev.tickwire;

import dev.tickwire.cli.Cli;
import dev.tickwire.ui.TickwireApp;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a command, or starts the editor. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (Cli.isCommand(args)) {
            System.exit(Cli.run(args));
        }
        TickwireApp.open(Stream.of(args).map(Path::of).toList());
    }
}

package dev.tickwire.cli;

import picocli.CommandLine.Command;

/** {@code tickwire test}. */
@Command(name = "test", description = "Run scenarios and compare them with their expectations.")
final class TestCommand extends Subcommand {
    @Override
    public Integer call() {
        throw wrongUsage("not built yet");
    }
}

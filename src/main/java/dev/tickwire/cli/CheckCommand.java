package dev.tickwire.cli;

import picocli.CommandLine.Command;

/** {@code tickwire check}. */
@Command(name = "check", description = "Find mistakes in levels and blueprints.")
final class CheckCommand extends Subcommand {
    @Override
    public Integer call() {
        throw wrongUsage("not built yet");
    }
}

package dev.tickwire.cli;

import picocli.CommandLine.Command;

/** {@code tickwire diff}. */
@Command(name = "diff", description = "Tell in words what changed between two files.")
final class DiffCommand extends Subcommand {
    @Override
    public Integer call() {
        throw wrongUsage("not built yet");
    }
}

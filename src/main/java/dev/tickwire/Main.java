package dev.tickwire;

import dev.tickwire.ui.TickwireApp;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Starts the editor. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        TickwireApp.open(Stream.of(args).map(Path::of).toList());
    }
}

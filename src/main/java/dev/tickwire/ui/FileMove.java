package dev.tickwire.ui;

import dev.tickwire.edit.Move;
import java.nio.file.Path;

/** Noted by an edit of the project file that gives one of its files another path. Saving moves the file there. */
public record FileMove(Path from, Path to) implements Move {
    @Override
    public FileMove reversed() {
        return new FileMove(to, from);
    }
}

package dev.tickwire.ui.debug.rows;

import java.util.List;
import java.util.function.Supplier;

/**
 * A row of a {@link LineList}, which is worded only when it is drawn.
 *
 * @param pick what a click or Space does
 */
public record ListRow(Supplier<Line> line, Supplier<List<Command>> commands, Runnable pick) {

    public ListRow(Supplier<Line> line, Supplier<List<Command>> commands) {
        this(line, commands, () -> {});
    }

    void open() {
        commands.get().stream().findFirst().ifPresent(command -> command.run().run());
    }
}

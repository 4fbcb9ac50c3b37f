package dev.tickwire.cli;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import java.io.PrintWriter;
import java.util.function.Consumer;
import java.util.function.Function;

/** Prints the lines of a run as they come, and counts them. */
final class RunPrinter implements Consumer<Obj> {
    private static final Str ERROR = new Str("error");
    private static final int LINES_PER_FLUSH = 1024;

    /** Ends a run whose reader has gone, as {@code head} does, or whose disk is full. */
    static final class OutputClosed extends RuntimeException {}

    private final PrintWriter out;
    private final Function<Obj, String> format;
    private long lines;
    private long errors;

    RunPrinter(PrintWriter out, Function<Obj, String> format) {
        this.out = out;
        this.format = format;
    }

    @Override
    public void accept(Obj line) {
        out.append(format.apply(line)).append('\n');
        if (line.get("kind").equals(ERROR)) {
            errors++;
        }
        if (++lines % LINES_PER_FLUSH == 0 && out.checkError()) {
            throw new OutputClosed();
        }
    }

    long errors() {
        return errors;
    }

    /** Flushes, so that the summary comes last on a terminal. */
    String summary(String verb, int lastTick, String ifNothing) {
        out.flush();
        String outcome =
                lines == 0 ? ifNothing : errors == 0 ? "no script errors" : Phrases.count(errors, "script error");
        return verb + " ticks 0 to " + lastTick + ": " + outcome + ".";
    }
}

package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Warning;
import java.util.function.Consumer;

/** Turns a run into the JSON lines of {@code tickwire run --json} and {@code onTrace}. Warnings are not among them. */
public final class LineTracer extends Tracer.Ticking {

    private final Consumer<Obj> lines;
    private final Consumer<Warning> warnings;
    private final boolean withNodes;

    public LineTracer(Consumer<Obj> lines, Consumer<Warning> warnings, boolean withNodes) {
        this.lines = lines;
        this.warnings = warnings;
        this.withNodes = withNodes;
    }

    @Override
    public boolean wantsDetail() {
        return withNodes;
    }

    @Override
    public void note(Trace step) {
        if (step instanceof Trace.Warned warned) {
            warnings.accept(warned.warning());
        }
        Obj line = step.line(tick);
        if (line != null) {
            lines.accept(line);
        }
    }
}

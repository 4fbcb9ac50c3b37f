package dev.tickwire.runtime;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.Warning;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a run into the JSON lines of {@code tickwire run --json} and {@code onTrace}. Warnings are not among them. */
public final class LineTracer implements Tracer {

    private final Consumer<Obj> lines;
    private final Consumer<Warning> warnings;
    private final boolean withNodes;
    private int tick;

    public LineTracer(Consumer<Obj> lines, Consumer<Warning> warnings, boolean withNodes) {
        this.lines = lines;
        this.warnings = warnings;
        this.withNodes = withNodes;
    }

    @Override
    public void beginTick(int number) {
        tick = number;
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
        Obj line = line(tick, step);
        if (line != null) {
            lines.accept(line);
        }
    }

    /** The line for a step, if its kind has one. */
    public static @Nullable Obj line(int tick, Trace step) {
        if (step instanceof Trace.PinReceived firing) {
            return at("node", tick, firing.node())
                    .with("pin", firing.pin())
                    .with("value", Values.encode(firing.value()));
        }
        if (step instanceof Trace.Delivery delivery) {
            BusEvent event = delivery.event();
            return start("event", tick)
                    .with("round", delivery.round())
                    .with("name", event.name())
                    .with("data", event.data())
                    .with("by", Value.of(event.by()))
                    .with("to", Value.of(event.to()))
                    .with("dropped", Value.of(delivery.dropped()));
        }
        if (step instanceof Trace.Logged log) {
            return on("log", tick, log.node().owner())
                    .with("label", Value.of(log.label()))
                    .with("value", Values.encode(log.value()));
        }
        if (step instanceof Trace.OutputFired output) {
            return on("output", tick, output.behaviour().owner())
                    .with("name", output.name())
                    .with("value", Values.encode(output.value()));
        }
        if (step instanceof Trace.Removed removed) {
            return on("removed", tick, removed.entity());
        }
        if (step instanceof Trace.Added added) {
            return on("added", tick, added.entity());
        }
        if (step instanceof Trace.Failed failure) {
            return start("error", tick)
                    .with("message", failure.message())
                    .withOptional(
                            "nodes",
                            Arr.of(
                                    failure.nodes(),
                                    node -> Obj.EMPTY
                                            .with("entity", node.owner().name())
                                            .with("node", node.id())));
        }
        if (step instanceof Trace.TextShown shown) {
            return start("text", tick).with("slot", shown.slot()).with("text", shown.text());
        }
        if (step instanceof Trace.LoadStage load) {
            return start("load", tick)
                    .with("stage", load.stage())
                    .with("url", Value.of(load.url()))
                    .with("progress", load.progress());
        }
        if (step instanceof Trace.SoundPlayed played) {
            return at("sound", tick, played.node()).with("sound", Values.encode(played.sound()));
        }
        if (step instanceof Trace.Called call) {
            return at("call", tick, call.node())
                    .with("type", call.node().type().name())
                    .with("pin", call.pin())
                    .with("value", Values.encode(call.value()));
        }
        return step instanceof Trace.Restarted ? start("restart", tick) : null;
    }

    private static Obj start(String kind, int tick) {
        return Obj.EMPTY.with("kind", kind).with("tick", tick);
    }

    private static Obj on(String kind, int tick, LiveEntity entity) {
        return start(kind, tick).with("entity", entity.name());
    }

    private static Obj at(String kind, int tick, LiveNode node) {
        return on(kind, tick, node.owner()).with("node", node.id());
    }
}

package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Value;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input, a timer, an event of any kind, a stage of loading or a script error, with all that came of it in its tick.
 *
 * @param position where it starts; for a bus event, its delivery
 * @param round the one in which it happens; 0 outside the flush
 * @param depth how many other happenings it is nested in
 */
public record Happening(
        RunPosition position,
        Kind kind,
        String name,
        Value data,
        @Nullable NodeSite sender,
        @Nullable String to,
        Sending sending,
        int round,
        int depth,
        Hearing hearing) {

    /** What sort of thing happened. */
    public enum Kind {
        INPUT,
        /** An entity's event fired its binding. */
        BINDING,
        TIMER,
        BUS,
        TREE,
        LOCAL,
        GLOBAL,
        KEY,
        LOAD,
        ERROR
    }

    /** How far it has come at some position. */
    public enum Status {
        TO_COME,
        WAITING,
        RUNNING,
        DONE
    }

    /** The step that sent it, and the happening of the same tick in the course of which that was. */
    record Sending(int step, @Nullable Happening cause) {}

    public @Nullable Happening cause() {
        return sending.cause();
    }

    /** Whether it is a trigger or collision, whose bindings have run before it is delivered. */
    public boolean isContact() {
        return kind == Kind.BUS && (name.equals("trigger") || name.equals("collision"));
    }

    /** The sending entity, {@code engine} or {@code outside}. */
    public String by() {
        boolean fromEngine = isContact() || kind == Kind.BINDING || kind == Kind.GLOBAL || kind == Kind.LOAD;
        return sender != null ? sender.entity() : fromEngine ? "engine" : "outside";
    }

    public Status statusAt(RunPosition now) {
        if (now.tick() != position.tick()) {
            return now.tick() > position.tick() ? Status.DONE : Status.TO_COME;
        }
        int step = now.step();
        return step > Math.max(position.step(), hearing.endsAt)
                ? Status.DONE
                : step >= position.step() ? Status.RUNNING : step >= sending.step() ? Status.WAITING : Status.TO_COME;
    }

    /** The bus events that led to it, oldest first, from the last one of the same name; all of them if there is none. */
    public List<Happening> loop() {
        Deque<Happening> chain = new ArrayDeque<>(List.of(this));
        for (Happening at = cause(); at != null; at = at.cause()) {
            if (at.kind == Kind.BUS) {
                chain.addFirst(at);
                if (at.name.equals(name)) {
                    break;
                }
            }
        }
        return List.copyOf(chain);
    }
}

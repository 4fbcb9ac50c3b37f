package dev.tickwire.sim.timeline;

import dev.tickwire.model.Value;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An input, a timer, an event of any kind, a stage of loading or a script error, with all that came of it in its tick. */
public final class Happening {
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

    /** Whether an event was heard, and if not, why. */
    public enum Outcome {
        HEARD,
        NO_LISTENER,
        TARGET_GONE,
        /** It had listeners, but each was gone by its turn. */
        LISTENERS_GONE,
        /** It would have been round 9. */
        DROPPED,
        /** A runaway ended the tick before its turn. */
        CUT_OFF,
        /** It is not something that can be heard. */
        NONE
    }

    /** How far it has come at some position. */
    public enum Status {
        TO_COME,
        WAITING,
        RUNNING,
        DONE
    }

    /** An entity on a tree event's way: phase 1 is capture, 2 the target, 3 bubbling. */
    public record Visit(String entity, int phase) {}

    private final Kind kind;
    private final String name;
    private final Value data;
    private final Position position;

    @Nullable
    Site sender;

    @Nullable
    String to;

    @Nullable
    Happening cause;

    @Nullable
    Visit stoppedAt;

    boolean stoppedImmediately;
    boolean fromEngine;
    boolean firedLink;
    Outcome outcome = Outcome.NONE;
    List<Receiver> receivers = List.of();
    List<Visit> route = List.of();
    int round;
    int depth;
    int sentAt;
    int endsAt;

    Happening(Kind kind, String name, Value data, Position position) {
        this.kind = kind;
        this.name = name;
        this.data = data;
        this.position = position;
        this.sentAt = position.step();
        this.endsAt = position.step();
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    public Value data() {
        return data;
    }

    /** Where it starts; for a bus event, its delivery. */
    public Position position() {
        return position;
    }

    public @Nullable Site sender() {
        return sender;
    }

    /** Whether it is a trigger or collision, whose bindings have run before it is delivered. */
    public boolean isContact() {
        return kind == Kind.BUS && fromEngine;
    }

    /** The sending entity, {@code engine} or {@code outside}. */
    public String by() {
        return sender != null ? sender.entity() : fromEngine ? "engine" : "outside";
    }

    public @Nullable String to() {
        return to;
    }

    /** The happening of the same tick in the course of which it was sent. */
    public @Nullable Happening cause() {
        return cause;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** In the order of their turns. */
    public List<Receiver> receivers() {
        return Collections.unmodifiableList(receivers);
    }

    /** The entities whose listeners missed it because they were removed first. */
    public List<String> removedFirst() {
        return receivers.stream()
                .filter(each -> each.fate() == Receiver.Fate.REMOVED)
                .map(each -> each.site().entity())
                .distinct()
                .toList();
    }

    /** A tree event's whole way, whether or not it was stopped on it. */
    public List<Visit> route() {
        return route;
    }

    /** The index in {@link #route} at which propagation was stopped, or -1. */
    public int stopIndex() {
        return stoppedAt == null ? -1 : route.indexOf(stoppedAt);
    }

    public boolean wasStoppedImmediately() {
        return stoppedImmediately;
    }

    /** The round in which it happens; 0 outside the flush. */
    public int round() {
        return round;
    }

    /** How many other happenings it is nested in. */
    public int depth() {
        return depth;
    }

    public Status statusAt(Position now) {
        if (now.tick() != position.tick()) {
            return now.tick() > position.tick() ? Status.DONE : Status.TO_COME;
        }
        int step = now.step();
        return step > endsAt
                ? Status.DONE
                : step >= position.step() ? Status.RUNNING : step >= sentAt ? Status.WAITING : Status.TO_COME;
    }

    /** The bus events that led to it, oldest first, from the last one of the same name; all of them if there is none. */
    public List<Happening> loop() {
        Deque<Happening> chain = new ArrayDeque<>(List.of(this));
        for (Happening at = cause; at != null; at = at.cause) {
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

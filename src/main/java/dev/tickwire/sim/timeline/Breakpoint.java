package dev.tickwire.sim.timeline;

import dev.tickwire.model.Content;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Trap;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a run stops by itself.
 *
 * @param blueprint that of a node; otherwise empty
 * @param subject a node's id, the name of an event or variable, or part of an error's message; but for a node, empty
 *     stands for any
 * @param condition an expression in which {@code value} is what the node got, the event's data, the variable's new
 *     value or the message; empty always holds
 */
public record Breakpoint(Kind kind, String blueprint, String subject, String condition, boolean enabled) {
    /** What it waits for. */
    public enum Kind {
        NODE,
        EVENT,
        VARIABLE,
        ERROR;

        /** The kinds of name that its subject may be. */
        public List<Naming.Subject> subjects() {
            return switch (this) {
                case EVENT -> List.of(Naming.Subject.BUS_EVENT, Naming.Subject.TREE_EVENT, Naming.Subject.GLOBAL_EVENT);
                case VARIABLE -> List.of(Naming.Subject.VARIABLE);
                case NODE, ERROR -> List.of();
            };
        }
    }

    public static Breakpoint onNode(String blueprint, String node) {
        return new Breakpoint(Kind.NODE, blueprint, node, "", true);
    }

    public static Breakpoint on(Kind kind, String subject) {
        return new Breakpoint(kind, "", subject, "", true);
    }

    public Breakpoint when(String expression) {
        return new Breakpoint(kind, blueprint, subject, expression.strip(), enabled);
    }

    public Breakpoint switched(boolean on) {
        return new Breakpoint(kind, blueprint, subject, condition, on);
    }

    /**
     * The enabled ones, each under the trap that it sets.
     *
     * @param ofLevels those that hold in one level only, by its name
     */
    public static Map<Trap, Breakpoint> traps(List<Breakpoint> everywhere, Map<String, List<Breakpoint>> ofLevels) {
        Map<Trap, Breakpoint> traps = new LinkedHashMap<>();
        everywhere.forEach(each -> traps.put(each.trap(null), each));
        ofLevels.forEach((level, own) -> own.forEach(each -> traps.put(each.trap(level), each)));
        traps.values().removeIf(each -> !each.enabled());
        return traps;
    }

    private Trap trap(@Nullable String level) {
        return new Trap(Trace.Kind.valueOf(kind.name()), blueprint, subject, condition, level);
    }

    /** What it waits for, whatever its condition. */
    public Breakpoint place() {
        return new Breakpoint(kind, blueprint, subject, "", true);
    }

    /** Its label, which names a node as the document has it. */
    public String label(Content content, Catalog catalog) {
        return kind == Kind.NODE ? catalog.labelOf(content, blueprint, subject) + " in " + blueprint : label();
    }

    public String label() {
        return switch (kind) {
            case NODE -> "a node in " + blueprint;
            case EVENT -> subject.isEmpty() ? "any event" : "event " + subject;
            case VARIABLE -> subject.isEmpty() ? "any variable changes" : subject + " changes";
            case ERROR -> subject.isEmpty() ? "any script error" : "script error with \"" + subject + "\"";
        };
    }
}

package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.text.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Events of one system that are sent and never heard, heard and never sent, or not a node's to send. */
final class EventChecks {

    private static final List<Subject> SYSTEMS = List.of(Subject.BUS_EVENT, Subject.TREE_EVENT, Subject.GLOBAL_EVENT);
    private static final List<String> CONTACTS = List.of("trigger", "collision");

    /**
     * The senders or the listeners of one system.
     *
     * @param open whether some of them decide their name in the run, or hear everything
     */
    private record Party(String verb, Set<String> names, boolean open, Spelling spelling) {}

    private final BuiltLevel level;
    private final Subject system;
    private final List<String> reserved;
    private final Party senders;
    private final Party listeners;

    private EventChecks(BuiltLevel level, Subject system) {
        this.level = level;
        this.system = system;
        boolean isBus = system == Subject.BUS_EVENT;
        GameTypes game = isBus ? level.catalog.game() : GameTypes.NONE;
        reserved = isBus ? Bus.RESERVED : system == Subject.GLOBAL_EVENT ? Loading.EVENTS : List.of();
        senders = party("sends", Naming.Use.SENDS, Stream.concat(game.sends().stream(), reserved.stream()));
        listeners = party("hears", Naming.Use.HEARS, game.hears().stream());
    }

    static void check(BuiltLevel level) {
        SYSTEMS.forEach(system -> level.uses.of(system).forEach(new EventChecks(level, system)::check));
    }

    private Party party(String verb, Naming.Use role, Stream<String> outside) {
        Stream<String> inside =
                level.uses.of(system).stream().filter(use -> use.role() == role).map(Use::text);
        Set<String> names = Stream.concat(inside, outside).collect(Collectors.toCollection(LinkedHashSet::new));
        boolean open = level.uses.unknown(system).stream().anyMatch(use -> use.role() == role);
        return new Party(verb, names, open, new Spelling(names));
    }

    private void check(Use use) {
        String event = use.name().describe();
        if (use.role() == Naming.Use.SENDS && reserved.contains(use.text())) {
            String message = "Only the engine may send the " + event + "; sending it is a script error.";
            level.locationOf(use).report(Code.RESERVED_EVENT, message);
        } else if (use.role() == Naming.Use.SENDS) {
            unmatched(use, listeners, Code.NEVER_HEARD, "Nothing hears the " + event + ".");
        } else if (use.role() != Naming.Use.HEARS) {
            unmatched(use, listeners, Code.UNKNOWN_NAME, "Nothing listens to the " + event + ".");
        } else if (system == Subject.BUS_EVENT && CONTACTS.contains(use.text())) {
            contact(use);
        } else {
            unmatched(use, senders, Code.NEVER_SENT, "Nothing sends the " + event + ".");
        }
    }

    /** The other party of a library's or a lone blueprint's events is usually in the level that it joins. */
    private void unmatched(Use use, Party others, Code code, String cause) {
        if (level.isLibrary() || others.open() || others.names().contains(use.text())) {
            return;
        }
        String likely = others.spelling().likely(use.text());
        if (likely != null || !level.isLone()) {
            String message = cause + didYouMean(likely, advice(use, others));
            level.locationOf(use).report(code, message, level.respell(use, likely));
        }
    }

    private String advice(Use use, Party others) {
        for (Subject other : SYSTEMS) {
            if (other != system && !level.uses.spelled(other, use.text()).isEmpty()) {
                return " There is a " + (other == Subject.BUS_EVENT ? "bus event" : Name.noun(other))
                        + " of that name, but the two systems do not meet.";
            }
        }
        return system == Subject.BUS_EVENT
                ? " If your game's code " + others.verb() + " it, say so in " + GameTypes.FILE_NAME + "."
                : "";
    }

    private void contact(Use use) {
        BuiltNode node = level.nodeAt(use.place());
        if (node != null && !node.type.does(Trait.HEARS_CONTACTS)) {
            String type = level.typeThat(Trait.HEARS_CONTACTS);
            String message = quote(use.text()) + " reaches only " + type + " nodes, never " + node.type + ".";
            Fix retyping = node.typeLocation().replace("Make it a " + type, new Str(type));
            level.locationOf(use).report(Code.EVENT_NEVER_FIRES, message, retyping);
        }
    }
}

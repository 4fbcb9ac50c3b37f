package dev.tickwire.check;

import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.types.GameTypes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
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
    private record Party(Set<String> names, boolean open, Spelling spelling) {}

    private final Survey survey;
    private final Subject system;
    private final List<Problem> found;
    private final List<String> reserved;
    private final Party senders;
    private final Party listeners;

    private EventChecks(Survey survey, Subject system, List<Problem> found) {
        this.survey = survey;
        this.system = system;
        this.found = found;
        boolean isBus = system == Subject.BUS_EVENT;
        GameTypes game = isBus ? survey.catalog.game() : GameTypes.NONE;
        reserved = isBus ? Bus.RESERVED : system == Subject.GLOBAL_EVENT ? Loading.EVENTS : List.of();
        senders = party(Naming.Use.SENDS, Stream.concat(game.sends().stream(), reserved.stream()));
        listeners = party(Naming.Use.HEARS, game.hears().stream());
    }

    static void run(Survey survey, List<Problem> found) {
        SYSTEMS.forEach(system -> survey.uses.of(system).forEach(new EventChecks(survey, system, found)::check));
    }

    private Party party(Naming.Use role, Stream<String> outside) {
        Set<String> names = Stream.concat(
                        survey.uses.of(system).stream()
                                .filter(use -> use.role() == role)
                                .map(Use::text),
                        outside)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return new Party(
                names, survey.uses.unknown(system).stream().anyMatch(use -> use.role() == role), new Spelling(names));
    }

    private void check(Use use) {
        String event = use.name().describe();
        if (use.role() == Naming.Use.SENDS && reserved.contains(use.text())) {
            found.add(survey.siteOf(use)
                    .problem(
                            Code.RESERVED_EVENT,
                            "Only the engine may send the " + event + "; sending it is a script error."));
        } else if (use.role() == Naming.Use.SENDS) {
            unmatched(use, listeners, Code.NEVER_HEARD, "Nothing hears the " + event + ".", "hears");
        } else if (use.role() != Naming.Use.HEARS) {
            unmatched(use, listeners, Code.UNKNOWN_NAME, "Nothing listens to the " + event + ".", "hears");
        } else if (system == Subject.BUS_EVENT && CONTACTS.contains(use.text())) {
            contact(use);
        } else {
            unmatched(use, senders, Code.NEVER_SENT, "Nothing sends the " + event + ".", "sends");
        }
    }

    /** The other party of a lone blueprint's events is usually in the level that it joins. */
    private void unmatched(Use use, Party others, Code code, String cause, String verb) {
        if (others.open() || others.names().contains(use.text())) {
            return;
        }
        String likely = others.spelling().likely(use.text());
        if (likely != null || !survey.isLone()) {
            found.add(survey.siteOf(use)
                    .problem(
                            code, cause + Spelling.didYouMean(likely, advice(use, verb)), survey.respell(use, likely)));
        }
    }

    private String advice(Use use, String verb) {
        for (Subject other : SYSTEMS) {
            if (other != system && !survey.uses.spelled(other, use.text()).isEmpty()) {
                return " There is a " + (other == Subject.BUS_EVENT ? "bus event" : Name.noun(other))
                        + " of that name, but the two systems do not meet.";
            }
        }
        return system == Subject.BUS_EVENT
                ? " If your game's code " + verb + " it, say so in " + GameTypes.FILE_NAME + "."
                : "";
    }

    private void contact(Use use) {
        Node node = survey.nodeAt(use.place());
        if (node != null && node.is("OnEvent")) {
            found.add(survey.siteOf(use)
                    .problem(
                            Code.EVENT_NEVER_FIRES,
                            Spelling.quote(use.text()) + " reaches only Listen nodes, never OnEvent.",
                            node.typeSite().replace("Make it a Listen", new Str("Listen"))));
        }
    }
}

package dev.tickwire.check;

import dev.tickwire.edit.graph.Retyping;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Blueprints that wait for a contact which their entity cannot have. */
final class ContactChecks {
    private static final String ON_TRIGGER = "OnTrigger";
    private static final String ON_COLLISION = "OnCollision";

    /** How an entity takes part in contacts. */
    private enum Kind {
        TRIGGER,
        BODY,
        BODILESS,
        /** It depends on the game's code or on a model, or differs among the entities that are meant. */
        UNKNOWN;

        private static final Set<String> WITHOUT_BODY =
                Set.of("Sound", "Environment", "ParallaxLayer", "Camera", "Light");

        static Kind of(Owner owner) {
            if (owner.type.name().equals("Trigger")) {
                return TRIGGER;
            }
            return owner.type.has(ClassTrait.BODY)
                    ? BODY
                    : WITHOUT_BODY.contains(owner.type.name()) ? BODILESS : UNKNOWN;
        }
    }

    /** @param instead the type of node that would fire; null if none would */
    private record Objection(String reason, @Nullable String instead) {}

    private final Roster roster;

    /** What each name, class and tag stands for. Made when a node first asks. */
    private final Map<String, Kind> kindsByLabel = new HashMap<>();

    private ContactChecks(Roster roster) {
        this.roster = roster;
    }

    static void run(Survey survey, List<Problem> found) {
        Map<Wiring, List<Survey.Bound>> users = new LinkedHashMap<>();
        for (Survey.Bound bound : survey.bindings) {
            Wiring wiring = bound.wiring();
            for (Wiring graph : wiring.name != null ? List.of(wiring) : wiring.nested()) {
                if (graph.hasType(ON_TRIGGER) || graph.hasType(ON_COLLISION)) {
                    users.computeIfAbsent(graph, unused -> new ArrayList<>()).add(bound);
                }
            }
        }
        ContactChecks checks = new ContactChecks(survey.roster);
        users.forEach((graph, bindings) -> checks.check(graph, bindings, found));
    }

    /** A binding is told of the first node that never fires. That is retyped only if it would suit every binding. */
    private void check(Wiring graph, List<Survey.Bound> bindings, List<Problem> found) {
        List<Node> waiting = graph.nodes.stream()
                .filter(node -> node.is(ON_TRIGGER) || node.is(ON_COLLISION))
                .toList();
        boolean ownersAlike = bindings.stream()
                        .map(bound -> Kind.of(bound.owner()))
                        .distinct()
                        .count()
                == 1;
        for (Survey.Bound bound : bindings) {
            for (Node node : waiting) {
                Objection objection = objection(node, bound.owner());
                if (objection != null) {
                    String instead = objection.instead();
                    found.add(bound.site()
                            .problem(
                                    Code.NO_CONTACT,
                                    node + " never fires on " + Spelling.quote(bound.owner().name) + ": "
                                            + objection.reason() + (instead == null ? "." : ". Use " + instead + "."),
                                    instead != null && ownersAlike ? retyping(node, instead) : null));
                    break;
                }
            }
        }
    }

    private @Nullable Objection objection(Node node, Owner owner) {
        Kind own = Kind.of(owner);
        if (own == Kind.BODILESS) {
            return new Objection("the class " + owner.type.name() + " has no body", null);
        }
        // A blueprint with both is meant for triggers and bodies alike.
        if (own == Kind.UNKNOWN || (node.wiring.hasType(ON_TRIGGER) && node.wiring.hasType(ON_COLLISION))) {
            return null;
        }
        String with = node.json().settings().get("with").asText();
        Kind other = with == null ? Kind.UNKNOWN : kindOf(with);
        if (own == Kind.TRIGGER && other == Kind.TRIGGER) {
            return new Objection("one Trigger does not set off another", null);
        }
        if (node.is(ON_COLLISION) && (own == Kind.TRIGGER || other == Kind.TRIGGER)) {
            return new Objection("a Trigger does not collide", ON_TRIGGER);
        }
        return node.is(ON_TRIGGER) && own == Kind.BODY && other == Kind.BODY
                ? new Objection("neither of the two is a Trigger", ON_COLLISION)
                : null;
    }

    private Kind kindOf(String label) {
        if (kindsByLabel.isEmpty()) {
            Obj tags = roster.settings.value().get("tags").asObj();
            for (Owner owner : roster.owners) {
                Stream.concat(
                                Stream.of(owner.name, owner.type.name()),
                                tags.get(owner.name).items().stream().map(Values::display))
                        .forEach(each -> kindsByLabel.merge(each, Kind.of(owner), (a, b) -> a == b ? a : Kind.UNKNOWN));
            }
        }
        return kindsByLabel.getOrDefault(label, Kind.UNKNOWN);
    }

    private static @Nullable Fix retyping(Node node, String type) {
        String id = node.json().id();
        return node.wiring.fix("Replace with " + type, graph -> Retyping.replace(graph, id, type, Obj.EMPTY));
    }
}

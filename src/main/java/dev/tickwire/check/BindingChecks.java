package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Bindings whose event does not exist or never fires, or whose graph has nowhere for it to go. */
final class BindingChecks {
    private final List<Problem> found;

    /** The graphs whose {@code in} something other than an attachment may fire. */
    private final Set<Wiring> entered = new HashSet<>();

    private final Map<Wiring, Optional<Fix>> entryFixes = new HashMap<>();
    private final boolean restores;

    private BindingChecks(Survey survey, List<Problem> found) {
        this.found = found;
        survey.bindings.stream()
                .filter(bound -> !bound.event().equals(Entity.ATTACH_EVENT))
                .forEach(bound -> entered.add(bound.wiring()));
        survey.wirings.forEach(wiring -> entered.addAll(wiring.nested()));
        restores = survey.wirings.stream().anyMatch(wiring -> wiring.hasType("Restore"));
    }

    static void run(Survey survey, List<Problem> found) {
        survey.bindings.forEach(new BindingChecks(survey, found)::check);
    }

    private void check(Survey.Bound bound) {
        EntityClass type = bound.owner().type;
        Wiring wiring = bound.wiring();
        boolean hasEntry = wiring.graph.inputs().has(Blueprint.ENTRY);
        if (type.event(bound.event()) == null) {
            unknownEvent(bound, type);
        }
        if (!hasEntry && wiring.name == null && wiring.subgraphs.isEmpty()) {
            found.add(
                    bound.site()
                            .problem(
                                    Code.NO_ENTRY,
                                    wiring.graph.nodes().get(0).type()
                                            + " has no pin for an event to fire, so the engine skips this binding. Put the node in a blueprint, and attach that."));
        } else if (!hasEntry && !bound.event().equals(Entity.ATTACH_EVENT)) {
            (wiring.name != null ? List.of(wiring) : wiring.nested()).forEach(graph -> noEntry(bound, graph));
        } else if (hasEntry && bound.event().equals(EntityClass.DISPOSED)) {
            found.add(bound.site()
                    .problem(
                            Code.EVENT_NEVER_FIRES,
                            "disposed$ never reaches a binding, as the binding is disposed first. Use onRemoved$, or an OnDispose node.",
                            moveTo(bound, EntityClass.REMOVED)));
        } else if (hasEntry
                && bound.event().equals(Entity.ATTACH_EVENT)
                && type.has(ClassTrait.JOINS_BEFORE_BINDING)
                && !bound.owner().isTemplate()
                && !restores) {
            found.add(bound.site()
                    .problem(
                            Code.EVENT_NEVER_FIRES,
                            "A Primitive joins the world before it is bound, so its onSpawned$ never fires. Start from an OnStart node instead.",
                            entered.contains(wiring) ? null : startInstead(wiring)));
        }
    }

    private void unknownEvent(Survey.Bound bound, EntityClass type) {
        List<String> events =
                type.events().stream().map(EntityClass.Event::name).toList();
        String likely = Spelling.among(events, bound.event());
        String event = Spelling.quote(bound.event());
        if (type.origin() == Origin.ENGINE) {
            found.add(bound.site()
                    .problem(
                            Code.UNKNOWN_EVENT,
                            "A " + type.name() + " has no event " + event + ", so the engine skips this binding."
                                    + Spelling.didYouMean(likely, " It has " + String.join(", ", events) + "."),
                            moveTo(bound, likely)));
        } else if (type.origin() == Origin.DECLARED || likely != null) {
            found.add(bound.site()
                    .problem(
                            Code.UNDECLARED_EVENT,
                            "The class " + Spelling.quote(type.name()) + " declares no event " + event + "."
                                    + Spelling.didYouMean(likely),
                            moveTo(bound, likely)));
        }
    }

    private void noEntry(Survey.Bound bound, Wiring graph) {
        Fix entry = entryFixes
                .computeIfAbsent(graph, unused -> Optional.ofNullable(addEntry(graph)))
                .orElse(null);
        boolean attachable = !bound.owner().entity.events().has(Entity.ATTACH_EVENT);
        Fix attach = attachable
                ? bound.site()
                        .changeOwner(
                                "Attach it instead",
                                events -> events.asObj().renamed(bound.event(), Entity.ATTACH_EVENT))
                : null;
        found.add(bound.site()
                .problem(
                        Code.NO_ENTRY,
                        "The blueprint " + Spelling.quote(String.valueOf(graph.name)) + " has no input \"in\", so "
                                + bound.event() + " fires nothing in it.",
                        entry != null ? entry : attach));
    }

    private static @Nullable Fix addEntry(Wiring wiring) {
        List<String> inputs = wiring.graph.inputs().keys();
        String meant = inputs.size() == 1 ? inputs.get(0) : Spelling.among(inputs, Blueprint.ENTRY);
        if (meant != null) {
            return wiring.fix(
                    "Rename its input " + Spelling.quote(meant) + " to \"in\"",
                    graph -> TerminalEdits.rename(graph, Item.input(meant), Blueprint.ENTRY));
        }
        for (Node node : wiring.nodes) {
            Input trigger = node.signature.defaultPin();
            if (trigger != null && node.inputs.stream().noneMatch(Pin::isTrigger)) {
                PinRef pin = new PinRef(node.json().id(), trigger.name());
                return wiring.fix(
                        "Add \"in\", wired to " + node,
                        graph -> graph.edit(draft -> draft.tie(Item.input(Blueprint.ENTRY), pin)));
            }
        }
        return null;
    }

    private static @Nullable Fix startInstead(Wiring wiring) {
        PinRef first = PinRef.of(wiring.graph.inputs().get(Blueprint.ENTRY));
        return wiring.fix(
                "Replace \"in\" with OnStart",
                graph -> graph.edit(draft -> {
                    String id = new Ids(graph).next("OnStart");
                    draft.addNodes(List.of(GraphNode.of(id, "OnStart")));
                    draft.addLinks(List.of(Link.of(new PinRef(id, "out"), first)));
                    draft.remove(Set.of(Item.input(Blueprint.ENTRY)));
                }));
    }

    private static @Nullable Fix moveTo(Survey.Bound bound, @Nullable String event) {
        return event == null || bound.owner().entity.events().has(event)
                ? null
                : bound.site().rekey(event);
    }
}

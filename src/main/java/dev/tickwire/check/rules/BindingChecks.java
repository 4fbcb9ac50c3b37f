package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.text.EventTitles;
import dev.tickwire.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Bindings whose event does not exist or never fires, or whose graph has nowhere for it to go. */
final class BindingChecks {

    /** The graphs whose {@code in} something other than an attachment may fire. */
    private final Set<BuiltGraph> entered = new HashSet<>();

    private final boolean restores;

    private BindingChecks(BuiltLevel level) {
        for (BuiltEntity entity : level.entities) {
            entity.behaviours().forEach((event, graph) -> {
                if (!event.equals(Entity.ATTACH_EVENT)) {
                    entered.add(graph);
                }
            });
        }
        level.graphs.forEach(graph -> entered.addAll(graph.nested()));
        restores = level.nodes().anyMatch(node -> node.type.does(Trait.RESTORES));
    }

    static void check(BuiltLevel level) {
        BindingChecks checks = new BindingChecks(level);
        level.entities.forEach(
                owner -> owner.behaviours().forEach((event, graph) -> checks.check(owner, event, graph)));
    }

    private void check(BuiltEntity owner, String event, BuiltGraph graph) {
        EntityClass type = owner.type();
        Location at = owner.binding(event);
        if (type.event(event) == null) {
            unknownEvent(owner, event);
        }
        if (!graph.json.inputs().has(Blueprint.ENTRY)) {
            noEntry(owner, event, graph);
        } else if (event.equals(EntityClass.DISPOSED)) {
            at.report(
                    Code.EVENT_NEVER_FIRES,
                    EventTitles.withName(event) + " never reaches a binding, as the binding is disposed first. Use "
                            + EventTitles.withName(EntityClass.REMOVED) + ", or an OnDispose node.",
                    moveTo(owner, at, EntityClass.REMOVED));
        } else if (event.equals(Entity.ATTACH_EVENT)
                && type.has(ClassTrait.JOINS_BEFORE_BINDING)
                && !owner.isTemplate()
                && !restores) {
            at.report(
                    Code.EVENT_NEVER_FIRES,
                    "A " + type.name() + " joins the world before it is bound, so its " + EventTitles.withName(event)
                            + " never fires. Start from an OnStart node instead.",
                    entered.contains(graph) ? null : startInstead(graph));
        }
    }

    private static void unknownEvent(BuiltEntity owner, String event) {
        EntityClass type = owner.type();
        List<String> events =
                type.events().stream().map(EntityClass.Event::name).toList();
        String likely = Spelling.among(events, event);
        Location at = owner.binding(event);
        if (type.origin() == Origin.ENGINE) {
            String cause = "A " + type.name() + " has no event " + quote(event) + ", so the engine skips this binding.";
            String advice = didYouMean(likely, " It has " + String.join(", ", events) + ".");
            at.report(Code.UNKNOWN_EVENT, cause + advice, moveTo(owner, at, likely));
        } else if (type.origin() == Origin.DECLARED || likely != null) {
            String cause = "The class " + quote(type.name()) + " declares no event " + quote(event) + ".";
            at.report(Code.UNDECLARED_EVENT, cause + didYouMean(likely), moveTo(owner, at, likely));
        }
    }

    /** An attachment needs no {@code in}, unless it is a single node. */
    private static void noEntry(BuiltEntity owner, String event, BuiltGraph bound) {
        Location at = owner.binding(event);
        BuiltNode inline = bound.name == null ? bound.node(Binding.Inline.NODE_ID) : null;
        if (inline != null && inline.nestedName == null) {
            at.report(
                    Code.NO_ENTRY,
                    inline
                            + " has no pin for an event to fire, so the engine skips this binding. Put the node in a blueprint, and attach that.");
            return;
        }
        BuiltGraph graph = inline == null ? bound : inline.nested;
        if (graph == null || event.equals(Entity.ATTACH_EVENT)) {
            return;
        }
        Fix fix = addEntry(graph);
        if (fix == null && !owner.json().events().has(Entity.ATTACH_EVENT)) {
            fix = at.changeOwner("Attach it instead", events -> events.asObj().renamed(at.name(), Entity.ATTACH_EVENT));
        }
        String cause = "The blueprint " + quote(String.valueOf(graph.name)) + " has no input \"in\", so ";
        at.report(Code.NO_ENTRY, cause + EventTitles.withName(event) + " fires nothing in it.", fix);
    }

    private static @Nullable Fix addEntry(BuiltGraph built) {
        List<String> inputs = built.json.inputs().keys();
        String meant = inputs.size() == 1 ? inputs.get(0) : Spelling.among(inputs, Blueprint.ENTRY);
        if (meant != null) {
            return built.fix(
                    "Rename its input " + quote(meant) + " to \"in\"",
                    graph -> TerminalEdits.rename(graph, Item.input(meant), Blueprint.ENTRY));
        }
        for (BuiltNode node : built.nodes()) {
            Input trigger = node.signature.defaultPin();
            if (trigger != null && node.inputs.values().stream().noneMatch(BuiltPin::isTrigger)) {
                PinRef pin = new PinRef(node.json.id(), trigger.name());
                return built.fix(
                        "Add \"in\", wired to " + node,
                        graph -> graph.edit(draft -> draft.tie(Item.input(Blueprint.ENTRY), pin)));
            }
        }
        return null;
    }

    private static @Nullable Fix startInstead(BuiltGraph built) {
        PinRef first = PinRef.of(built.json.inputs().get(Blueprint.ENTRY));
        String type = built.level.typeThat(Trait.STARTS);
        return built.fix(
                "Replace \"in\" with " + type,
                graph -> graph.edit(draft -> {
                    String id = new Ids(graph).next(type);
                    draft.addNodes(List.of(GraphNode.of(id, type)));
                    draft.addLinks(List.of(Link.of(new PinRef(id, "out"), first)));
                    draft.remove(Set.of(Item.input(Blueprint.ENTRY)));
                }));
    }

    private static @Nullable Fix moveTo(BuiltEntity owner, Location binding, @Nullable String event) {
        return event == null || owner.json().events().has(event) ? null : binding.rekey(event);
    }
}

package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltBinding;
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
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Trait;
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
        level.bindings.stream().filter(each -> !each.isAttachment()).forEach(each -> entered.add(each.graph()));
        level.graphs.forEach(graph -> entered.addAll(graph.nested()));
        restores = level.nodes().anyMatch(node -> node.type.does(Trait.RESTORES));
    }

    static void check(BuiltLevel level) {
        level.bindings.forEach(new BindingChecks(level)::check);
    }

    private void check(BuiltBinding binding) {
        EntityClass type = binding.owner().type();
        BuiltGraph graph = binding.graph();
        Location at = binding.location();
        if (type.event(binding.event()) == null) {
            unknownEvent(binding, type);
        }
        if (!graph.json.inputs().has(Blueprint.ENTRY)) {
            noEntry(binding);
        } else if (binding.event().equals(EntityClass.DISPOSED)) {
            at.report(
                    Code.EVENT_NEVER_FIRES,
                    "disposed$ never reaches a binding, as the binding is disposed first. Use onRemoved$, or an OnDispose node.",
                    moveTo(binding, EntityClass.REMOVED));
        } else if (binding.isAttachment()
                && type.has(ClassTrait.JOINS_BEFORE_BINDING)
                && !binding.owner().isTemplate()
                && !restores) {
            at.report(
                    Code.EVENT_NEVER_FIRES,
                    "A " + type.name()
                            + " joins the world before it is bound, so its onSpawned$ never fires. Start from an OnStart node instead.",
                    entered.contains(graph) ? null : startInstead(graph));
        }
    }

    private static void unknownEvent(BuiltBinding binding, EntityClass type) {
        List<String> events =
                type.events().stream().map(EntityClass.Event::name).toList();
        String likely = Spelling.among(events, binding.event());
        String event = quote(binding.event());
        Location at = binding.location();
        if (type.origin() == Origin.ENGINE) {
            String cause = "A " + type.name() + " has no event " + event + ", so the engine skips this binding.";
            String advice = didYouMean(likely, " It has " + String.join(", ", events) + ".");
            at.report(Code.UNKNOWN_EVENT, cause + advice, moveTo(binding, likely));
        } else if (type.origin() == Origin.DECLARED || likely != null) {
            String cause = "The class " + quote(type.name()) + " declares no event " + event + ".";
            at.report(Code.UNDECLARED_EVENT, cause + didYouMean(likely), moveTo(binding, likely));
        }
    }

    /** An attachment needs no {@code in}, unless it is a single node. */
    private static void noEntry(BuiltBinding binding) {
        Location at = binding.location();
        BuiltNode inline = binding.graph().name == null ? binding.graph().node(Binding.Inline.NODE_ID) : null;
        if (inline != null && inline.nestedName == null) {
            at.report(
                    Code.NO_ENTRY,
                    inline
                            + " has no pin for an event to fire, so the engine skips this binding. Put the node in a blueprint, and attach that.");
            return;
        }
        BuiltGraph graph = inline == null ? binding.graph() : inline.nested;
        if (graph == null || binding.isAttachment()) {
            return;
        }
        Fix fix = addEntry(graph);
        if (fix == null && !binding.owner().json().events().has(Entity.ATTACH_EVENT)) {
            fix = at.changeOwner("Attach it instead", events -> events.asObj().renamed(at.name(), Entity.ATTACH_EVENT));
        }
        String cause = "The blueprint " + quote(String.valueOf(graph.name)) + " has no input \"in\", so ";
        at.report(Code.NO_ENTRY, cause + binding.event() + " fires nothing in it.", fix);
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

    private static @Nullable Fix moveTo(BuiltBinding binding, @Nullable String event) {
        boolean isFree = event != null && !binding.owner().json().events().has(event);
        return isFree ? binding.location().rekey(event) : null;
    }
}

package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.EventTitles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Event nodes that miss their event because an earlier answer to the same event takes their entity out of the world. The
 * engine's bindings come first, and then the event nodes in behaviour order.
 */
final class RemovedFirst {

    /**
     * What an event node or a binding answers.
     *
     * @param event equal for all that one event reaches
     * @param with the name, class or tag that the other party of a contact must have; empty for any
     */
    private record Occasion(Object event, String with) {}

    /**
     * The trigger of a node that removes an entity whenever the occasion comes.
     *
     * @param by words for the event node or binding that leads there
     */
    private record Removal(Occasion occasion, BuiltPin pin, String by) {}

    private final BuiltLevel level;

    private final Map<BuiltPin, Map<BuiltPin, Boolean>> removalsFrom = new HashMap<>();
    private final Map<Occasion, List<Removal>> removalsByOthers = new HashMap<>();
    /** For each node that comes too late, the entities on which it does, and why. */
    private final Map<BuiltNode, Map<String, List<Removal>>> late = new LinkedHashMap<>();

    private RemovedFirst(BuiltLevel level) {
        this.level = level;
    }

    static void check(BuiltLevel level) {
        RemovedFirst check = new RemovedFirst(level);
        level.entities.forEach(check::follow);
        check.late.forEach(check::report);
    }

    /** What a node leads to is looked at only once another follows it for the same event. */
    private void follow(BuiltEntity entity) {
        List<Removal> earlier = byBindings(entity, true);
        Map<Object, BuiltNode> latest = new HashMap<>();
        entity.behaviours().values().stream()
                .flatMap(graph -> graph.eventNodes.stream())
                .filter(RemovedFirst::isPredictable)
                .forEach(node -> {
                    Occasion occasion = occasionOf(node);
                    BuiltNode before = latest.put(occasion.event(), node);
                    if (before != null && !late.getOrDefault(before, Map.of()).containsKey(entity.toString())) {
                        beginnings(before)
                                .flatMap(pin -> removalsFrom(pin).keySet().stream())
                                .filter(pin -> removes(pin, entity, occasion))
                                .forEach(pin ->
                                        earlier.add(new Removal(occasionOf(before), pin, "an earlier " + before)));
                    }
                    List<Removal> causes = earlier.stream()
                            .filter(each -> overlap(each.occasion(), occasion))
                            .findFirst()
                            .map(List::of)
                            .orElseGet(() -> byOthers(occasion, entity));
                    if (!causes.isEmpty()) {
                        late.computeIfAbsent(node, unused -> new LinkedHashMap<>())
                                .put(entity.toString(), causes);
                    }
                });
    }

    /** The removals of an entity itself that its bindings make, or else those of whatever touches it. */
    private List<Removal> byBindings(BuiltEntity entity, boolean ofItself) {
        List<Removal> removals = new ArrayList<>();
        for (Map.Entry<String, BuiltGraph> binding : entity.behaviours().entrySet()) {
            EntityClass.Event event = entity.type().event(binding.getKey());
            Hook hook = event == null ? null : hookAfter(event, entity.type());
            BuiltPin entry = binding.getValue().entries.get(Blueprint.ENTRY);
            if (event == null || hook == null || entry == null) {
                continue;
            }
            Occasion occasion = new Occasion(hook, event.with());
            String by = "the " + EventTitles.withName(event.name()) + " binding" + (ofItself ? "" : " of " + entity);
            removalsFrom(entry).forEach((pin, ofGiven) -> {
                boolean itself = removes(pin, entity, occasion) || (ofGiven && event.givesSelf());
                if (ofItself ? itself : !itself && ofGiven && event.type() != ValueType.COLLISION) {
                    removals.add(new Removal(occasion, pin, by));
                }
            });
        }
        return removals;
    }

    /** Where a node waits for entities that all remove what touches them, as a kill zone does. */
    private List<Removal> byOthers(Occasion awaited, BuiltEntity victim) {
        List<Removal> removals = removalsByOthers.computeIfAbsent(awaited, unused -> {
            List<BuiltEntity> others = level.answeringTo(awaited.with());
            List<Removal> found = others.stream()
                    .flatMap(other -> byBindings(other, false).stream()
                            .filter(each -> each.occasion().event().equals(awaited.event()))
                            .limit(1))
                    .toList();
            return found.size() == others.size() ? found : List.of();
        });
        String with = removals.isEmpty() ? "" : removals.get(0).occasion().with();
        return with.isEmpty() || victim.labels().contains(with) ? removals : List.of();
    }

    /** The triggers of the nodes that certainly remove something once a pin fires, and whether that is the pin's value. */
    private Map<BuiltPin, Boolean> removalsFrom(BuiltPin start) {
        return removalsFrom.computeIfAbsent(start, unused -> {
            Function<BuiltPin, List<BuiltPin>> next =
                    pin -> pin.inner() == null ? pin.certainlyNext() : List.of(pin.inner());
            Set<BuiltPin> fired = Digraphs.reached(List.of(start), next);
            Set<BuiltPin> given = Digraphs.reached(
                    List.of(start),
                    next.andThen(pins -> pins.stream()
                            .filter(pin -> pin.isInput || pin.passes())
                            .toList()));
            Map<BuiltPin, Boolean> removals = new LinkedHashMap<>();
            fired.stream()
                    .filter(pin -> pin.isTrigger() && pin.node.type.does(Trait.REMOVES))
                    .forEach(pin -> removals.put(pin, given.contains(pin) && OwnerRemoval.removesIncoming(pin.node)));
            return fired.stream().anyMatch(pin -> pin.node.type.does(Trait.RESTORES)) ? Map.of() : removals;
        });
    }

    /** An entity that is only hidden at its start gets that start when it is restored. */
    private static boolean removes(BuiltPin trigger, BuiltEntity entity, Occasion occasion) {
        BuiltNode node = trigger.node;
        return (OwnerRemoval.removesOwner(node, trigger.carries())
                        || new Str(entity.name()).equals(node.constant(Trait.REMOVES)))
                && (occasion.event() != Hook.START || OwnerRemoval.disposes(node));
    }

    private boolean overlap(Occasion one, Occasion other) {
        return one.event().equals(other.event())
                && (one.with().isEmpty()
                        || other.with().isEmpty()
                        || one.with().equals(other.with())
                        || level.answeringTo(one.with()).stream()
                                .anyMatch(entity -> entity.labels().contains(other.with())));
    }

    /** The hook that is called for the same cause as a binding's event, but after it; null if there is none. */
    private static @Nullable Hook hookAfter(EntityClass.Event event, EntityClass type) {
        if (event.cause().begins()) {
            return event.cause().isTrigger() ? Hook.TRIGGER : Hook.COLLISION;
        }
        boolean starts = event.name().equals(Entity.ATTACH_EVENT) && !type.has(ClassTrait.JOINS_BEFORE_BINDING);
        return starts ? Hook.START : event.name().equals(EntityClass.TICK) ? Hook.TICK : null;
    }

    /** Whether a node is in use, and its settings tell what it hears. Variables of one name may be different ones. */
    private static boolean isPredictable(BuiltNode node) {
        return !node.outputs.isEmpty()
                && Formula.isLiteral(node.json.settings())
                && node.signature.naming(Subject.VARIABLE, Naming.Use.READS) == null;
    }

    private static Occasion occasionOf(BuiltNode node) {
        Obj settings = node.json.settings();
        Set<Hook> hooks = node.signature.hooks().keySet();
        Setting name = node.busEvent(Naming.Use.HEARS);
        Object event = hooks.size() == 1
                ? hooks.iterator().next()
                : name != null ? settings.get(name.name()) : List.of(node.type.name(), settings);
        return new Occasion(event, ContactChecks.filterOf(node));
    }

    /** The outputs that fire when something begins, as opposed to its end; none if the node can be switched off. */
    private static Stream<BuiltPin> beginnings(BuiltNode node) {
        List<Output> outputs = node.signature.outputs();
        return outputs.stream()
                .filter(each -> node.inputs.isEmpty() && node.constant(Trait.STARTS_ACTIVE) != Bool.FALSE)
                .limit(outputs.get(0).name().equals("event") ? 2 : 1)
                .map(each -> node.outputs.get(each.name()))
                .filter(Objects::nonNull);
    }

    private void report(BuiltNode node, Map<String, List<Removal>> causes) {
        List<Removal> removals = causes.values().stream().flatMap(List::stream).toList();
        String label = "Remove it a tick later";
        NodeType delay = level.catalog.nodeType(level.typeThat(Trait.DELAYS));
        GraphNode wait = GraphNode.of("wait", delay.name()).withSetting(delay.settingFor(Trait.DELAYS), Value.of(0));
        List<Fix> fixes = removals.stream()
                .map(Removal::pin)
                .distinct()
                .map(pin -> Insertion.before(pin, label, wait, "removeLater"))
                .toList();
        String entities = Phrases.list(List.copyOf(causes.keySet()), 2);
        String message = node + " comes too late on " + entities + ": "
                + removals.get(0).by() + " removes the entity first, and one that is out of the world gets no events.";
        node.location().report(Code.REMOVED_FIRST, message, new Fix(label, Fix.all(fixes)));
    }
}

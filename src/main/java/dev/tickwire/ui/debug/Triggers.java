package dev.tickwire.ui.debug;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.BindingPlan;
import dev.tickwire.runtime.plan.EntityPlan;
import dev.tickwire.runtime.plan.GraphPlan;
import dev.tickwire.runtime.plan.NodePlan;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.NodeLabel;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Words;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be fired by hand on an entity. */
final class Triggers {
    /** Something to fire, and the type of value that it takes. */
    record Trigger(String label, ValueType type, Function<Value, Step> step) {
        @Override
        public String toString() {
            return label;
        }
    }

    private Triggers() {}

    /** The inputs of its behaviours, then the outputs of the game's own nodes in them. */
    static List<Trigger> inputsOf(EntityPlan entity) {
        Map<List<String>, Trigger> found = new LinkedHashMap<>();
        for (BindingPlan binding : entity.bindings()) {
            binding.graph()
                    .inputs()
                    .keySet()
                    .forEach(input -> found.put(
                            List.of(input),
                            new Trigger(input, ValueType.ANY, value -> new Step.Input(entity.name(), input, value))));
        }
        for (BindingPlan binding : entity.bindings()) {
            GraphPlan graph = binding.graph();
            Stream.concat(
                            graph.links().stream().map(GraphPlan.Connection::from),
                            graph.outputs().values().stream().filter(Objects::nonNull))
                    .forEach(end -> {
                        NodePlan node = graph.nodes().get(end.node());
                        if (node.type().category() == Category.GAME) {
                            String id = Stream.concat(
                                            graph.scopes().get(node.scope()).path().stream(),
                                            Stream.of(node.source().id()))
                                    .collect(Collectors.joining("/"));
                            String label =
                                    "output " + end.pin() + " of " + NodeLabel.of(node.source(), node.signature());
                            found.put(
                                    List.of(id, end.pin()),
                                    new Trigger(
                                            label,
                                            ValueType.ANY,
                                            value -> new Step.NodeOutput(entity.name(), id, end.pin(), value)));
                        }
                    });
        }
        Iterator<String> labels = Words.numbered(
                        found.values().stream().map(Trigger::label).toList())
                .iterator();
        return found.values().stream()
                .map(each -> new Trigger(labels.next(), each.type(), each.step()))
                .toList();
    }

    /** Its bound events; attachments last, as they seldom are what the user is after. */
    static List<Trigger> eventsOf(EntityPlan entity) {
        return entity.bindings().stream()
                .sorted(Comparator.comparing(BindingPlan::isAttachment))
                .map(binding -> {
                    EntityClass.Event declared = entity.type().event(binding.event());
                    return new Trigger(
                            binding.event(),
                            declared == null ? ValueType.ANY : declared.type(),
                            value -> new Step.Fire(entity.name(), binding.event(), value));
                })
                .toList();
    }
}

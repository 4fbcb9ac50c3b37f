package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.plan.GraphPlan;
import dev.tickwire.runtime.plan.NodePlan;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Numbers the pins of a behaviour's nodes, so that a tally can be plain arrays. Each node's first slot is its hooks'. */
final class Slots {
    private final GraphPlan plan;
    private final String[][] inputs;
    private final String[][] outputs;
    private final int[] first;
    private final Map<List<String>, Map<String, Integer>> nodesByPath = new HashMap<>();

    Slots(GraphPlan plan) {
        this.plan = plan;
        int count = plan.nodes().size();
        List<Set<String>> in = new ArrayList<>();
        List<Set<String>> out = new ArrayList<>();
        for (NodePlan node : plan.nodes()) {
            nodesByPath
                    .computeIfAbsent(plan.scopes().get(node.scope()).path(), unused -> new HashMap<>())
                    .put(node.source().id(), in.size());
            in.add(new LinkedHashSet<>(
                    node.signature().inputs().stream().map(Input::name).toList()));
            out.add(new LinkedHashSet<>(
                    node.signature().outputs().stream().map(Output::name).toList()));
        }
        for (GraphPlan.Connection link : plan.links()) {
            out.get(link.from().node()).add(link.from().pin());
            in.get(link.to().node()).add(link.to().pin());
        }
        plan.inputs().values().stream()
                .filter(Objects::nonNull)
                .forEach(end -> in.get(end.node()).add(end.pin()));
        plan.outputs().values().stream()
                .filter(Objects::nonNull)
                .forEach(end -> out.get(end.node()).add(end.pin()));
        inputs = new String[count][];
        outputs = new String[count][];
        first = new int[count + 1];
        for (int i = 0; i < count; i++) {
            inputs[i] = in.get(i).toArray(new String[0]);
            outputs[i] = out.get(i).toArray(new String[0]);
            first[i + 1] = first[i] + 1 + inputs[i].length + outputs[i].length;
        }
    }

    int size() {
        return first[first.length - 1];
    }

    /** The index of a node; -1 for a Subgraph, which is inlined, or one that does not exist. */
    int node(List<String> path, String id) {
        return nodesByPath.getOrDefault(path, Map.of()).getOrDefault(id, -1);
    }

    int hooks(int node) {
        return first[node];
    }

    /** -1 if there is no such pin. */
    int input(int node, String pin) {
        return find(inputs[node], pin, first[node] + 1);
    }

    int output(int node, String pin) {
        return find(outputs[node], pin, first[node] + 1 + inputs[node].length);
    }

    /** The slots through which a node runs: all but outputs and parameter pins. */
    List<Integer> running(int node) {
        List<Integer> slots = new ArrayList<>(List.of(hooks(node)));
        for (String pin : inputs[node]) {
            Input declared = plan.nodes().get(node).signature().input(pin);
            if (declared == null || declared.role() != Input.Role.PARAMETER) {
                slots.add(input(node, pin));
            }
        }
        return slots;
    }

    /** Those of them that start a run: its triggers if it has any, as its timers and controls only carry one on or end it. */
    List<Integer> starting(int node) {
        List<Integer> triggers = plan.nodes().get(node).signature().inputs().stream()
                .filter(pin -> pin.role() == Input.Role.TRIGGER)
                .map(pin -> input(node, pin.name()))
                .toList();
        return triggers.isEmpty() || plan.nodes().get(node).type().origin() != Origin.TICKWIRE
                ? running(node)
                : triggers;
    }

    private static int find(String[] pins, String pin, int offset) {
        for (int i = 0; i < pins.length; i++) {
            if (pins[i].equals(pin)) {
                return offset + i;
            }
        }
        return -1;
    }
}

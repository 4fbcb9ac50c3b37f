package dev.tickwire.edit.graph;

import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Outputs that are numbered after the items of a list setting, as those of a question are after its choices.
 *
 * @param items one for each output; empty if the node has no such list
 */
record ChoicePins(String setting, List<Value> items) {

    private static final ChoicePins NONE = new ChoicePins("", List.of());

    static ChoicePins of(GraphNode node, Signature signature) {
        for (Setting setting : signature.settings()) {
            Value written =
                    node.settings().has(setting.name()) ? node.settings().get(setting.name()) : setting.fallback();
            if (setting.type() == ValueType.LIST
                    && !setting.fixed()
                    && signature.output("0") != null
                    && written.items().size() == signature.outputs().size()) {
                return new ChoicePins(setting.name(), written.items());
            }
        }
        return NONE;
    }

    boolean exist() {
        return !items.isEmpty();
    }

    /** Each output follows its item when the list is reordered or shortened. One whose item is reworded stays. */
    PinChanges becoming(ChoicePins later) {
        List<Integer> free =
                new ArrayList<>(IntStream.range(0, later.items.size()).boxed().toList());
        Map<String, String> moves = new HashMap<>();
        boolean sameSize = items.size() == later.items.size();
        List<BiPredicate<Integer, Integer>> rules = List.of(
                (from, to) -> sameSize && from.equals(to) && items.get(from).equals(later.items.get(to)),
                (from, to) -> items.get(from).equals(later.items.get(to)),
                (from, to) -> sameSize || from.equals(to));
        for (BiPredicate<Integer, Integer> rule : rules) {
            IntStream.range(0, items.size())
                    .boxed()
                    .filter(from -> !moves.containsKey(from.toString()))
                    .forEach(from -> free.stream()
                            .filter(to -> rule.test(from, to))
                            .findFirst()
                            .ifPresent(to -> {
                                free.remove(to);
                                moves.put(from.toString(), to.toString());
                            }));
        }
        return (side, pin) -> side == Side.OUT ? moves.get(pin) : pin;
    }
}

package dev.tickwire.check;

import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Output;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pins of a node that has too many to search, such as a Subgraph made from a large selection. */
final class PinTable {
    static final int MOST_SEARCHED = 12;

    final Map<String, Input> declaredInputs = new HashMap<>();
    final Map<String, Output> declaredOutputs = new HashMap<>();
    private final Map<String, Pin> inputs = new HashMap<>();
    private final Map<String, Pin> outputs = new HashMap<>();

    PinTable(Node node) {
        node.signature.inputs().forEach(input -> declaredInputs.putIfAbsent(input.name(), input));
        node.signature.outputs().forEach(output -> declaredOutputs.putIfAbsent(output.name(), output));
        node.inputs.forEach(this::add);
        node.outputs.forEach(this::add);
    }

    void add(Pin pin) {
        (pin.isInput ? inputs : outputs).put(pin.name, pin);
    }

    @Nullable
    Pin wired(String name, boolean isInput) {
        return (isInput ? inputs : outputs).get(name);
    }
}

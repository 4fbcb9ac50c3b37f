package dev.tickwire.runtime.types;

/**
 * An output pin.
 *
 * @param passes whether it carries the value that triggered the node, whatever its type
 * @param later whether it fires from a hook, and so never inside the firing of one of the node's inputs
 */
public record Output(String name, ValueType type, boolean passes, boolean later) {

    public static Output passing(String name) {
        return new Output(name, ValueType.ANY, true, false);
    }

    public static Output giving(String name, ValueType type) {
        return new Output(name, type, false, false);
    }

    public Output firedLater() {
        return new Output(name, type, passes, true);
    }
}

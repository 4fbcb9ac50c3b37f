package dev.tickwire.model;

/** A pin of a node, both by name. */
public record PinRef(String node, String pin) {

    public static PinRef of(Value json) {
        return new PinRef(json.get("node").asText(""), json.get("pin").asText(""));
    }

    public Obj toJson() {
        return writtenOver(Obj.EMPTY);
    }

    /** This reference in place of an old one, whose other keys stay. */
    public Obj writtenOver(Value old) {
        return old.asObj().with("node", node).with("pin", pin);
    }

    @Override
    public String toString() {
        return node + "." + pin;
    }
}

package dev.tickwire.model;

/** An entry of a blueprint's {@code links}, from an output pin to an input pin. */
public record Link(Obj json) {

    public static Link of(PinRef from, PinRef to) {
        return new Link(Obj.EMPTY).withFrom(from).withTo(to);
    }

    public PinRef from() {
        return PinRef.of(json.get("from"));
    }

    public PinRef to() {
        return PinRef.of(json.get("to"));
    }

    public Link withFrom(PinRef from) {
        return new Link(json.with("from", from.writtenOver(json.get("from"))));
    }

    public Link withTo(PinRef to) {
        return new Link(json.with("to", to.writtenOver(json.get("to"))));
    }
}

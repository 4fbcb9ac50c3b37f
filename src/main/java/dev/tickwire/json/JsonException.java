package dev.tickwire.json;

/** Text that is not JSON. The message gives the place and the cause in plain words. */
public final class JsonException extends RuntimeException {
    private final Position position;
    private final String reason;

    JsonException(Position position, String reason) {
        super(position + ": " + reason);
        this.position = position;
        this.reason = reason;
    }

    public Position position() {
        return position;
    }

    public String reason() {
        return reason;
    }
}

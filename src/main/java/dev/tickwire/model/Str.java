package dev.tickwire.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON string. A long one that was made by joining is spelt out only when it is read, so that joining costs little. */
public final class Str implements Value {
    /** Texts up to this length are copied at once. */
    private static final int SHORT = 256;

    private record Joined(Str left, Str right) {}

    private final int length;

    /** A String, or a Joined until it is first read. Both are immutable, so threads may race to replace it. */
    private Object content;

    public Str(String value) {
        length = value.length();
        content = value;
    }

    private Str(Str left, Str right) {
        length = left.length + right.length;
        content = new Joined(left, right);
    }

    public int length() {
        return length;
    }

    public Str plus(Str more) {
        if (length == 0 || more.length == 0) {
            return length == 0 ? more : this;
        }
        if (length + more.length <= SHORT) {
            return new Str(value().concat(more.value()));
        }
        return content instanceof Joined joined && joined.right.length + more.length <= SHORT
                ? new Str(joined.left, joined.right.plus(more))
                : new Str(this, more);
    }

    public String value() {
        return content instanceof String text ? text : speltOut();
    }

    private String speltOut() {
        StringBuilder text = new StringBuilder(length);
        List<Str> stack = new ArrayList<>(List.of(this));
        while (!stack.isEmpty()) {
            Str next = stack.remove(stack.size() - 1);
            if (next.content instanceof Joined joined) {
                stack.add(joined.right);
                stack.add(joined.left);
            } else {
                text.append(next.value());
            }
        }
        String whole = text.toString();
        content = whole;
        return whole;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Str that && length == that.length && value().equals(that.value()));
    }

    @Override
    public int hashCode() {
        return value().hashCode();
    }

    @Override
    public String toString() {
        return '"' + value() + '"';
    }
}

package dev.tickwire.check;

import com.fasterxml.jackson.core.JsonPointer;
import org.jspecify.annotations.Nullable;

/** The way from the root of a file to one of its values, such as {@code entities[3].events.tick$}. */
public record JsonPath(@Nullable JsonPath parent, @Nullable String key, int index) {
    public static final JsonPath ROOT = new JsonPath(null, null, -1);

    public JsonPath at(String member) {
        return new JsonPath(this, member, -1);
    }

    public JsonPath at(int item) {
        return new JsonPath(this, null, item);
    }

    public JsonPointer pointer() {
        if (parent == null) {
            return JsonPointer.empty();
        }
        return key != null
                ? parent.pointer().appendProperty(key)
                : parent.pointer().appendIndex(index);
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "";
        }
        if (key == null) {
            return parent + "[" + index + "]";
        }
        if (key.isEmpty() || !key.chars().allMatch(Character::isJavaIdentifierPart)) {
            return parent + "[\"" + key.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]";
        }
        return parent.equals(ROOT) ? key : parent + "." + key;
    }
}

package dev.tickwire.json;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import java.util.function.UnaryOperator;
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

    /** What is here in {@code root}; JSON null if nothing is. */
    public Value find(Value root) {
        return parent == null ? root : stepFrom(parent.find(root));
    }

    /** The root with what {@code change} makes of the value here. Missing objects on the way are made. */
    public Value change(Value root, UnaryOperator<Value> change) {
        if (parent == null) {
            return change.apply(root);
        }
        return parent.change(root, owner -> {
            Value changed = change.apply(stepFrom(owner));
            return key != null ? owner.asObj().with(key, changed) : new Arr(owner.items()).with(index, changed);
        });
    }

    /** What is here, given the object or list around it. */
    public Value stepFrom(Value owner) {
        if (key != null) {
            return owner.get(key);
        }
        return index < owner.items().size() ? owner.items().get(index) : Null.NULL;
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "";
        }
        if (key == null) {
            return parent + "[" + index + "]";
        }
        return parent.equals(ROOT) ? key : parent + "." + key;
    }
}

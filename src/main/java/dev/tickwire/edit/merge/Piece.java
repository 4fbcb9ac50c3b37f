package dev.tickwire.edit.merge;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A member of an object, or an item of a list, whose key is empty. */
record Piece(String key, Value value) {
    static List<Piece> of(@Nullable Value container) {
        List<Piece> pieces = new ArrayList<>();
        if (container != null) {
            container.items().forEach(item -> pieces.add(new Piece("", item)));
            container.asObj().forEach((key, member) -> pieces.add(new Piece(key, member)));
        }
        return pieces;
    }

    /** The object or list of these pieces, whichever {@code like} is. */
    static Value joined(List<Piece> pieces, Value like) {
        if (like instanceof Arr) {
            return Arr.of(pieces, Piece::value);
        }
        Map<String, Value> members = new LinkedHashMap<>();
        pieces.forEach(piece -> members.put(piece.key, piece.value));
        return Obj.of(members);
    }

    Value get(String member) {
        return value.get(member);
    }

    /** What is left without those members. It equals another's whatever the order of their keys. */
    Map<String, Value> without(String... members) {
        return value.asObj().without(List.of(members)).toMap();
    }
}

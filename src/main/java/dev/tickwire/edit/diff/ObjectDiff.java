package dev.tickwire.edit.diff;

import dev.tickwire.json.Matching;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The differences between any two JSON objects, by path. Whatever has no better words ends up here.
 *
 * @param prefix the path to the two, with its last separator
 */
record ObjectDiff(Notes notes, String prefix, Obj before, Obj after) {

    private static final int LONGEST_VALUE = 80;
    private static final int CONTEXT = 20;

    /** Compares all members but those that the caller compares itself. */
    void allBut(String... except) {
        before.withAll(after).without(List.of(except)).keys().forEach(this::byPath);
    }

    /**
     * Compares one member in the caller's words if it has the usual form on both sides, and by path if it has not or
     * those words find nothing.
     */
    void member(String key, Predicate<Value> usual, Runnable inWords) {
        if (before.has(key) == after.has(key) && before.get(key).equals(after.get(key))) {
            return;
        }
        boolean fits = Stream.of(before, after).allMatch(side -> !side.has(key) || usual.test(side.get(key)));
        if (!fits || !notes.found(inWords)) {
            byPath(key);
        }
    }

    void object(String key, Runnable inWords) {
        member(key, Obj.class::isInstance, inWords);
    }

    void listOfObjects(String key, Runnable inWords) {
        member(key, list -> list instanceof Arr && list.items().stream().allMatch(Obj.class::isInstance), inWords);
    }

    /** A value that equals every other with the same content, whatever the order of their keys. */
    static Value sorted(Value value) {
        return Values.rewrite(value, part -> part instanceof Obj object ? Obj.of(new TreeMap<>(object.toMap())) : part);
    }

    /** Whether the keys that both have come in another order. */
    static boolean reordered(Obj old, Obj now) {
        List<String> kept = old.keys().stream().filter(now::has).toList();
        return !kept.equals(now.keys().stream().filter(old::has).toList());
    }

    private String brief(String path, Value value) {
        return excerpt(notes.wording().value(path, value), 0);
    }

    private void byPath(String key) {
        Value old = before.get(key);
        Value now = after.get(key);
        if (!after.has(key)) {
            notes.removed(prefix + key + ", which was " + brief(key, old));
        } else if (!before.has(key)) {
            notes.added(notes.wording().member(prefix + key, brief(key, now)));
        } else {
            compare(prefix + key, old, now);
            if (orderCounts(key, now.asObj()) && reordered(old.asObj(), now.asObj())) {
                notes.changed(prefix + key + " come in another order");
            }
        }
    }

    /**
     * Behaviours run in the order of their events, siblings go in that of their parents, and a default may use an
     * earlier variable.
     */
    private static boolean orderCounts(String key, Obj members) {
        return switch (key) {
            case "events" -> true;
            case "parents" -> new HashSet<>(members.values()).size() < members.size();
            case "variables" -> !Formula.isLiteral(members);
            default -> false;
        };
    }

    private void compare(String path, Value old, Value now) {
        if (isPlainObject(old) && isPlainObject(now)) {
            new ObjectDiff(notes, path + notes.wording().separator(), old.asObj(), now.asObj()).allBut();
        } else if (old instanceof Arr && now instanceof Arr && !(isShort(old) && isShort(now))) {
            Matching<Value> items = new Matching<>(old.items(), now.items()).by(item -> "any");
            items.forEachRemoved(
                    (item, i) -> notes.removed(notes.wording().item(path, i) + ", which was " + brief(path, item)));
            items.differing().forEach(pair -> item(notes.wording().item(path, pair.index()), pair));
        } else if (!Values.same(old, now)) {
            String was = notes.wording().value(path, old);
            String is = notes.wording().value(path, now);
            int from = Math.max(0, Arrays.mismatch(was.toCharArray(), is.toCharArray()) - CONTEXT);
            notes.changed(path + " changed from " + excerpt(was, from) + " to " + excerpt(is, from));
        }
    }

    private void item(String path, Matching.Match<Value> pair) {
        if (pair.old() == null) {
            notes.added(notes.wording().member(path, brief(path, pair.now())));
        } else {
            compare(path, pair.old(), pair.now());
        }
    }

    private static boolean isPlainObject(Value value) {
        return value instanceof Obj && Formula.sourceOf(value) == null;
    }

    private static boolean isShort(Value list) {
        return list.items().size() < CONTEXT
                && list.items().stream().noneMatch(item -> item instanceof Obj || item instanceof Arr);
    }

    static String excerpt(String text, int from) {
        return text.length() <= LONGEST_VALUE ? text : Phrases.excerpt(text, from, LONGEST_VALUE);
    }
}

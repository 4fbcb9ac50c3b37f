package dev.tickwire.edit.diff;

import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The differences between any two JSON values, by path. Whatever has no better words ends up here. */
final class ValueDiff {
    private static final int LONGEST_VALUE = 80;
    private static final int CONTEXT = 20;

    private ValueDiff() {}

    /** Compares all members but those that the caller compares itself. */
    static void members(Notes notes, Obj before, Obj after, String... except) {
        members(notes, "", before, after, List.of(except));
    }

    /**
     * Compares one member in the caller's words if it has the usual form on both sides, and by path if it has not or
     * those words find nothing.
     */
    static void member(Notes notes, Obj before, Obj after, String key, Predicate<Value> usual, Runnable inWords) {
        if (before.has(key) == after.has(key) && before.get(key).equals(after.get(key))) {
            return;
        }
        boolean fits = Stream.of(before, after).allMatch(side -> !side.has(key) || usual.test(side.get(key)));
        if (!fits || !notes.found(inWords)) {
            member(notes, key, before, after, key);
        }
    }

    static boolean isObject(Value value) {
        return value instanceof Obj;
    }

    static boolean isListOfObjects(Value value) {
        return value instanceof Arr && value.items().stream().allMatch(ValueDiff::isObject);
    }

    /** A value that equals every other with the same content, whatever the order of their keys. */
    static Value sorted(Value value) {
        return Values.rewrite(value, part -> part instanceof Obj object ? Obj.of(new TreeMap<>(object.toMap())) : part);
    }

    /** Whether the keys that both have come in another order. */
    static boolean reordered(Obj before, Obj after) {
        return !before.keys().stream()
                .filter(after::has)
                .toList()
                .equals(after.keys().stream().filter(before::has).toList());
    }

    static String brief(Value value) {
        return excerpt(Json.inline(value), 0);
    }

    private static void members(Notes notes, String path, Obj before, Obj after, List<String> except) {
        Set<String> keys = new LinkedHashSet<>(before.keys());
        keys.addAll(after.keys());
        except.forEach(keys::remove);
        for (String key : keys) {
            member(notes, path.isEmpty() ? key : path + "." + key, before, after, key);
        }
    }

    private static void member(Notes notes, String path, Obj before, Obj after, String key) {
        Value old = before.get(key);
        Value now = after.get(key);
        if (!after.has(key)) {
            notes.removed(path + ", which was " + brief(old));
        } else if (!before.has(key)) {
            notes.added(path + " = " + brief(now));
        } else {
            compare(notes, path, old, now);
            if (orderCounts(key, now.asObj()) && reordered(old.asObj(), now.asObj())) {
                notes.changed(path + " come in another order");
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
            case "parents" -> new HashSet<>(members.toMap().values()).size() < members.size();
            case "variables" -> !Formula.isLiteral(members);
            default -> false;
        };
    }

    private static void compare(Notes notes, String path, Value before, Value after) {
        if (before.equals(after)) {
            return;
        }
        if (before instanceof Obj old && after instanceof Obj now && isPlain(old) && isPlain(now)) {
            members(notes, path, old, now, List.of());
        } else if (before instanceof Arr && after instanceof Arr && !(isShort(before) && isShort(after))) {
            items(notes, path, before.items(), after.items());
        } else if (!Values.same(before, after)) {
            String old = Json.inline(before);
            String now = Json.inline(after);
            int from = Math.max(0, Arrays.mismatch(old.toCharArray(), now.toCharArray()) - CONTEXT);
            notes.changed(path + " changed from " + excerpt(old, from) + " to " + excerpt(now, from));
        }
    }

    private static void items(Notes notes, String path, List<Value> before, List<Value> after) {
        Matching<Value> matching = new Matching<>(before, after).by(item -> "any");
        for (int old : matching.removed()) {
            notes.removed(path + "[" + old + "], which was " + brief(before.get(old)));
        }
        for (int now = 0; now < after.size(); now++) {
            if (matching.isNew(now)) {
                notes.added(path + "[" + now + "] = " + brief(after.get(now)));
            } else {
                compare(notes, path + "[" + now + "]", before.get(matching.partnerOf(now)), after.get(now));
            }
        }
    }

    private static boolean isPlain(Obj object) {
        return Formula.sourceOf(object) == null;
    }

    private static boolean isShort(Value list) {
        return list.items().size() < CONTEXT
                && list.items().stream().noneMatch(item -> item instanceof Obj || item instanceof Arr);
    }

    private static String excerpt(String text, int from) {
        return text.length() <= LONGEST_VALUE ? text : Phrases.excerpt(text, from, LONGEST_VALUE);
    }
}

package dev.tickwire.runtime.expr;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.ArrayList;
import java.util.List;

/** The functions that take lists and objects apart, or make changed copies of them. */
final class ListFunctions {
    static final List<Builtin> ALL = List.of(
            new Builtin(
                    "append(list, item)",
                    "The list with one more item at its end.",
                    (args, context) -> Operands.bounded(
                            Operands.list(args.get(0), "what is appended to").plus(args.get(1)))),
            new Builtin(
                    "remove(list, item, times?)",
                    "The list without the first such item, or without that many of them. For an object, it leaves out the field.",
                    ListFunctions::remove),
            new Builtin(
                    "contains(whole, part)",
                    "Whether a list has the item, or a text the part.",
                    (args, context) -> Value.of(indexOf(args.get(0), args.get(1)) >= 0)),
            new Builtin("countOf(list, item)", "How often the list has the item.", ListFunctions::countOf),
            new Builtin(
                    "indexOf(list, item)",
                    "Where a list first has the item, or a text the part, counting from 0; -1 if nowhere.",
                    (args, context) -> Value.of(indexOf(args.get(0), args.get(1)))),
            new Builtin(
                    "slice(list, from, to?)",
                    "The part of a list or text from one index up to, but without, another. A negative index counts from the end.",
                    ListFunctions::slice),
            new Builtin(
                    "with(listOrObject, key, value)",
                    "The list with the item at that index replaced, or the object with that field set.",
                    ListFunctions::with),
            new Builtin("keys(object)", "The names of an object's fields, as a list.", ListFunctions::keys),
            new Builtin(
                    "join(list, separator)",
                    "The items as one text, with the separator between them.",
                    ListFunctions::join));

    private ListFunctions() {}

    private static Value remove(List<Value> args, Context context) {
        if (args.get(0) instanceof Obj object) {
            return object.without(Values.display(args.get(1)));
        }
        double left = args.size() > 2 ? whole(args.get(2), "times") : 1;
        if (left < 0) {
            throw ScriptError.expected("times", "0 or more", args.get(2));
        }
        List<Value> kept = new ArrayList<>();
        for (Value item : Operands.list(args.get(0), "what is removed from").items()) {
            if (left > 0 && Values.same(item, args.get(1))) {
                left--;
            } else {
                kept.add(item);
            }
        }
        return new Arr(kept);
    }

    private static Value countOf(List<Value> args, Context context) {
        int count = 0;
        for (Value item : Operands.list(args.get(0), "what is searched").items()) {
            count += Values.same(item, args.get(1)) ? 1 : 0;
        }
        return Value.of(count);
    }

    private static int indexOf(Value whole, Value part) {
        if (whole instanceof Str text) {
            return text.value().indexOf(Values.display(part));
        }
        List<Value> items = Operands.list(whole, "what is searched").items();
        for (int i = 0; i < items.size(); i++) {
            if (Values.same(items.get(i), part)) {
                return i;
            }
        }
        return -1;
    }

    private static Value slice(List<Value> args, Context context) {
        String text = args.get(0).asText();
        int length = text != null
                ? text.length()
                : Operands.list(args.get(0), "what is sliced").items().size();
        int from = within(length, whole(args.get(1), "from"));
        int to = args.size() > 2 ? Math.max(from, within(length, whole(args.get(2), "to"))) : length;
        return text != null
                ? new Str(text.substring(from, to))
                : new Arr(args.get(0).items().subList(from, to));
    }

    private static int within(int length, double index) {
        return (int) Math.max(0, Math.min(length, index < 0 ? length + index : index));
    }

    private static Value with(List<Value> args, Context context) {
        if (args.get(0) instanceof Obj object) {
            return Operands.bounded(object.with(Values.display(args.get(1)), args.get(2)));
        }
        if (!(args.get(0) instanceof Arr list)) {
            throw ScriptError.expected("what is changed", "a list or an object", args.get(0));
        }
        double index = whole(args.get(1), "the index");
        if (index < 0 || index >= list.items().size()) {
            throw new ScriptError(
                    "a list of length " + list.items().size() + " has no index " + Values.display(args.get(1)));
        }
        return Operands.bounded(list.with((int) index, args.get(2)));
    }

    private static Value keys(List<Value> args, Context context) {
        if (args.get(0) instanceof Obj object) {
            return Arr.of(object.keys(), Str::new);
        }
        throw ScriptError.expected("what has keys", "an object", args.get(0));
    }

    private static Value join(List<Value> args, Context context) {
        List<Value> items = Operands.list(args.get(0), "what is joined").items();
        Str separator = new Str(Operands.text(args.get(1), "the separator"));
        Str text = new Str("");
        for (int i = 0; i < items.size(); i++) {
            text = Operands.boundedText((i > 0 ? text.plus(separator) : text).plus(Values.shown(items.get(i))));
        }
        return text;
    }

    private static double whole(Value value, String what) {
        double number = Operands.number(value, what);
        if (number != Math.floor(number)) {
            throw ScriptError.expected(what, "a whole number", value);
        }
        return number;
    }
}

package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;

/** What the engine's schemas allow at some place in a file. */
@FunctionalInterface
interface Schema {

    Schema ANY = at -> {};
    Schema TEXT = of(ValueType.TEXT, Str.class);
    Schema NUMBER = of(ValueType.NUMBER, Num.class);
    Schema BOOLEAN = of(ValueType.BOOLEAN, Bool.class);
    Schema LIST = of(ValueType.LIST, Arr.class);
    Schema OBJECT = of(ValueType.OBJECT, Obj.class);

    void check(Location at);

    static Schema listOf(Schema item) {
        return at -> {
            LIST.check(at);
            at.items().forEach(item::check);
        };
    }

    /** An object with any keys. */
    static Schema mapOf(Schema member) {
        return at -> {
            OBJECT.check(at);
            at.members().forEach(member::check);
        };
    }

    static Schema oneOf(String... choices) {
        return at -> {
            TEXT.check(at);
            if (at.value() instanceof Str text && !List.of(choices).contains(text.value())) {
                Mismatch.ofChoice(Code.WRONG_TYPE, at, quote(at.name()), List.of(choices), null);
            }
        };
    }

    private static Schema of(ValueType type, Class<? extends Value> kind) {
        return at -> {
            if (!kind.isInstance(at.value())) {
                Mismatch.ofType(Code.WRONG_TYPE, at, quote(at.name()), type, null, null);
            }
        };
    }
}

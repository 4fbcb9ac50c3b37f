package dev.tickwire.check;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.Spelling;
import java.util.List;

/** What the engine's schemas allow at some place in a file. */
@FunctionalInterface
interface Form {
    Form ANY = (site, found) -> {};
    Form TEXT = of(ValueType.TEXT, Str.class);
    Form NUMBER = of(ValueType.NUMBER, Num.class);
    Form BOOLEAN = of(ValueType.BOOLEAN, Bool.class);
    Form LIST = of(ValueType.LIST, Arr.class);
    Form OBJECT = of(ValueType.OBJECT, Obj.class);

    void check(Site site, List<Problem> found);

    static Form listOf(Form item) {
        return LIST.and((site, found) -> site.items().forEach(each -> item.check(each, found)));
    }

    /** An object with any keys. */
    static Form mapOf(Form member) {
        return OBJECT.and((site, found) -> site.members().forEach(each -> member.check(each, found)));
    }

    static Form oneOf(String... choices) {
        return TEXT.and((site, found) -> {
            if (site.value() instanceof Str text && !List.of(choices).contains(text.value())) {
                found.add(Mismatch.ofChoice(Code.WRONG_TYPE, site, Spelling.quote(site.name()), List.of(choices)));
            }
        });
    }

    /** Checks, and tells whether it found nothing. */
    default boolean passes(Site site, List<Problem> found) {
        int before = found.size();
        check(site, found);
        return found.size() == before;
    }

    default Form and(Form other) {
        return (site, found) -> {
            check(site, found);
            other.check(site, found);
        };
    }

    private static Form of(ValueType type, Class<? extends Value> kind) {
        return (site, found) -> {
            if (!kind.isInstance(site.value())) {
                found.add(Mismatch.ofType(Code.WRONG_TYPE, site, Spelling.quote(site.name()), type));
            }
        };
    }
}

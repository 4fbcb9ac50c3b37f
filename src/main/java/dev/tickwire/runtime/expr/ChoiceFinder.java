package dev.tickwire.runtime.expr;

import dev.tickwire.runtime.expr.Expression.Kind;
import dev.tickwire.runtime.expr.Expression.Mention;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows a parse, to find the texts that may be choices of a variable. Each part of the expression is known by its formula. */
final class ChoiceFinder {
    private final List<Mention> mentions;

    /** For a part that only reads a variable or the incoming value, how a text that it is compared with is mentioned. */
    private final Map<Formula, Mention> readers = new HashMap<>();

    /** The texts that a part may give, or as a list or object, holds. */
    private final Map<Formula, List<Token>> texts = new HashMap<>();

    private final Map<Formula, List<Token>> fields = new HashMap<>();

    /** @param mentions gets what is found */
    ChoiceFinder(List<Mention> mentions) {
        this.mentions = mentions;
    }

    Formula reading(Formula part, Kind kind, String variable) {
        readers.put(part, new Mention(kind, "", 0, 0, variable));
        return part;
    }

    Formula text(Formula part, Token text) {
        texts.put(part, List.of(text));
        return part;
    }

    /** A part that gives or holds what others give. */
    Formula anyOf(Formula part, Collection<Formula> others) {
        List<Token> all = new ArrayList<>();
        others.forEach(other -> all.addAll(texts.getOrDefault(other, List.of())));
        texts.put(part, all);
        return part;
    }

    Formula withFields(Formula object, List<Token> names) {
        fields.put(object, names);
        return object;
    }

    void compared(Formula a, Formula b) {
        mention(readers.get(a), texts.get(b));
        mention(readers.get(b), texts.get(a));
    }

    /** As in {@code {calm: 1, angry: 3}[vars.mood]}. */
    void lookedUp(Formula owner, Formula key) {
        mention(readers.get(key), fields.get(owner));
    }

    void finish(Formula whole) {
        mention(new Mention(Kind.RESULT, "", 0, 0), texts.get(whole));
    }

    private void mention(@Nullable Mention like, @Nullable List<Token> found) {
        if (like != null && found != null) {
            found.forEach(text ->
                    mentions.add(new Mention(like.kind(), text.text(), text.start(), text.end(), like.variable())));
        }
    }
}

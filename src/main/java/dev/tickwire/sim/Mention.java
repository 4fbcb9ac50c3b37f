package dev.tickwire.sim;

import dev.tickwire.runtime.types.KeyNames;
import org.jspecify.annotations.Nullable;

/**
 * A name that a step or an expectation uses.
 *
 * @param entity the entity that should have it; null for any, or for a variable, the level
 * @param node for a pin, the node that should have it
 */
public record Mention(
        NameKind kind,
        String text,
        @Nullable String entity,
        @Nullable String node) {

    public Mention {
        text = kind == NameKind.KEY ? KeyNames.canonical(text) : text;
    }

    public static Mention of(NameKind kind, String text) {
        return new Mention(kind, text, null, null);
    }
}

package dev.tickwire.edit;

import dev.tickwire.model.Value;
import org.jspecify.annotations.Nullable;

/** The merge conflicts of a document's two files. Each part is null if its file has none. */
public record Unresolved(@Nullable Rivals content, @Nullable Rivals layout) {
    public static final Unresolved NONE = new Unresolved(null, null);

    /**
     * The two versions that a file with conflict markers stands for.
     *
     * @param shown what the document held when they were worked out. Any edit since then belongs to both.
     * @param text the file's text, if they are still as it has them
     */
    public record Rivals(
            Value shown, Value mine, Value theirs, @Nullable String text) {}
}

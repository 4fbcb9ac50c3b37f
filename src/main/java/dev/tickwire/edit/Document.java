package dev.tickwire.edit;

import dev.tickwire.model.Content;
import dev.tickwire.model.Project;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a user edits in one file: the engine's JSON, and how its graphs look.
 *
 * @param unresolved the merge conflicts in which the user has yet to choose
 * @param intent what the edit under way has renamed and moved so far. It travels with the document, so edits can be put
 *     together in any way; {@link History} then takes it off. Equality ignores it.
 */
public record Document(Content content, Layout layout, Unresolved unresolved, Intent intent) {

    public Document(Content content, Layout layout) {
        this(content, layout, Unresolved.NONE, Intent.NONE);
    }

    public static Document of(Content content) {
        return new Document(content, Layout.EMPTY);
    }

    public Document withContent(Content changed) {
        return new Document(changed, layout, unresolved, intent);
    }

    /** See {@link Content#within}. */
    public Document within(Project project) {
        return withContent(content.within(project));
    }

    public Document withLayout(Layout changed) {
        return new Document(content, changed, unresolved, intent);
    }

    /** Whether one of its files had conflict markers, and the user may have yet to choose. */
    public boolean isInMidMerge() {
        return !unresolved.equals(Unresolved.NONE);
    }

    public Document withUnresolved(Unresolved changed) {
        return new Document(content, layout, changed, intent);
    }

    public Document noting(Move move) {
        return new Document(content, layout, unresolved, intent.then(move));
    }

    /** The same without what was noted. */
    public Document unnoted() {
        return new Document(content, layout, unresolved, Intent.NONE);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document that
                && content.equals(that.content)
                && layout.equals(that.layout)
                && unresolved.equals(that.unresolved);
    }

    @Override
    public int hashCode() {
        return Objects.hash(content, layout);
    }
}

package dev.tickwire.edit.merge;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Unresolved;
import dev.tickwire.edit.Unresolved.Rivals;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists a document's merge conflicts, and settles them. */
public final class Choosing {
    private Choosing() {}

    /** Those of the level, then those of its layout. */
    public static List<Conflict> conflicts(Document document) {
        return Stream.of(ofContent(document), ofLayout(document))
                .filter(Objects::nonNull)
                .flatMap(rivalry -> rivalry.conflicts().stream())
                .toList();
    }

    public static Edit side(Collection<Conflict> conflicts, boolean takesTheirs) {
        ListMultimap<String, Conflict> bySubject = Multimaps.index(conflicts, Conflict::subject);
        Predicate<Conflict> which =
                conflict -> bySubject.get(conflict.subject()).stream().anyMatch(conflict::isLike);
        return document -> {
            Rivals content = chosen(ofContent(document), which, takesTheirs);
            Rivals layout = chosen(ofLayout(document), which, takesTheirs);
            Document chosen = content == null
                    ? document
                    : document.withContent(
                            document.content() instanceof Level level
                                    ? level.withJson(content.shown().asObj())
                                    : new Blueprint(content.shown().asObj()));
            return (layout == null ? chosen : chosen.withLayout(LayoutFormat.read(layout.shown())))
                    .withUnresolved(new Unresolved(unlessSettled(content), unlessSettled(layout)));
        };
    }

    private static @Nullable Rivals chosen(@Nullable Rivalry rivalry, Predicate<Conflict> which, boolean takesTheirs) {
        if (rivalry == null) {
            return null;
        }
        Rivalry left = rivalry.choosing(which, takesTheirs);
        return (left.conflicts().isEmpty() ? new Rivalry(left.rule(), left.mine(), left.mine()) : left).rivals(null);
    }

    private static @Nullable Rivals unlessSettled(@Nullable Rivals rivals) {
        return rivals == null || rivals.mine().equals(rivals.theirs()) ? null : rivals;
    }

    private static @Nullable Rivalry ofContent(Document document) {
        Rivals rivals = document.unresolved().content();
        return rivals == null
                ? null
                : Rivalry.of(
                        MergeRule.of(document.content()),
                        rivals,
                        document.content().json());
    }

    private static @Nullable Rivalry ofLayout(Document document) {
        Rivals rivals = document.unresolved().layout();
        return rivals == null ? null : Rivalry.of(MergeRule.OWN_FORMAT, rivals, LayoutFormat.toJson(document.layout()));
    }
}

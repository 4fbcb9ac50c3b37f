package dev.tickwire.edit.merge;

import dev.tickwire.edit.names.Name;
import dev.tickwire.model.Content;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Two versions of a file, merged.
 *
 * @param mine the result with our side of each conflict
 * @param theirs the result with their side of each; equal to {@code mine} if there is none
 * @param notes what was changed so that both sides' work fits together, in sentences
 */
public record Merge(Value mine, Value theirs, List<Conflict> conflicts, List<String> notes) {
    /** @param versions whose base is null if both sides have added the file */
    public static Merge of(MergeRule rule, Sides<@Nullable Value> versions, Catalog catalog) {
        List<String> notes = new ArrayList<>();
        NameClashes clashes = new NameClashes(catalog, notes::add);
        Sides<@Nullable Value> ready = Sides.ofNullable(
                versions.base(),
                versions.ours(),
                rule == MergeRule.GRAPH ? versions.theirs() : clashes.partedBlueprints(rule, versions));
        Set<Name> needed = Set.of();
        if (versions.base() != null && (rule == MergeRule.LEVEL || rule == MergeRule.GRAPH)) {
            Sides<Content> contents =
                    ready.map(json -> Objects.requireNonNull(rule.contentOf(Objects.requireNonNull(json))));
            Content parted = clashes.parted(contents);
            SharedNames names = new SharedNames(new Sides<>(contents.base(), contents.ours(), parted), catalog);
            ready = names.versions().map(Content::json);
            needed = names.needed();
        }
        Merger preferringOurs = new Merger(conflict -> false, true, new Reliance(needed));
        Value mine = preferringOurs.file(rule, ready);
        List<Conflict> conflicts = preferringOurs.conflicts();
        Value theirs =
                conflicts.isEmpty() ? mine : new Merger(conflict -> true, true, new Reliance(needed)).file(rule, ready);
        return new Merge(mine, theirs, conflicts, List.copyOf(notes));
    }
}

package dev.tickwire.files.merge;

import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.edit.merge.Merge;
import dev.tickwire.edit.merge.MergeRule;
import dev.tickwire.edit.merge.Rivalry;
import dev.tickwire.edit.merge.Sides;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Formatting;
import dev.tickwire.json.JsonException;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.MarkedText;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The merge of three files.
 *
 * @param text the result, with markers around each conflict
 * @param notes what the user should know of it, in sentences
 */
public record FileMerge(String text, List<Conflict> conflicts, List<String> notes) {
    /**
     * Reads the files, and writes nothing.
     *
     * @param name where the result will live, which tells the game's types; the files themselves may have any names
     * @throws FileProblem if a version is not JSON, is not one of our files, or is of another kind than the rest
     */
    public static FileMerge of(Sides<Path> files, Path name) {
        Sides<String> texts = files.map(JsonFiles::text);
        if (texts.ours().equals(texts.base())) {
            return new FileMerge(texts.theirs(), List.of(), List.of());
        }
        if (texts.theirs().equals(texts.base()) || texts.theirs().equals(texts.ours())) {
            return new FileMerge(texts.ours(), List.of(), List.of());
        }
        JsonSource ours = parse(texts.ours(), name, "our version");
        JsonSource theirs = parse(texts.theirs(), name, "their version");
        JsonSource base =
                texts.base().replace('\uFEFF', ' ').isBlank() ? null : parse(texts.base(), name, "the common ancestor");
        Sides<@Nullable Value> values =
                Sides.ofNullable(base == null ? null : base.value(), ours.value(), theirs.value());
        // An empty object can be the start of several kinds of file.
        List<@Nullable MergeRule> rules = values.present()
                .filter(json -> !json.equals(Obj.EMPTY))
                .map(MergeRule::ofFile)
                .distinct()
                .toList();
        MergeRule rule = rules.isEmpty() ? MergeRule.OWN_FORMAT : rules.get(0);
        if (rule == null || rules.size() > 1) {
            throw new FileProblem(
                    name,
                    rules.size() > 1
                            ? "cannot be merged by meaning, as its versions are not all one kind of file"
                            : "is not merged by meaning, as it is not one of Tickwire's files");
        }
        Catalog catalog = catalogFor(name);
        Merge merge = Merge.of(rule, values, catalog);
        Formatting formatting = new Formatting(base == null ? theirs : base, ours, theirs);
        if (merge.conflicts().isEmpty() && rule != MergeRule.OWN_FORMAT) {
            merge = checked(merge, rule, ours.value(), theirs.value(), catalog, FileNames.stem(name));
        }
        String mine = formatting.textOf(merge.mine());
        return new FileMerge(
                merge.conflicts().isEmpty() ? mine : MarkedText.write(mine, formatting.textOf(merge.theirs())),
                merge.conflicts(),
                merge.notes());
    }

    /** Only the checks know a node's pins, so it is they that find a new link to a pin which has gone. That is a conflict. */
    private static Merge checked(
            Merge clean, MergeRule rule, Value ours, Value theirs, Catalog catalog, String levelName) {
        Function<Value, Content> contentOf = json -> Objects.requireNonNull(rule.contentOf(json));
        NewErrors errors = NewErrors.of(
                contentOf.apply(clean.mine()),
                List.of(contentOf.apply(ours), contentOf.apply(theirs)),
                catalog,
                levelName);
        Rivalry left = new Rivalry(
                rule, errors.withoutDeadLinks(contentOf.apply(ours)), errors.withoutDeadLinks(contentOf.apply(theirs)));
        List<Conflict> conflicts = left.conflicts();
        return new Merge(
                conflicts.isEmpty() ? clean.mine() : left.mine(),
                conflicts.isEmpty() ? clean.mine() : left.theirs(),
                conflicts,
                Stream.concat(clean.notes().stream(), errors.notes().stream()).toList());
    }

    private static JsonSource parse(String text, Path name, String version) {
        try {
            return JsonSource.parse(text);
        } catch (JsonException fault) {
            throw new FileProblem(
                    name, "cannot be merged by meaning, as " + version + " is not JSON: " + fault.getMessage());
        }
    }

    private static Catalog catalogFor(Path name) {
        try {
            return TypesFile.catalogFor(name);
        } catch (FileProblem perhapsInMidMerge) {
            return Catalog.standard();
        }
    }
}

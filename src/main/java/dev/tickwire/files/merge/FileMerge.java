package dev.tickwire.files.merge;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.edit.merge.Merge;
import dev.tickwire.edit.merge.MergeRule;
import dev.tickwire.edit.merge.Sides;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Formatting;
import dev.tickwire.json.JsonException;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.MarkedText;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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
                    name, "cannot be merged by meaning, as its versions are not all one kind of Tickwire's files");
        }
        Catalog catalog = catalogFor(name);
        Merge merge = Merge.of(rule, values, catalog);
        Formatting formatting = new Formatting(base == null ? theirs : base, ours, theirs);
        if (!merge.conflicts().isEmpty()) {
            return new FileMerge(
                    MarkedText.write(formatting.textOf(merge.mine()), formatting.textOf(merge.theirs())),
                    merge.conflicts(),
                    merge.notes());
        }
        List<String> notes = new ArrayList<>(merge.notes());
        if (rule != MergeRule.OWN_FORMAT) {
            notes.addAll(newErrors(
                    rule, merge.mine(), List.of(ours.value(), theirs.value()), catalog, FileNames.stem(name)));
        }
        return new FileMerge(formatting.textOf(merge.mine()), List.of(), notes);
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

    /** Two sound changes can be wrong together, as when each adds half of an endless loop. */
    private static List<String> newErrors(
            MergeRule rule, Value merged, List<Value> sides, Catalog catalog, String levelName) {
        Function<Value, List<String>> errorsOf =
                json -> Checker.check(Objects.requireNonNull(rule.contentOf(json)), catalog, levelName).stream()
                        .filter(Problem::isError)
                        .map(error -> "The merged file has an error that neither side has. " + error.message())
                        .toList();
        Set<String> errors = new LinkedHashSet<>(errorsOf.apply(merged));
        for (int side = 0; side < sides.size() && !errors.isEmpty(); side++) {
            errorsOf.apply(sides.get(side)).forEach(errors::remove);
        }
        return List.copyOf(errors);
    }
}

package dev.tickwire.files;

import dev.tickwire.edit.Unresolved.Rivals;
import dev.tickwire.edit.merge.MergeRule;
import dev.tickwire.edit.merge.Rivalry;
import dev.tickwire.json.Formatting;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.MarkedText;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Value;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A file as the window reads it, which may have conflict markers.
 *
 * @param source the text of what is shown, which has none
 * @param rivals null if the file has none either
 */
record MarkedFile(JsonSource source, @Nullable Rivals rivals) {
    /**
     * @param format gives a version as it is to be compared, or throws a {@link FormatException}
     * @throws FileProblem if the file, or either of its versions, cannot be used
     */
    static MarkedFile read(Path path, Function<Value, MergeRule> ruleOf, UnaryOperator<Value> format) {
        return JsonFiles.parse(path, text -> {
            MarkedText marked = MarkedText.parse(text);
            if (marked.mine().text().length() == text.length()) {
                return new MarkedFile(marked.mine(), null);
            }
            try {
                Rivalry rivalry = new Rivalry(
                        ruleOf.apply(marked.mine().value()),
                        format.apply(marked.mine().value()),
                        format.apply(marked.theirs().value()));
                Rivals rivals = rivalry.rivals(text);
                String shown = new Formatting(marked.mine(), marked.mine(), marked.theirs()).textOf(rivals.shown());
                return new MarkedFile(JsonSource.parse(shown), rivals);
            } catch (FormatException unusable) {
                throw new FileProblem(
                        path,
                        "has merge conflict markers, and one side of them cannot be used: " + unusable.getMessage());
            }
        });
    }

    /** As the file has it. */
    String text() {
        return rivals == null ? source.text() : Objects.requireNonNull(rivals.text());
    }

    /**
     * The text to save, with markers around the conflicts that are left.
     *
     * @param plain gives the text of a version
     */
    static String textOf(Value now, @Nullable Rivals rivals, MergeRule rule, Function<Value, String> plain) {
        Rivalry rivalry = rivals == null ? null : Rivalry.of(rule, rivals, now);
        if (rivals == null || rivalry == null || rivalry.conflicts().isEmpty()) {
            return plain.apply(rivalry == null ? now : rivalry.mine());
        }
        return rivals.text() != null && now.equals(rivals.shown())
                ? rivals.text()
                : MarkedText.write(plain.apply(rivalry.mine()), plain.apply(rivalry.theirs()));
    }
}

package dev.tickwire.files.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.cli.Invocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What {@code tickwire merge} made of three texts, in files named as git names them. */
record Merged(int status, String text, String said) {
    private static final Pattern HUNK = Pattern.compile("(?ms)^<{7} ours\\R(.*?)^={7}\\R(.*?)^>{7} theirs\\R");

    static Merged of(Path folder, String base, String ours, String theirs) {
        try {
            Path result = Files.writeString(folder.resolve(".merge_file_b"), ours);
            Invocation merge = Invocation.of(
                    "merge",
                    Files.writeString(folder.resolve(".merge_file_a"), base),
                    result,
                    Files.writeString(folder.resolve(".merge_file_c"), theirs));
            return new Merged(merge.status(), Files.readString(result), merge.err());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text, which must have merged without a conflict. */
    String clean() {
        assertThat(status).as(said).isZero();
        return text;
    }

    int hunks() {
        return (int) HUNK.matcher(text).results().count();
    }

    /** The text with a side chosen for each pair of markers in turn, as in a text editor. */
    String choosing(java.util.function.BooleanSupplier theirs) {
        return HUNK.matcher(text)
                .replaceAll(hunk -> Matcher.quoteReplacement(hunk.group(theirs.getAsBoolean() ? 2 : 1)));
    }

    String mine() {
        return choosing(() -> false);
    }

    String theirs() {
        return choosing(() -> true);
    }

    /** What stands between the markers. */
    String marked() {
        return HUNK.matcher(text)
                .results()
                .map(hunk -> hunk.group(1) + hunk.group(2))
                .collect(Collectors.joining());
    }
}

package dev.tickwire.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
    private static final Pattern FENCED = Pattern.compile("(?ms)^\\s*```.*?^\\s*```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRelativeLinkAndAnchorResolves(Path page) throws IOException {
        assertThat(brokenLinks(page)).as("broken links of %s", page).isEmpty();
    }

    @Test
    void aMissingFileOrHeadingIsFoundAndCodeIsPassedOver(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("other.md"), "## The game's `side`\n");
        Path page = Files.writeString(folder.resolve("page.md"), """
                # Top
                [a](other.md#the-games-side) [b](#top) [c](https://example.org) ![d](gone.png) [e](other.md#top) [f](#comment)
                ```sh
                # comment
                [g](in-code.md)
                ```
                """);
        assertThat(brokenLinks(page)).containsExactly("gone.png", "other.md#top", "#comment");
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link : matches(RELATIVE_LINK, page).toList()) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!Files.exists(target)
                    || (parts.length == 2
                            && matches(HEADING, target).map(LinksTest::anchor).noneMatch(parts[1]::equals))) {
                broken.add(link);
            }
        }
        return broken;
    }

    private static Stream<String> matches(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(FENCED.matcher(Files.readString(page)).replaceAll(""))
                .results()
                .map(match -> match.group(1));
    }

    /** As GitHub makes it. */
    private static String anchor(String heading) {
        return heading.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }
}

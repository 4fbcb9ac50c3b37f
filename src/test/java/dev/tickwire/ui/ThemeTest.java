package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.CssParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemeTest {
    static final Path UNUSED = Path.of("src/dist/unused-styles.txt");

    private record Styled(String selector, List<String> properties) {}

    static Predicate<String> unusedClasses() throws IOException {
        return Pattern.compile(
                        Files.readString(UNUSED).replaceAll("#.*", "").strip().replaceAll("\\s+", "|"))
                .asMatchPredicate();
    }

    private static List<Styled> rulesOf(String resource) throws IOException {
        return new CssParser()
                .parse(Views.resource(resource)).getRules().stream()
                        .flatMap(rule -> rule.getSelectors().stream()
                                .map(selector -> new Styled(
                                        selector.toString(),
                                        rule.getDeclarations().stream()
                                                .map(each -> each.getProperty())
                                                .toList())))
                        .toList();
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void theBuildTakesOutTheRulesForUnusedClassesAndNoOthers(Theme theme) throws IOException {
        String name = "primer-" + theme.id() + ".css";
        Predicate<String> unused = unusedClasses();
        List<Styled> whole = rulesOf("/atlantafx/base/theme/" + name);

        assertThat(rulesOf("/styles/" + name))
                .hasSizeBetween(whole.size() / 3, whole.size() * 2 / 3)
                .isEqualTo(whole.stream()
                        .filter(rule ->
                                Stream.of(rule.selector.split("[^\\w-]+")).noneMatch(unused))
                        .toList());
    }
}

package dev.tickwire.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PhrasesTest {
    @Test
    void onlyOneIsSingular() {
        assertThat(Stream.of(0, 1, 2).map(number -> Phrases.count(number, "node")))
                .containsExactly("0 nodes", "1 node", "2 nodes");
        assertThat(Phrases.count(2, "entity", "entities")).isEqualTo("2 entities");
    }

    @Test
    void aListSaysSoOnlyIfItLeavesSomethingOut() {
        List<String> names = List.of("a", "b", "c");
        assertThat(Phrases.list(names, 3)).isEqualTo("a, b, c");
        assertThat(Phrases.list(names, 1)).isEqualTo("a and 2 more");
        assertThat(Phrases.openList(names, 3)).isEqualTo("a, b, c");
        assertThat(Phrases.openList(names, 2)).isEqualTo("a, b, …");
    }

    @Test
    void anExcerptMarksEachSideThatIsCut() {
        assertThat(Phrases.shortened("abc", 3)).isEqualTo("abc");
        assertThat(Phrases.shortened("abcd", 3)).isEqualTo("abc…");
        assertThat(Phrases.excerpt("abcd", 1, 2)).isEqualTo("…bc…");
    }

    @Test
    void noCutSplitsAnEmoji() {
        for (int start = 0; start < 8; start++) {
            for (int longest = 0; longest < 8; longest++) {
                assertThat(Phrases.excerpt("a🚪🚪b🚪", start, longest)).matches("[…ab🚪]*");
            }
        }
        assertThat(Values.describe(new Str("x" + "🚪".repeat(30)))).isEqualTo("the text \"x" + "🚪".repeat(19) + "…\"");
    }

    @Test
    void emptyTextHasNoCapital() {
        assertThat(Phrases.capitalised("")).isEmpty();
        assertThat(Phrases.capitalised("radius")).isEqualTo("Radius");
    }
}

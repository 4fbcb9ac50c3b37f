package dev.tickwire.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzyTest {
    private static final List<String> NAMES =
            List.of("SetVelocity", "SetVariable", "Sequence", "EmitTo", "Emit", "Remainder", "OnEvent");

    private static List<String> found(String query) {
        return Fuzzy.rank(query, NAMES, name -> name);
    }

    @Test
    void aWholeNameComesBeforeLongerOnesAndThoseBeforeScatteredLetters() {
        assertThat(found("emi")).containsExactly("Emit", "EmitTo", "Remainder");
    }

    @Test
    void beginningsOfWordsFindANameWithOrWithoutSpaces() {
        assertThat(found("set var")).containsExactly("SetVariable");
        assertThat(found("svar")).containsExactly("SetVariable");
        assertThat(found("EVENT")).containsExactly("OnEvent");
    }

    @Test
    void aBlankQueryKeepsEverythingInOrder() {
        assertThat(found("  ")).isEqualTo(NAMES);
    }

    @Test
    void descriptionsAreSearchedAfterNames() {
        assertThat(Fuzzy.rank(
                        "wait",
                        List.of("Delay", "Log", "WaitAll"),
                        name -> name,
                        name -> name.equals("Delay") ? "Waits a while." : ""))
                .containsExactly("WaitAll", "Delay");
    }
}

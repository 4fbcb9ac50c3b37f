package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

class ActionTest {
    @Test
    void noTwoActionsShareAKey() {
        assertThat(Stream.of(Action.values())
                        .flatMap(action -> action.keys().stream())
                        .map(key -> key.getName().replace("Shortcut", "Ctrl")))
                .doesNotHaveDuplicates();
    }

    @Test
    void noFirstShortcutNeedsAPunctuationKey() {
        for (Action action : Action.values()) {
            action.keys().stream()
                    .findFirst()
                    .ifPresent(key ->
                            assertThat(isOnEveryLayout(key)).as(action.name()).isTrue());
        }
    }

    private static boolean isOnEveryLayout(KeyCombination key) {
        KeyCode code = ((KeyCodeCombination) key).getCode();
        return code.isLetterKey()
                || code.isDigitKey()
                || code.isFunctionKey()
                || code.isNavigationKey()
                || code.isWhitespaceKey()
                || code == KeyCode.DELETE;
    }
}

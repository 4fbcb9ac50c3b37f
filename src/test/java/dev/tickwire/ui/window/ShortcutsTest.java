package dev.tickwire.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.MenuCommand;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

class ShortcutsTest {
    @Test
    void noTwoActionsShareAKey() {
        assertThat(commands()
                        .flatMap(action -> action.keys().stream())
                        .map(key -> key.getName().replace("Shortcut", "Ctrl")))
                .doesNotHaveDuplicates();
    }

    @Test
    void noFirstShortcutNeedsAPunctuationKey() {
        for (MenuCommand action : commands().toList()) {
            action.keys().stream()
                    .findFirst()
                    .ifPresent(key ->
                            assertThat(isOnEveryLayout(key)).as(action.label()).isTrue());
        }
    }

    private static Stream<MenuCommand> commands() {
        return Stream.concat(Stream.of(Action.values()), Panels.ALL.stream().map(Panels.Entry::panel));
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

package dev.tickwire.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.MenuCommand;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortcutsTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noTwoActionsShareAKey(boolean mac) {
        assertThat(keysOn(mac)).doesNotHaveDuplicates();
    }

    @Test
    void noKeyOnAMacIsTheSystemsAndItsKeyForMinimisingMinimises() {
        assertThat(keysOn(true))
                .doesNotContainAnyElementsOf(Stream.of(("F11 Shift+F11 Meta+Q Meta+Shift+Q Meta+H Meta+Alt+H Meta+Alt+M"
                                        + " Meta+Alt+D Meta+Tab Meta+Space Ctrl+Space Meta+F5 Meta+Shift+3 Meta+Shift+4"
                                        + " Meta+Shift+5 Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down")
                                .split(" "))
                        .map(KeyCombination::valueOf)
                        .toList());
        assertThat(Action.MINIMISE.keysOn(true)).containsExactly(KeyCombination.valueOf("Shortcut+M"));
    }

    @Test
    void onlyQuitWhichMacOsDoesItselfLosesItsKeyThere() {
        assertThat(Stream.of(Action.values()))
                .filteredOn(action ->
                        action.keysOn(true).isEmpty() && !action.keysOn(false).isEmpty())
                .containsExactly(Action.QUIT);
    }

    private static List<KeyCombination> keysOn(boolean mac) {
        return commands()
                .flatMap(command -> (command instanceof Action action ? action.keysOn(mac) : command.keys()).stream())
                .map(key -> KeyCombination.valueOf(key.getName().replace("Shortcut", mac ? "Meta" : "Ctrl")))
                .toList();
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

package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.files.UserFolders.Usual;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFoldersTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, '', me/.config/tickwire, me/.local/share/tickwire",
        "Linux, set, set-config/tickwire, set-data/tickwire",
        "FreeBSD, '', me/.config/tickwire, me/.local/share/tickwire",
        "Mac OS X, set, me/Library/Application Support/dev.Tickwire, me/Library/Application Support/dev.Tickwire",
        "Windows 11, set, set-roaming/Tickwire/config, set-local/Tickwire/data",
        "Windows 11, '', me/AppData/Roaming/Tickwire/config, me/AppData/Local/Tickwire/data"
    })
    void theyAreWhereTheManualSaysAndTheLastReleaseHadThem(String system, String variables, Path config, Path data) {
        Map<String, String> environment = variables.isEmpty()
                ? Map.of("XDG_CONFIG_HOME", "")
                : Map.of(
                        "XDG_CONFIG_HOME",
                        "set-config",
                        "XDG_DATA_HOME",
                        "set-data",
                        "APPDATA",
                        "set-roaming",
                        "LOCALAPPDATA",
                        "set-local");

        assertThat(Usual.on(OperatingSystem.named(system), environment, Path.of("me")))
                .isEqualTo(new Usual(config, data));
    }

    @Test
    void whatLayInAStrayFolderIsAdoptedAndReplacesNothing(@TempDir Path root) {
        Path stray = root.resolve("null/Tickwire");
        Usual usual = new Usual(root.resolve("roaming"), root.resolve("local"));
        AtomicWrite.write(stray.resolve("config/preferences.json"), "older");
        AtomicWrite.write(stray.resolve("config/debugging/a.json"), "watches");
        AtomicWrite.write(stray.resolve("data/recovery/b.json"), "unsaved");
        AtomicWrite.write(usual.config().resolve("preferences.json"), "newer");

        StrayFolder.adopt(stray, usual);

        assertThat(usual.config().resolve("preferences.json")).hasContent("newer");
        assertThat(usual.config().resolve("debugging/a.json")).hasContent("watches");
        assertThat(usual.data().resolve("recovery/b.json")).hasContent("unsaved");
        assertThat(stray.resolve("data/recovery")).isEmptyDirectory();
    }
}

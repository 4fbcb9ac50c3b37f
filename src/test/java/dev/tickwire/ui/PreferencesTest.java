package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedFileCountsAsEmptyAndIsReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("preferences.json"), "{\"theme\": ");
        Preferences preferences = new Preferences(file);
        preferences.put("theme", "light");
        preferences.flush();
        assertThat(new Preferences(file).get("theme", String.class, "")).isEqualTo("light");
    }

    record Size(double width, boolean maximized) {}

    @Test
    void whatIsUnknownOrUnusableHarmsNoOtherKeyAndStaysInTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("preferences.json"), """
                {"window": {"width": 1280, "maximized": true}, "theme": 7, "later": {"a": [1]}}""");
        Preferences preferences = new Preferences(file);
        assertThat(preferences.get("window", Size.class, null)).isEqualTo(new Size(1280, true));
        assertThat(preferences.get("theme", String.class, "dark")).isEqualTo("dark");
        preferences.put("window", new Size(900, false));
        preferences.flush();
        assertThat(file).content().contains("\"width\": 900", "\"later\": { \"a\": [1] }");
    }

    @Test
    void twoRunningProgramsKeepEachOthersRecentFilesLatestFirstWithoutThoseThatAreGone() throws IOException {
        Path file = folder.resolve("new folder/preferences.json");
        Preferences one = new Preferences(file);
        Preferences other = new Preferences(file);
        Path first = Files.createFile(folder.resolve("a.json"));
        Path second = Files.createFile(folder.resolve("b.json"));
        one.addRecentFile(first);
        other.addRecentFile(second);
        one.addRecentFile(folder.resolve("gone.json"));
        one.addRecentFile(first);
        one.flush();
        assertThat(one.recentFiles()).containsExactly(first, second);
    }

    @Test
    void theLatestValueIsReadBackWhileEarlierOnesAreStillBeingWritten() {
        Path file = folder.resolve("preferences.json");
        Preferences preferences = new Preferences(file);
        Random random = new Random(1);
        Map<String, String> expected = new HashMap<>();
        for (int step = 0; step < 50; step++) {
            String key = "k" + random.nextInt(4);
            expected.put(key, "v" + step);
            preferences.put(key, "v" + step);
            expected.forEach((each, value) ->
                    assertThat(preferences.get(each, String.class, "")).isEqualTo(value));
        }
        preferences.flush();
        Preferences later = new Preferences(file);
        expected.forEach(
                (each, value) -> assertThat(later.get(each, String.class, "")).isEqualTo(value));
    }
}

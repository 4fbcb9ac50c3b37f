package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedFileCountsAsEmptyAndIsReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("preferences.json"), "{\"theme\": ");
        new Preferences(file).put("theme", "light");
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
        assertThat(one.recentFiles()).containsExactly(first, second);
    }
}

package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Str;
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
        new Preferences(file).put("theme", new Str("light"));
        assertThat(new Preferences(file).get("theme")).isEqualTo(new Str("light"));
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

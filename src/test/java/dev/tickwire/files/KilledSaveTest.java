package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves in a real process that is killed, or whose disk fills, part of the way through. */
@Timeout(180)
class KilledSaveTest {
    private static final int LONG_NAME = 2_000_000;

    @TempDir
    Path folder;

    /** Saves two versions of a level in turn, for ever. */
    static final class EndlessSaver {
        public static void main(String[] args) {
            DocumentFile file = DocumentFile.open(Path.of(args[0]));
            for (int turn = 0; ; turn++) {
                file = file.save(version(turn % 2 == 0 ? "b" : "a"));
            }
        }
    }

    private static Document version(String letter) {
        return Document.of(Level.EMPTY.withEntities(List.of(Entity.of("Thing").withName(letter.repeat(LONG_NAME)))));
    }

    private Path firstVersion() {
        return DocumentFile.at(folder.resolve("level.json")).save(version("a")).path();
    }

    private boolean hasDraft() {
        return folder.toFile().list().length > 1;
    }

    @Test
    void aProcessKilledInMidSaveLeavesTheFileWhollyOldOrWhollyNew() throws Exception {
        Path level = firstVersion();
        // The draft that stays behind proves that the kill fell inside a save.
        while (!hasDraft()) {
            Process saver = ChildJvm.start(ChildJvm.command("128m", EndlessSaver.class, level));
            try {
                while (!hasDraft()) {
                    assertThat(saver.isAlive()).isTrue();
                    Thread.sleep(1);
                }
            } finally {
                saver.destroyForcibly().waitFor();
            }
            assertThat(List.of(version("a"), version("b"))
                            .contains(DocumentFile.open(level).document()))
                    .isTrue();
        }
        AtomicWrite.sweep(level);
        assertThat(folder.toFile().list()).containsExactly("level.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void runningOutOfRoomLeavesTheOldFileWholeAndSaysWhy() throws Exception {
        Path level = firstVersion();
        Fingerprint before = Fingerprint.of(level);
        List<String> limited = new ArrayList<>(List.of("sh", "-c", "ulimit -f 64 && exec \"$@\"", "sh"));
        limited.addAll(ChildJvm.command("128m", EndlessSaver.class, level));
        String output = new String(ChildJvm.start(limited).getInputStream().readAllBytes(), UTF_8);
        assertThat(output).contains("level.json: cannot be written: ");
        assertThat(Fingerprint.of(level)).isEqualTo(before);
        assertThat(folder.toFile().list()).containsExactly("level.json");
    }
}

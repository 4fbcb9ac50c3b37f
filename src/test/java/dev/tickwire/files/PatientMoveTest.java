package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatientMoveTest {
    @TempDir
    Path folder;

    private int tries;

    /** Refuses at first, as Windows does while the target is open. */
    private void save(Path level, int refusals) throws IOException {
        Path draft = Files.writeString(folder.resolve("draft"), "new");
        PatientMove.insist(
                () -> {
                    if (tries++ < refusals) {
                        throw new AccessDeniedException(level.toString());
                    }
                    Files.move(draft, level, StandardCopyOption.REPLACE_EXISTING);
                },
                level,
                2);
    }

    @Test
    void aReaderThatLetsGoInTimeGoesUnnoticed() throws IOException {
        Path level = Files.writeString(folder.resolve("level.json"), "old");

        save(level, 2);

        assertThat(level).hasContent("new");
    }

    @Test
    void oneThatHoldsOnIsNamedAsTheCause() throws IOException {
        Path level = Files.writeString(folder.resolve("level.json"), "old");

        assertThatThrownBy(() -> save(level, 3)).hasMessageStartingWith("another program has it open");
        assertThat(level).hasContent("old");
    }

    @Test
    void noProgramIsBlamedForAFileThatIsNotThere() {
        assertThatThrownBy(() -> save(folder.resolve("new.json"), 3)).isInstanceOf(AccessDeniedException.class);
    }
}

package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FxmlTest {
    /** FXML reads {@code !a && b} as {@code !(a && b)}. */
    @Test
    void noNegationIsFollowedByAnOperatorThatItWouldSwallow() throws IOException {
        try (Stream<Path> layouts = Files.list(Path.of("fxml"))) {
            for (Path layout : layouts.toList()) {
                assertThat(Files.readString(layout))
                        .as(layout.toString())
                        .doesNotContainPattern("\\$\\{[^}]*![\\w.]+ *[&|=!]");
            }
        }
    }
}

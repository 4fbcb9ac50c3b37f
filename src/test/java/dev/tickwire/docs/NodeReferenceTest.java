package dev.tickwire.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class NodeReferenceTest {

    @Test
    void thePageIsCurrent() throws IOException {
        if (Boolean.getBoolean("tickwire.regenerate")) {
            Files.writeString(NodeReference.PAGE, NodeReference.text());
        }
        assertThat(Files.readString(NodeReference.PAGE))
                .as("run: mvn test -Dtest=NodeReferenceTest -Dtickwire.regenerate")
                .isEqualTo(NodeReference.text());
    }
}

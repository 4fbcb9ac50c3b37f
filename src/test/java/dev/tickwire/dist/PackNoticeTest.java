package dev.tickwire.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tickwire.files.Version;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackNoticeTest {
    @ParameterizedTest
    @ValueSource(strings = {"pack/tickwire.js", "pack/debug/tickwire.js"})
    void eachPackStartsWithANoticeThatMinifiersKeep(String pack) throws IOException {
        assertThat(Resources.toString(Resources.getResource(pack), UTF_8).split("\\*/", 2)[0])
                .startsWith("/*! The game pack of Tickwire " + Version.current())
                .containsPattern("TeaVM \\d")
                .contains("Apache License 2.0");
    }
}

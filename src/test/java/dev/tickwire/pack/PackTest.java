package dev.tickwire.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Null;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PackTest {
    @Test
    void itIsOneModuleOfAtMost130KilobytesGzipped() throws IOException {
        byte[] pack;
        try (InputStream in = JavaScript.PACK.openStream()) {
            pack = in.readAllBytes();
        }
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(pack);
        }

        assertThat(zipped.size()).isLessThanOrEqualTo(130_000);
        assertThat(new String(pack, StandardCharsets.UTF_8))
                .doesNotContainPattern("\\b(import\\s*[({*\"']|require\\()");
    }

    /** The API is for JavaScript, so its tests are written in it: each {@code *.test.js} exports them by name. */
    @TestFactory
    Stream<DynamicContainer> itsApi() throws IOException {
        return eachTestOfTheApi((file, name) -> JavaScript.call(file, name, Null.NULL));
    }

    interface ApiTest {
        void accept(Path file, String name) throws IOException;
    }

    static Stream<DynamicContainer> eachTestOfTheApi(ApiTest run) throws IOException {
        try (Stream<Path> files = Files.list(JavaScript.FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".test.js")).sorted().toList().stream()
                    .map(file -> DynamicContainer.dynamicContainer(
                            file.getFileName().toString(),
                            JavaScript.functionsOf(file).stream()
                                    .map(name -> DynamicTest.dynamicTest(name, () -> run.accept(file, name)))));
        }
    }
}

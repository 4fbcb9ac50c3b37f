package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LowMemoryTest {
    /** Fills the heap for good, and then does about as much as it takes to show a dialog. */
    static final class Hog {
        private static Object[] kept = {};

        public static void main(String[] arguments) {
            MemoryReserve.hold();
            ErrorLog.record(new OutOfMemoryError("an earlier time"));
            try {
                while (kept != null) {
                    kept = new Object[] {kept, new byte[100]};
                }
            } catch (OutOfMemoryError full) {
                String message = ErrorLog.record(full);
                kept = new Object[] {kept, new byte[2 << 20]};
                System.out.println(message);
            }
        }
    }

    @Test
    void thereIsRoomToTellTheUserThoughTheMemoryStaysFull(@TempDir Path home) throws Exception {
        Process hog = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-Dtickwire.home=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Hog.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(hog.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .contains("ran out of the", "-Xmx", "errors.log");
        assertThat(hog.waitFor()).isZero();
    }
}

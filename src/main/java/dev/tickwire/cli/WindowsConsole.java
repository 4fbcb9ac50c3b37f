package dev.tickwire.cli;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The console and the command line in Unicode. Java reaches both only through code pages, which turn most of the world's
 * letters into others.
 */
final class WindowsConsole extends Writer {
    static final int OUTPUT = -11;
    static final int ERROR = -12;

    private static final Kernel KERNEL = Native.load("kernel32", Kernel.class);

    interface Kernel extends Library {
        Pointer GetStdHandle(int stream);

        boolean GetConsoleMode(Pointer handle, int[] mode);

        boolean WriteConsoleW(Pointer handle, char[] text, int length, int[] written, @Nullable Pointer reserved);

        WString GetCommandLineW();
    }

    interface WordSplitter extends Library {
        Pointer CommandLineToArgvW(WString line, int[] count);
    }

    private final Pointer handle;

    private WindowsConsole(Pointer handle) {
        this.handle = handle;
    }

    /** Empty if the stream goes to a file or a pipe. */
    static Optional<Writer> behind(int stream) {
        Pointer handle = KERNEL.GetStdHandle(stream);
        return KERNEL.GetConsoleMode(handle, new int[1]) ? Optional.of(new WindowsConsole(handle)) : Optional.empty();
    }

    /** The words that started this process, the program's name first. */
    static List<String> commandLine() {
        int[] count = new int[1];
        Pointer words = Native.load("shell32", WordSplitter.class).CommandLineToArgvW(KERNEL.GetCommandLineW(), count);
        return List.of(words.getWideStringArray(0, count[0]));
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        if (!KERNEL.WriteConsoleW(
                handle, Arrays.copyOfRange(text, offset, offset + length), length, new int[1], null)) {
            throw new IOException("the console is closed");
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

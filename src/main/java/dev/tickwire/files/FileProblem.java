package dev.tickwire.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A file that cannot be read or written. The message names the file, the place in it if there is one, and the cause. */
public class FileProblem extends RuntimeException {
    interface Step {
        void take() throws IOException;
    }

    public FileProblem(Path file, String reason) {
        super(file + ": " + reason);
    }

    /** @param attempt such as {@code "read"} or {@code "written"} */
    public static FileProblem of(Path file, String attempt, IOException cause) {
        FileProblem problem = new FileProblem(file, "cannot be " + attempt + ": " + inPlainWords(cause));
        problem.initCause(cause);
        return problem;
    }

    /** Takes a step, and throws what {@link #of} makes of its failure. */
    static void attempt(Path file, String attempt, Step step) {
        try {
            step.take();
        } catch (IOException failure) {
            throw of(file, attempt, failure);
        }
    }

    private static String inPlainWords(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (cause instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is a file, where a folder is needed";
        }
        String said = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(said, "the system gave no reason");
    }
}

package dev.tickwire.model;

/** Well-formed JSON that is not what its file should hold. The message starts with the path to the fault. */
public final class FormatException extends RuntimeException {

    /** @param path such as {@code steps[2].tick}; empty for the whole file */
    public FormatException(String path, String problem) {
        super(path.isEmpty() ? problem : path + ": " + problem);
    }
}

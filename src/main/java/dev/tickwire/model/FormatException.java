package dev.tickwire.model;

/** Well-formed JSON that is not what its file should hold. The message starts with the path to the fault. */
public final class FormatException extends RuntimeException {
    private final String path;
    private final String problem;

    /** @param path such as {@code steps[2].tick}; empty for the whole file */
    public FormatException(String path, String problem) {
        super(path.isEmpty() ? problem : path + ": " + problem);
        this.path = path;
        this.problem = problem;
    }

    public static FormatException expected(String path, String what, Value found) {
        return new FormatException(path, "expected " + what + ", found " + Values.describe(found));
    }

    /** The same fault, seen from a value that holds the faulty one at the path {@code outer}. */
    public FormatException within(String outer) {
        boolean dotted = !outer.isEmpty() && !path.isEmpty() && !path.startsWith("[");
        return new FormatException(outer + (dotted ? "." : "") + path, problem);
    }
}

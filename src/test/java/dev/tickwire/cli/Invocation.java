package dev.tickwire.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What a command printed and returned. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Invocation(status, out.toString(), err.toString());
    }
}

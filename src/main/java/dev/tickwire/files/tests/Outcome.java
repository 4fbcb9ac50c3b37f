package dev.tickwire.files.tests;

import dev.tickwire.sim.expect.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one scenario file fared.
 *
 * @param refusals why it is no test at all, in which case it has no failures
 */
public record Outcome(Path file, List<String> refusals, List<Failure> failures, List<String> warnings, double seconds) {

    public boolean passed() {
        return refusals.isEmpty() && failures.isEmpty();
    }

    public boolean isRefused() {
        return !refusals.isEmpty();
    }

    /** The lines that say why it did not pass: the refusals, or each failure as expected against actual. */
    public Stream<String> explanation() {
        return Stream.concat(
                refusals.stream(),
                failures.stream()
                        .flatMap(failure -> Stream.of(
                                "tick " + failure.tick(),
                                "  expected: " + failure.expected(),
                                "  actual:   " + failure.actual())));
    }
}

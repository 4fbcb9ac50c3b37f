package dev.tickwire.sim.expect;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a scenario fared as a test.
 *
 * @param refusals why it is no test at all
 * @param failures in the order of their ticks
 */
public record Verdict(List<String> refusals, List<Failure> failures, List<String> warnings) {

    public static Verdict refused(List<String> refusals) {
        return new Verdict(refusals, List.of(), List.of());
    }

    /** Failed at the start, in one or more ways. */
    public static Verdict failed(String expected, List<String> actual) {
        return new Verdict(
                List.of(),
                actual.stream().map(each -> new Failure(0, expected, each)).toList(),
                List.of());
    }

    public boolean passed() {
        return refusals.isEmpty() && failures.isEmpty();
    }

    public boolean isRefused() {
        return !refusals.isEmpty();
    }

    /** The lines that say why it did not pass: the refusals, or each failure as expected against actual. */
    public Stream<String> explanation() {
        return isRefused() ? refusals.stream() : failures.stream().flatMap(Failure::lines);
    }
}

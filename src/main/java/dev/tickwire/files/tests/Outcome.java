package dev.tickwire.files.tests;

import dev.tickwire.runtime.plan.Warning;
import dev.tickwire.sim.expect.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one scenario file fared.
 *
 * @param problem why it could not run at all; null if it ran
 */
public record Outcome(
        Path file, @Nullable String problem, List<Failure> failures, List<Warning> warnings, double seconds) {

    public boolean passed() {
        return problem == null && failures.isEmpty();
    }

    /** Each failure as expected against actual, on lines of their own. */
    public String explanation() {
        return problem != null
                ? problem
                : failures.stream()
                        .map(failure -> "tick " + failure.tick() + "\n  expected: " + failure.expected()
                                + "\n  actual:   " + failure.actual())
                        .collect(Collectors.joining("\n"));
    }
}

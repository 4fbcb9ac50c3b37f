package dev.tickwire.sim.expect;

import java.util.stream.Stream;

/**
 * An expectation that a run did not meet.
 *
 * @param tick where to look: when the wrong thing happened, or when the right one should have
 */
public record Failure(int tick, String expected, String actual) {

    Stream<String> lines() {
        return Stream.of("tick " + tick, "  expected: " + expected, "  actual:   " + actual);
    }
}

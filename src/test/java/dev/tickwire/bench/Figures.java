package dev.tickwire.bench;

import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import java.util.Arrays;

/** The JSON lines that benchmarks print. */
final class Figures {
    private Figures() {}

    static Obj line(String bench) {
        return Obj.EMPTY.with("bench", bench);
    }

    static Obj spread(Obj line, double[] millis) {
        return line.with("meanMs", rounded(Arrays.stream(millis).average().orElseThrow()))
                .with("p95Ms", rounded(percentile(millis, 0.95)))
                .with("maxMs", rounded(percentile(millis, 1)));
    }

    static double median(double[] samples) {
        return percentile(samples, 0.5);
    }

    static double percentile(double[] samples, double share) {
        return Arrays.stream(samples)
                .sorted()
                .skip((long) Math.ceil(share * samples.length) - 1)
                .findFirst()
                .orElseThrow();
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Adds what the heap holds after a collection, and what it may hold. */
    static Obj withHeap(Obj line) {
        System.gc();
        Runtime java = Runtime.getRuntime();
        return line.with("usedMb", (double) ((java.totalMemory() - java.freeMemory()) >> 20))
                .with("heapMb", (double) (java.maxMemory() >> 20));
    }

    static double rounded(double figure) {
        return Math.round(figure * 100) / 100.0;
    }

    static void print(Obj line) {
        System.out.println(Json.compact(line));
    }
}

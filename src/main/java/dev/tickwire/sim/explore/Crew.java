package dev.tickwire.sim.explore;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;

/** Threads with a simulation each. */
final class Crew implements AutoCloseable {
    private final ExecutorService threads;
    private final ThreadLocal<Simulation> simulations;

    @SuppressWarnings("ThreadLocalUsage") // The threads are its own, and end with it.
    Crew(int size, Supplier<Simulation> simulation) {
        threads = Executors.newFixedThreadPool(
                size,
                new ThreadFactoryBuilder()
                        .setNameFormat("tickwire-explore-%d")
                        .setDaemon(true)
                        .build());
        simulations = ThreadLocal.withInitial(simulation);
    }

    /**
     * Gives the results in the order of the jobs. A job finds its simulation in any state.
     *
     * @throws CancellationException if the thread is interrupted
     */
    <T> List<T> run(List<Function<Simulation, T>> jobs) {
        List<Callable<T>> calls = jobs.stream()
                .<Callable<T>>map(job -> () -> job.apply(simulations.get()))
                .toList();
        List<T> results = new ArrayList<>();
        try {
            for (Future<T> result : threads.invokeAll(calls)) {
                results.add(result.get());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(failed.getCause()));
            throw new IllegalStateException(failed);
        }
        return results;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}

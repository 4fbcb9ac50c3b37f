package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LatestJobTest extends WindowTest {
    @Test
    void ofJobsThatPileUpOnlyTheLatestRunsAndOnlyItsResultArrives() {
        LatestJob job = new LatestJob("test");
        List<String> ran = new CopyOnWriteArrayList<>();
        List<String> arrived = new CopyOnWriteArrayList<>();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        Consumer<String> start = name -> interact(() -> job.run(
                () -> {
                    ran.add(name);
                    gate.join();
                    return name;
                },
                arrived::add));
        start.accept("first");
        waitUntil(() -> !ran.isEmpty());
        start.accept("second");
        start.accept("third");
        gate.complete(true);
        waitUntil(() -> !arrived.isEmpty());
        assertThat(ran).containsExactly("first", "third");
        assertThat(arrived).containsExactly("third");
    }
}

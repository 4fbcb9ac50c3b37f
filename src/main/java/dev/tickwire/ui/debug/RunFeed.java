package dev.tickwire.ui.debug;

import dev.tickwire.model.Content;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.Player;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Hands the session's document to a {@link Player}, and each edit after it. While no run is on show that waits a moment,
 * which leaves the processor to the canvas and the checks; whoever asks for the player ends the wait.
 */
final class RunFeed {
    private static final Duration WAIT = Duration.millis(100);

    private final Editing editing;
    private final Shell shell;
    private final Player player;
    private final Findings findings;
    private final BooleanSupplier onShow;
    private final AtomicInteger latestEdit = new AtomicInteger();
    private final PauseTransition wait = new PauseTransition(WAIT);
    private @Nullable Runnable waiting;

    RunFeed(Editing editing, Shell shell, Player player, Findings findings, BooleanSupplier onShow) {
        this.editing = editing;
        this.shell = shell;
        this.player = player;
        this.findings = findings;
        this.onShow = onShow;
        wait.setOnFinished(event -> catchUp());
        shell.onClose(wait::stop);
        editing.onLoad(() -> soon(() -> load(Scenario.IDLE, -1)));
        editing.document().addListener((property, old, now) -> {
            if (old.content() != now.content()) {
                follow(this::sayUnchanged);
            }
        });
        // Unnamed entities are called after the file.
        Stream.of(editing.catalog(), editing.file())
                .forEach(source -> source.addListener((property, old, now) -> follow(() -> {})));
        soon(() -> load(Scenario.IDLE, -1));
    }

    /** The player, with the document as it is now. */
    Player player() {
        catchUp();
        return player;
    }

    void load(Scenario scenario, int tick) {
        waiting = null;
        latestEdit.incrementAndGet();
        findings.clear();
        player.load(program(), scenario, tick);
    }

    /** @param unchanged run if the replay shows no difference */
    private void follow(Runnable unchanged) {
        findings.clear();
        soon(Objects.requireNonNullElse(waiting, () -> replay(unchanged)));
    }

    private void soon(Runnable handOver) {
        waiting = handOver;
        if (onShow.getAsBoolean()) {
            catchUp();
        } else {
            wait.playFromStart();
        }
    }

    private void catchUp() {
        Runnable handOver = waiting;
        waiting = null;
        if (handOver != null) {
            handOver.run();
        }
    }

    /** Of the edits that pile up behind a long replay, only the last is replayed. */
    private void replay(Runnable unchanged) {
        int edit = latestEdit.incrementAndGet();
        player.edit(program(), () -> latestEdit.get() == edit, found -> {
            findings.difference.set(found.orElse(null));
            if (found.isEmpty()) {
                unchanged.run();
            }
        });
    }

    private void sayUnchanged() {
        shell.notifyStatus("Replayed: the last edit changes nothing up to this tick.");
    }

    private Supplier<Program> program() {
        Content content = editing.content();
        Catalog catalog = editing.catalog().get();
        String name = editing.levelName();
        return () -> Program.of(Program.nameFor(name, content), content, catalog);
    }
}

package dev.tickwire.ui.tests;

import dev.tickwire.model.Phrases;
import dev.tickwire.sim.Scribe;
import dev.tickwire.sim.expect.Transcript;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ListView;

/** The part of a real game's take that is to become a scenario: from a loading of a level up to the tick on show. */
public record Stretch(Transcript transcript, Scribe.Start start) {

    /** Replays the debugger's take, and asks where to start if the game loaded a level more than once. */
    public static void choose(Shell shell, Debugger debugger, Consumer<Stretch> chosen) {
        Take take = Objects.requireNonNull(debugger.take().getValue());
        int tick = debugger.moment().get().position().tick();
        if (tick < 1) {
            shell.notifyWarning("Go to the tick where the test should end, such as just after the bug.");
            return;
        }
        debugger.pause();
        shell.tasks().run("Replaying the recording", () -> new Transcript(take, tick), transcript -> {
            List<Stretch> all = transcript.starts().stream()
                    .map(start -> new Stretch(transcript, start))
                    .toList();
            if (all.isEmpty()) {
                shell.notifyWarning("No tick of this recording is whole.");
            }
            (all.size() > 1 ? ask(shell, all) : all.stream().findFirst()).ifPresent(chosen);
        });
    }

    private static Optional<Stretch> ask(Shell shell, List<Stretch> all) {
        ListView<Stretch> starts = new ListView<>(FXCollections.observableList(all));
        starts.getSelectionModel().selectLast();
        starts.scrollTo(all.size() - 1);
        Form form = new FormLayout("stretch")
                .put("starts", starts)
                .put("last", all.get(0).transcript.lastTick())
                .load();
        BooleanSupplier isChosen = () -> !starts.getSelectionModel().isEmpty();
        return Dialogs.checked(shell, "Where should the scenario start?", "Next", form, starts, isChosen)
                ? Optional.of(starts.getSelectionModel().getSelectedItem())
                : Optional.empty();
    }

    @Override
    public String toString() {
        return "Tick " + start.tick() + ", where " + start.level() + " loads ("
                + Phrases.count(transcript.lastTick() - start.tick(), "tick") + ")";
    }
}

package dev.tickwire.ui.explore;

import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.explore.Budget;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Names;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** Asks what to explore for, and for how long. It offers the last answers again. */
final class ExploreDialog {
    private static final Pattern SOUNDS_LIKE_A_GOAL =
            Pattern.compile("(?i)(?<![a-z])(won|win|goal|victory|escaped)|complete|finish");
    private static final List<Integer> SECONDS = List.of(5, Budget.USUAL_SECONDS, 120, 600);

    /** @param goal null for none */
    record Request(@Nullable String goal, Duration time) {}

    private @Nullable String lastGoal;
    private int lastTime = SECONDS.indexOf(Budget.USUAL_SECONDS);

    void forgetGoal() {
        lastGoal = null;
    }

    Optional<Request> ask(Editing editing, Shell shell) {
        List<String> events = List.copyOf(Names.of(editing.uses(), Naming.Subject.BUS_EVENT));
        ComboBox<String> goal = new ComboBox<>();
        goal.getItems().setAll(events);
        ComboBox<String> time = DropDowns.of(
                "At most", SECONDS.stream().map(ExploreDialog::inWords).toList());
        time.getSelectionModel().select(lastTime);
        Form form = new FormLayout("explore-dialog")
                .put("goal", goal)
                .put("time", time)
                .load();
        goal.setValue(
                lastGoal != null
                        ? lastGoal
                        : events.stream()
                                .filter(SOUNDS_LIKE_A_GOAL.asPredicate())
                                .findFirst()
                                .orElse(""));
        if (!Dialogs.checked(shell, "Explore " + editing.played().get().name(), "Explore", form, goal, () -> true)) {
            return Optional.empty();
        }
        lastGoal = goal.getEditor().getText().strip();
        lastTime = time.getSelectionModel().getSelectedIndex();
        return Optional.of(
                new Request(lastGoal.isEmpty() ? null : lastGoal, Duration.ofSeconds(SECONDS.get(lastTime))));
    }

    private static String inWords(int seconds) {
        return seconds < 60 ? Phrases.count(seconds, "second") : Phrases.count(seconds / 60, "minute");
    }
}

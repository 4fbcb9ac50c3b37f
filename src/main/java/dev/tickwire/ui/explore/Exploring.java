package dev.tickwire.ui.explore;

import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.explore.Budget;
import dev.tickwire.sim.explore.Exploration;
import dev.tickwire.sim.explore.Explorer;
import dev.tickwire.sim.explore.Finding;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Programs;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Explores the level on show as it is now, saved or not, and keeps what that found. */
public final class Exploring {
    final ObservableList<FindingRows.Row> rows = FXCollections.observableArrayList();
    final StringProperty summary = new SimpleStringProperty("");

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Debugger debugger;
    private final ExploreDialog dialog = new ExploreDialog();
    private @Nullable Task<?> running;
    private Runnable summarise = () -> {};

    /** It handles the action, whether or not the panel has been made. */
    public Exploring(Editing editing, Navigation navigation, Shell shell, Debugger debugger) {
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        this.debugger = debugger;
        shell.actions()
                .handle(
                        Action.EXPLORE,
                        () -> dialog.ask(editing, shell).ifPresent(this::start),
                        editing.vacant().not());
        editing.onLoad(this::clear);
        editing.onLoad(dialog::forgetGoal);
        editing.onProgramsChange(() -> summarise.run());
        shell.onClose(this::clear);
    }

    /** Ends an exploration that is under way, too. */
    void clear() {
        if (running != null) {
            running.cancel();
        }
        summarise = () -> {};
        summary.unbind();
        summary.set("");
        rows.clear();
        debugger.explored().set(Map.of());
    }

    private void start(ExploreDialog.Request request) {
        clear();
        navigation.show(Panel.EXPLORE);
        OpenFile level = editing.played().get();
        String name = level.name();
        Programs programs = editing.programs();
        Task<Exploration> task = new Task<>() {
            @Override
            protected Exploration call() {
                updateTitle("Exploring");
                Budget budget = new Budget(null, request.time());
                return Explorer.explore(
                        programs.startingIn(name), request.goal(), Scenario.USUAL_SEED, budget, (share, words) -> {
                            updateProgress(share, 1);
                            updateMessage("Exploring: " + words);
                        });
            }
        };
        summary.bind(task.runningProperty()
                .flatMap(busy -> busy ? task.messageProperty() : null)
                .orElse(""));
        running = shell.tasks().run(task, found -> show(found, level, programs));
    }

    private void show(Exploration found, OpenFile start, Programs explored) {
        Map<String, EntityLabels> labels = found.levels().stream()
                .map(Exploration.Survey::program)
                .collect(Collectors.toMap(Program::level, level -> new EntityLabels(level.name(), level.content())));
        FindingRows findings = new FindingRows(found, start, labels, editing, navigation, shell, debugger);
        rows.setAll(findings.all().toList());
        debugger.explored()
                .set(found.levels().stream()
                        .collect(Collectors.toMap(findings::fileOf, survey -> survey, (first, other) -> first)));
        String verdict = found.goal() == null
                ? Phrases.count(found.events().size(), "event") + " caused"
                : found.has(Finding.Kind.GOAL) ? "Goal reached" : "Goal not found";
        long faults = found.findings().stream()
                .filter(each -> each.kind() != Finding.Kind.GOAL && each.kind() != Finding.Kind.EVENT)
                .count();
        summary.unbind();
        summarise = () -> summary.set(verdict
                + (faults == 0 ? "" : ", " + Phrases.count(faults, "thing") + " to look at")
                + (explored.runsAs(editing.programs()) ? "" : ", before the last edits"));
        summarise.run();
    }
}

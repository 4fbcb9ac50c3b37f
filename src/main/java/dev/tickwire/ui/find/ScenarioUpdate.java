package dev.tickwire.ui.find;

import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The scenarios beside a level that use a name which changes. Finding and updating them reads files. */
record ScenarioUpdate(List<Path> scenarios, List<String> unreadable) {
    static final ScenarioUpdate NONE = new ScenarioUpdate(List.of(), List.of());

    private static final int MOST_LISTED = 4;

    /** Those that {@code change} would alter, and why any could not be read. */
    static ScenarioUpdate of(Path level, UnaryOperator<Value> change) {
        ScenarioUpdate update = new ScenarioUpdate(new ArrayList<>(), new ArrayList<>());
        for (Path path : ScenarioFiles.of(level)) {
            try {
                Value json = JsonFiles.read(path).value();
                if (!change.apply(json).equals(json)) {
                    update.scenarios.add(path);
                }
            } catch (FileProblem problem) {
                update.unreadable.add(String.valueOf(problem.getMessage()));
            }
        }
        return update;
    }

    boolean isEmpty() {
        return scenarios.isEmpty();
    }

    /** Such as {@code 2 scenarios: a.scenario.json, b.scenario.json}. */
    String describe() {
        return Phrases.count(scenarios.size(), "scenario") + ": "
                + Phrases.list(
                        scenarios.stream()
                                .map(path -> path.getFileName().toString())
                                .toList(),
                        MOST_LISTED);
    }

    /** Rewrites each that can be, in the background, and tells the user how that went. */
    void apply(Shell shell, UnaryOperator<Value> change) {
        shell.tasks().run("Updating scenarios", () -> rewrite(change), failures -> {
            if (failures.isEmpty()) {
                shell.notifyStatus(
                        "Updated " + Phrases.count(scenarios.size(), "scenario") + ". Save the level to match.");
            } else {
                shell.notifyError("Some scenarios still have the old name", String.join("\n", failures));
            }
        });
    }

    private List<String> rewrite(UnaryOperator<Value> change) {
        List<String> failures = new ArrayList<>();
        for (Path path : scenarios) {
            try {
                JsonFiles.update(path, change);
            } catch (FileProblem unwritable) {
                failures.add(unwritable.getMessage());
            }
        }
        return failures;
    }
}

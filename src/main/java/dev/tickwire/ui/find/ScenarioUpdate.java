package dev.tickwire.ui.find;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The scenarios beside a level that use a name which changes. Finding and updating them reads files. */
record ScenarioUpdate(
        Intent intent, Uses before, List<Path> scenarios, Map<String, String> newNames, List<String> unreadable) {
    private static final int MOST_LISTED = 4;

    /**
     * Those that the intent would alter, and why any could not be read.
     *
     * @param level the level's file; null while it is untitled
     */
    static ScenarioUpdate of(@Nullable Path level, Intent intent, Uses before) {
        ScenarioUpdate update =
                new ScenarioUpdate(intent, before, new ArrayList<>(), new HashMap<>(), new ArrayList<>());
        for (Path path : level == null ? List.<Path>of() : ScenarioFiles.of(level)) {
            try {
                Value json = JsonFiles.read(path).value();
                Value changed = ScenarioRenames.follow(json, intent, before);
                if (!changed.equals(json)) {
                    update.scenarios.add(path);
                    update.noteNewNames(json, changed);
                }
            } catch (FileProblem problem) {
                update.unreadable.add(String.valueOf(problem.getMessage()));
            }
        }
        return update;
    }

    private void noteNewNames(Value old, Value now) {
        if (old instanceof Str name && !old.equals(now)) {
            newNames.put(name.value(), now.asText(""));
        }
        old.asObj().forEach((key, part) -> noteNewNames(part, now.get(key)));
        IntStream.range(0, old.items().size())
                .forEach(i -> noteNewNames(old.items().get(i), now.items().get(i)));
    }

    /** The start of a sentence that goes on to say where the old names are. */
    String news() {
        String old = newNames.keySet().iterator().next();
        return newNames.size() == 1
                ? "“" + old + "” is now called “" + newNames.get(old) + "”. The old name is"
                : newNames.size() + " names have changed. An old one is";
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
    void apply(Shell shell, Intent made) {
        shell.tasks().run("Updating scenarios", () -> rewrite(made), failures -> {
            if (failures.isEmpty()) {
                shell.notifyStatus(
                        "Updated " + Phrases.count(scenarios.size(), "scenario") + ". Save the level to match.");
            } else {
                shell.notifyError("Some scenarios still have the old name", String.join("\n", failures));
            }
        });
    }

    private List<String> rewrite(Intent made) {
        List<String> failures = new ArrayList<>();
        for (Path path : scenarios) {
            try {
                JsonFiles.update(path, json -> ScenarioRenames.follow(json, made, before));
            } catch (FileProblem unwritable) {
                failures.add(unwritable.getMessage());
            }
        }
        return failures;
    }
}

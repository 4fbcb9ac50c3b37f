package dev.tickwire.ui.find;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Move;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Itinerary;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The scenarios of a level or project that use a name which changes. Finding and updating them reads files.
 *
 * @param before the files before the edit
 * @param intents what the edit did to each file that it touched
 */
record ScenarioUpdate(
        FileIndex before,
        Map<OpenFile, Intent> intents,
        List<Path> scenarios,
        Map<String, String> newNames,
        List<String> unreadable) {
    private static final int MOST_LISTED = 4;

    /** Those that the edit would alter, and why any could not be read. */
    static ScenarioUpdate of(FileIndex before, Map<OpenFile, Intent> intents) {
        ScenarioUpdate update =
                new ScenarioUpdate(before, intents, new ArrayList<>(), new HashMap<>(), new ArrayList<>());
        for (Path path : update.candidates()) {
            try {
                Value json = JsonFiles.read(path).value();
                Value changed = update.follow(path, json, intents);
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

    /** One that a link puts outside the project's folder is never written. */
    private List<Path> candidates() {
        Path project = before.projectPath();
        return project != null
                ? ScenarioFiles.ofProject(project).stream()
                        .filter(ProjectFile.at(FileNames.folderOf(project))::holds)
                        .toList()
                : before.files().values().stream()
                        .map(FileIndex.Version::path)
                        .filter(Objects::nonNull)
                        .flatMap(level -> ScenarioFiles.of(level).stream())
                        .toList();
    }

    /** A scenario may go on from its level to one that the edit touched, and to one that has a namesake of what is renamed. */
    private Value follow(Path scenario, Value json, Map<OpenFile, Intent> made) {
        OpenFile start = before.startOf(ScenarioFiles.levelOf(scenario));
        if (start == null) {
            return json;
        }
        Uses home = before.version(start).uses().get();
        Supplier<Optional<Itinerary>> way = Suppliers.memoize(() -> itineraryOf(start, json));
        Value changed = json;
        for (OpenFile file : made.containsKey(start) ? Set.of(start) : made.keySet()) {
            Uses there = before.version(file).uses().get();
            for (Move move : Objects.requireNonNull(made.get(file)).moves()) {
                Set<String> namesakes =
                        move instanceof Renaming renaming ? othersWith(renaming.from(), made.keySet()) : Set.of();
                BiPredicate<Class<?>, Obj> concerns = (kind, entry) -> namesakes.isEmpty()
                        || way.get()
                                .map(run -> Collections.disjoint(run.levelsOf(kind, entry), namesakes))
                                .orElse(file.equals(start));
                Uses meant =
                        move instanceof Renaming || !there.content().project().ofLibrary() ? there : home;
                if (move instanceof Renaming
                        || file.equals(start)
                        || there.content().project().ofLibrary()) {
                    changed = ScenarioRenames.follow(changed, Intent.NONE.then(move), meant, concerns);
                }
            }
        }
        return changed;
    }

    /** The names of the files that the edit leaves alone, and that spell a name so. */
    private Set<String> othersWith(Name name, Set<OpenFile> touched) {
        return before.files().entrySet().stream()
                .filter(file -> !touched.contains(file.getKey())
                        && !file.getValue()
                                .uses()
                                .get()
                                .spelled(name.subject(), name.text())
                                .isEmpty())
                .map(file -> file.getValue().name())
                .collect(Collectors.toSet());
    }

    /** None if the scenario cannot run. */
    private Optional<Itinerary> itineraryOf(OpenFile start, Value json) {
        Map<String, Supplier<Uses>> levels = new HashMap<>();
        before.files().values().stream()
                .filter(file -> !file.document().content().project().ofLibrary())
                .forEach(file -> levels.put(file.name(), file.uses()));
        GameLevels game = new GameLevels(List.copyOf(levels.keySet()), name -> {
            Uses level = Objects.requireNonNull(levels.get(name)).get();
            return Program.of(Program.nameFor(name, level.content()), level.content(), level.catalog());
        });
        try {
            return Optional.of(new Itinerary(game.program(before.version(start).name()), Scenario.read(json)));
        } catch (LoadRefused | FormatException cannotRun) {
            return Optional.empty();
        }
    }

    private void noteNewNames(Value old, Value now) {
        if (old instanceof Str name && !old.equals(now)) {
            newNames.put(name.value(), now.asText(""));
        }
        Streams.forEachPair(old.asObj().keys().stream(), now.asObj().keys().stream(), (key, keyNow) -> {
            noteNewNames(Value.of(key), Value.of(keyNow));
            noteNewNames(old.get(key), now.get(keyNow));
        });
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
    void apply(Shell shell, Map<OpenFile, Intent> made) {
        shell.tasks().run("Updating scenarios", () -> rewrite(made), failures -> {
            if (failures.isEmpty()) {
                shell.notifyStatus(
                        "Updated " + Phrases.count(scenarios.size(), "scenario") + ". Save the level to match.");
            } else {
                shell.notifyError("Some scenarios still have the old name", String.join("\n", failures));
            }
        });
    }

    private List<String> rewrite(Map<OpenFile, Intent> made) {
        List<String> failures = new ArrayList<>();
        for (Path path : scenarios) {
            try {
                JsonFiles.update(path, json -> follow(path, json, made));
            } catch (FileProblem unwritable) {
                failures.add(unwritable.getMessage());
            }
        }
        return failures;
    }
}

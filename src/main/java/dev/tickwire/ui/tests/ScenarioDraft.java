package dev.tickwire.ui.tests;

import dev.tickwire.files.FileNames;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.sim.GameVocabulary;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.expect.Candidates;
import dev.tickwire.sim.expect.Condition;
import dev.tickwire.sim.expect.Expectation;
import dev.tickwire.sim.expect.Occurrence;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.apache.commons.lang3.Strings;

/** A run on its way to becoming a scenario: its name, and which of the things that it did are to be expected. */
final class ScenarioDraft {

    /** Something that the run did, and whether the user has ticked it. */
    record Choice(Expectation expectation, String words, BooleanProperty ticked) {
        @Override
        public String toString() {
            return words;
        }
    }

    final StringProperty name = new SimpleStringProperty();
    final BooleanProperty exactTimes = new SimpleBooleanProperty(true);
    final List<Choice> choices;
    /** Of each level that the run has been in, by its name. */
    final Map<String, EntityLabels> labels = new LinkedHashMap<>();

    private final Program program;
    private final Program last;
    private final Path level;
    private final Scenario run;

    /** Replays the run, and looks at the level's folder. */
    ScenarioDraft(Path level, Program program, Scenario run) {
        this.program = program;
        this.level = level;
        this.run = run;
        List<Expectation> met = Candidates.of(program, run);
        String end = program.level();
        for (Expectation each : met) {
            if (each instanceof Occurrence.LevelChange change) {
                visit(program.sibling(change.level()));
            } else if (each instanceof Condition.InLevel in) {
                end = in.inLevel();
            }
        }
        visit(program);
        last = program.sibling(end);
        choices = met.stream()
                .map(each ->
                        new Choice(each, labelled(each.describe()), new SimpleBooleanProperty(isUsuallyWanted(each))))
                .sorted(Comparator.comparing((Choice choice) -> !choice.ticked().get())
                        .thenComparing(choice -> !isAbsence(choice.expectation())))
                .toList();
        name.set(FileNames.stem(level));
        for (int number = 2; Files.exists(file()); number++) {
            name.set(FileNames.stem(level) + "-" + number);
        }
    }

    private void visit(Program visited) {
        labels.computeIfAbsent(visited.level(), unused -> new EntityLabels(visited.name(), visited.content()));
    }

    private String labelled(String text) {
        String words = text;
        for (EntityLabels each : labels.values()) {
            words = each.in(words);
        }
        return words;
    }

    /** What the run changed or announced, and where keys took the Player; not its logs, its errors, or what merely stayed as it was. */
    private boolean isUsuallyWanted(Expectation expectation) {
        if (expectation instanceof Occurrence.Event event) {
            return !isAbsence(event) && !Bus.RESERVED.contains(event.event());
        }
        return expectation instanceof Condition.Whereabouts entity
                ? entity.isGone() || (entity.position() != null && run.physics() && isPlayer(entity.entity()))
                : expectation instanceof Condition
                        || expectation instanceof Occurrence.Output
                        || expectation instanceof Occurrence.LevelChange;
    }

    private boolean isPlayer(String entity) {
        return last.entities().stream()
                .anyMatch(plan -> plan.name().equals(entity) && plan.type().has(ClassTrait.STEERED));
    }

    /** That something did not happen is often the point of a fix, so it leads what is not chosen. */
    private static boolean isAbsence(Expectation expectation) {
        return expectation instanceof Occurrence occurrence && occurrence.wanted() == 0;
    }

    /** Why the name will not do; empty if it will. */
    String objection() {
        String typed = name.get().strip();
        if (typed.isEmpty() || typed.startsWith(".") || !typed.matches("[^\\\\/:*?\"<>|\\p{Cntrl}]+")) {
            return "A name cannot be empty, start with a dot, or have any of \\ / : * ? \" < > |";
        }
        return "";
    }

    List<Choice> matching(String typed) {
        return choices.stream()
                .filter(choice -> Strings.CI.contains(choice.words(), typed))
                .toList();
    }

    Path file() {
        return level.resolveSibling(name.get().strip() + FileNames.SCENARIO);
    }

    int ticks() {
        return run.ticks();
    }

    /** The scene records every key, but a test refuses one that the level does not take. */
    private Map<Integer, List<Step>> stepsThatCount() {
        GameVocabulary vocabulary = new GameVocabulary(program, run.physics());
        boolean takesAny = vocabulary.isOpen(Mention.of(NameKind.KEY, ""));
        Predicate<String> isTaken = key -> takesAny || vocabulary.has(Mention.of(NameKind.KEY, key));
        Map<Integer, List<Step>> steps = new TreeMap<>(run.steps());
        steps.replaceAll((tick, ofTick) -> ofTick.stream()
                .filter(step -> step instanceof Step.Press press
                        ? isTaken.test(press.key())
                        : !(step instanceof Step.Release release) || isTaken.test(release.key()))
                .toList());
        return steps;
    }

    Obj toJson() {
        List<Obj> expected = choices.stream()
                .filter(choice -> choice.ticked().get())
                .map(choice -> exactTimes.get()
                        ? choice.expectation()
                        : choice.expectation().atAnyTime())
                .map(Expectation::toJson)
                .distinct()
                .toList();
        return new Scenario(
                        String.valueOf(level.getFileName()),
                        run.ticks(),
                        run.seed(),
                        run.physics(),
                        run.variables(),
                        stepsThatCount(),
                        Arr.of(expected, json -> json))
                .toJson();
    }
}

package dev.tickwire.ui.explore;

import dev.tickwire.edit.Place;
import dev.tickwire.files.FileNames;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.explore.Exploration;
import dev.tickwire.sim.explore.Exploration.Survey;
import dev.tickwire.sim.explore.Finding;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import dev.tickwire.text.PlainText;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.palette.PlaceCell;
import dev.tickwire.ui.tests.ScenarioSaver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An exploration as rows of its panel, with what each does.
 *
 * @param start the level in which its runs start
 * @param labels of each level that it reached, by its name
 */
record FindingRows(
        Exploration found,
        OpenFile start,
        Map<String, EntityLabels> labels,
        Editing editing,
        Navigation navigation,
        Shell shell,
        Debugger debugger) {
    record Row(PlaceCell.Told told, Runnable open) {}

    Stream<Row> all() {
        return Stream.of(
                        Stream.ofNullable(found.miss()).map(miss -> row("not found", miss, () -> {})),
                        found.findings().stream().map(this::row),
                        found.levels().stream().flatMap(this::missed),
                        found.outOfReach().stream().map(sentence -> row("out of reach", sentence, () -> {})),
                        Stream.of(row("searched", found.summary(), () -> {})))
                .flatMap(rows -> rows);
    }

    OpenFile fileOf(Survey survey) {
        return Objects.requireNonNullElse(editing.levelNamed(survey.program().level()), start);
    }

    private Row row(String kind, String words, Runnable open, PlaceCell.Remedy... remedies) {
        String text = words;
        for (EntityLabels each : labels.values()) {
            text = each.in(text);
        }
        return new Row(
                new PlaceCell.Told(
                        kind.replace(' ', '-'), Phrases.capitalised(kind), PlainText.of(text), null, List.of(remedies)),
                open);
    }

    private Row row(Finding finding) {
        return row(
                finding.kind().label.replace('-', ' '),
                finding.words(),
                () -> open(finding),
                new PlaceCell.Remedy("Save as test", () -> save(finding)));
    }

    /** An error is shown where it happens, and any other run is there to be watched from its start. */
    private void open(Finding finding) {
        boolean isError = finding.kind() == Finding.Kind.ERROR;
        debugger.load(start, finding.scenario(), isError ? finding.scenario().ticks() : 0);
        shell.notifyStatus(
                isError
                        ? "This is the tick of the error. Step back to see how it came about."
                        : "The run is loaded: press Play to watch it.");
    }

    private void save(Finding finding) {
        Dialogs.withSavedLevel(editing, shell, "A scenario is a file beside its level.", shown -> {
            Path level = Objects.requireNonNull(start.path());
            Path file = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(
                            number -> FileNames.stem(level) + "-" + finding.name() + (number == 1 ? "" : "-" + number))
                    .map(name -> level.resolveSibling(name + FileNames.SCENARIO))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            new ScenarioSaver(editing, shell, debugger, () -> {})
                    .save(start, file, finding.toJson(String.valueOf(level.getFileName())), labels);
        });
    }

    private Stream<Row> missed(Survey survey) {
        OpenFile file = fileOf(survey);
        String where = found.levels().size() > 1 ? " of " + file.name() : "";
        Stream<Row> triggers = survey.missedTriggers().stream()
                .map(name -> row("missed", name + where + " was not reached", () -> {
                    int index = Program.entityNames(file.name(), file.content()).indexOf(name);
                    navigation.reveal(file, index < 0 ? new Place.OfLevel() : new Place.OfEntity(index, null));
                }));
        Stream<Row> nodes = survey.missedNodes().stream()
                .map(missed -> row(
                        "never ran",
                        file.placeNames().node(missed.node()) + " in " + missed.blueprint() + where,
                        () -> navigation.reveal(
                                file,
                                new Place.OfNode(
                                        missed.blueprint(), missed.node().id()))));
        return Stream.concat(triggers, nodes);
    }
}

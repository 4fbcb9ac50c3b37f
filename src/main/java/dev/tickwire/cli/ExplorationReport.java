package dev.tickwire.cli;

import dev.tickwire.files.export.FindingFiles;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.explore.Exploration;
import dev.tickwire.sim.explore.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exploration as {@code tickwire explore} prints it.
 *
 * @param files where its scenarios go; null if nowhere
 */
record ExplorationReport(Exploration exploration, @Nullable FindingFiles files) {
    private static final int MOST_LISTED = 20;

    Stream<String> lines() {
        List<String> lines = new ArrayList<>();
        Optional.ofNullable(exploration.miss()).ifPresent(miss -> lines.add(row("not found", miss)));
        for (Finding finding : exploration.findings()) {
            lines.add(row(finding.kind().label, finding.words()));
            if (files != null) {
                lines.add(row("", files.fileOf(finding).toString()));
            }
        }
        if (exploration.goal() == null && exploration.events().isEmpty()) {
            lines.add(row("event", "Play caused no bus event."));
        }
        for (Exploration.Survey level : exploration.levels()) {
            String where = exploration.levels().size() > 1 ? level.program().level() + ": " : "";
            lines.add(row("reached", where + level.summary()));
            if (!level.missedTriggers().isEmpty()) {
                lines.add(row("missed", where + Phrases.list(level.missedTriggers(), MOST_LISTED)));
            }
            if (!level.missedNodes().isEmpty()) {
                lines.add(row(
                        "never ran",
                        where
                                + Phrases.list(
                                        level.missedNodes().stream()
                                                .map(Coverage.Missed::describe)
                                                .toList(),
                                        MOST_LISTED)));
            }
        }
        exploration.outOfReach().forEach(sentence -> lines.add(row("out of reach", sentence)));
        lines.add(exploration.summary());
        return lines.stream();
    }

    private static String row(String kind, String words) {
        return String.format("%-13s%s", kind, words);
    }

    Obj toJson() {
        Exploration.Effort effort = exploration.effort();
        return Obj.EMPTY
                .with("goal", Value.of(exploration.goal()))
                .with("goalReached", Value.of(exploration.has(Finding.Kind.GOAL)))
                .with("findings", Arr.of(exploration.findings(), this::toJson))
                .with("events", Arr.of(exploration.events(), Str::new))
                .with("levels", Arr.of(exploration.levels(), ExplorationReport::toJson))
                .with("outOfReach", Arr.of(exploration.outOfReach(), Str::new))
                .with(
                        "searched",
                        Obj.EMPTY
                                .with("ticks", (double) effort.ticks())
                                .with("places", effort.places())
                                .with("states", effort.states())
                                .with("ranDry", Value.of(effort.ranDry()))
                                .with("suspectsTried", effort.suspects())
                                .with("suspectsLeft", effort.untested())
                                .with("findingsUnlisted", effort.unlisted()));
    }

    private Obj toJson(Finding finding) {
        return Obj.EMPTY
                .with("kind", finding.kind().label)
                .with("message", finding.words())
                .with("tick", finding.scenario().ticks())
                .with(
                        "file",
                        Value.of(files == null ? null : files.fileOf(finding).toString()));
    }

    private static Obj toJson(Exploration.Survey level) {
        return Obj.EMPTY
                .with("name", level.program().level())
                .with("triggers", level.triggers())
                .with("missedTriggers", Arr.of(level.missedTriggers(), Str::new))
                .with(
                        "missedNodes",
                        Arr.of(
                                level.missedNodes(),
                                missed -> Obj.EMPTY
                                        .with("blueprint", missed.blueprint())
                                        .with("node", missed.node().id())));
    }
}

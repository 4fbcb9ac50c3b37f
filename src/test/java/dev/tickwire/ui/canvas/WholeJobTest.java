package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.cli.Invocation;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Point;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.sim.timeline.inspection.Happening;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A designer's whole job, with mouse and keys alone: link a blueprint, step through its rounds, and export it into a level. */
class WholeJobTest extends CanvasTest {
    private static final String LEVEL = """
            { "entities": [ { "class": "Entity", "name": "Bell", "note": "kept" } ] }
            """;

    @Test
    void aGraphBuiltByDraggingRunsOnTheCommandLineAsItDidInTheWindow(@TempDir Path folder) throws IOException {
        Path level = Files.writeString(folder.resolve("tower.json"), LEVEL);
        openHome(Document.of(Blueprint.EMPTY));

        String start = dragIn("OnStart", new Point(80, 90));
        String ring = dragIn("Emit", new Point(420, 90));
        enter("#details", "name", "ring");
        enter("#details", "data", "3");
        String hear = dragIn("Listen", new Point(80, 280));
        enter("#details", "name", "ring");
        String echo = dragIn("Emit", new Point(420, 280));
        enter("#details", "name", "echo");
        enter("#details", "data", "value * 2");
        dragBetween(output(start, "out"), input(ring, "in"));
        dragBetween(output(hear, "out"), input(echo, "in"));
        assertThat(links()).containsExactly(start + ".out>" + ring + ".in", hear + ".out>" + echo + ".in");

        waitUntil(() -> window.debugger().report().get().program() != null
                && window.debugger()
                        .report()
                        .get()
                        .program()
                        .content()
                        .equals(session.editing().content()));
        stepToRound("round 1 of 2");
        stepToRound("round 2 of 2");
        List<String> inWindow = onUi(this::eventsOnShow);
        assertThat(inWindow).containsExactly("1 ring 3", "2 echo 6");

        clickOn("#EXPORT");
        clickOn(named(".export-pane", "Blueprint into a level"));
        fill("Into level", level.toString());
        fill("Name there", "bell");
        fill("Entity to bind to", "Bell");
        clickOn(named(".export-pane", "Write tickwire.js if needed"));
        Node export = named(".dialog-pane", "Export");
        waitUntil(() -> !export.isDisabled()
                && lookup(".export-outcome .label").queryAllAs(Labeled.class).stream()
                        .anyMatch(line -> line.getText().contains("attaches it to Bell")));
        clickOn(export);
        waitUntil(() -> Files.readString(level).contains("echo"));

        assertThat(Files.readString(level)).contains("\"note\": \"kept\"");
        assertThat(eventsOnCommandLine(level)).isEqualTo(inWindow);
    }

    /** Drags a type from the palette to the canvas, and gives the new node's id. */
    private String dragIn(String type, Point at) {
        int before = types().size();
        clickOn("#palette-search").push(KeyCode.SHORTCUT, KeyCode.A).write(type, 0);
        Point2D row = point(named("#palette-list", type)).query();
        Point2D target = screen(at);
        pointAt(row);
        press(MouseButton.PRIMARY);
        Stream.of(row.add(12, 0), row.add(40, 0), target.add(-10, 0), target).forEach(this::pointAt);
        release(MouseButton.PRIMARY);
        waitUntil(() -> model().graph().blueprint().nodes().size() > before);
        return graph().blueprint().nodes().get(before).id();
    }

    private void enter(String panel, String field, String text) {
        clickOn(named(panel, field)).write(text, 0).push(KeyCode.ENTER);
    }

    private void fill(String field, String text) {
        Node control = named(".export-pane", field);
        targetWindow(control);
        clickOn(control).push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0);
    }

    private void stepToRound(String readout) {
        clickOn("#STEP_ROUND");
        waitUntil(() -> lookup("#readout").queryLabeled().getText().contains(readout));
    }

    private List<String> eventsOnShow() {
        return window.debugger().moment().get().outline().happenings().stream()
                .filter(happening -> happening.kind() == Happening.Kind.BUS)
                .map(event -> event.round() + " " + event.name() + " " + Json.compact(event.data()))
                .toList();
    }

    private static List<String> eventsOnCommandLine(Path level) {
        Invocation run = Invocation.of("run", level, "--ticks", 2, "--json");
        assertThat(run.status()).as(run.err()).isZero();
        return run.out()
                .lines()
                .map(Json::parse)
                .filter(line -> line.get("kind").asText("").equals("event"))
                .map(event -> Json.compact(event.get("round")) + " "
                        + event.get("name").asText("") + " " + Json.compact(event.get("data")))
                .toList();
    }
}

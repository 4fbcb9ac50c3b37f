package dev.tickwire.ui.debug;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.refactor.Collapse;
import dev.tickwire.files.UserFolders;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.window.MainWindow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarksTest extends WindowTest {
    private static final Content LEVEL = Runs.level()
            .settings("{'variables': {'n': 0}}")
            .entity(
                    "A",
                    graph().node("tick", "OnTick")
                            .node("up", "Increment", "{'name': 'n'}")
                            .node("say", "Emit", "{'name': 'ping'}")
                            .chain("tick", "up", "say"))
            .program()
            .content();
    private static final Marks MARKS = marks("A0", "n", "ping", "A");

    @TempDir
    Path folder;

    private static Marks marks(String blueprint, String variable, String event, String entity) {
        return new Marks(
                List.of(
                        Breakpoint.onNode(blueprint, "up").when("vars." + variable + " > 3"),
                        Breakpoint.on(Breakpoint.Kind.VARIABLE, variable).switched(false),
                        Breakpoint.on(Breakpoint.Kind.EVENT, event),
                        Breakpoint.on(Breakpoint.Kind.ERROR, "n")),
                List.of("2 * vars." + variable, "entity(\"" + entity + "\").position", "'n' + ("));
    }

    private Marks shown() {
        return window.debugger().marks().get();
    }

    /** Closes the window, saving nothing, and opens a level in a new one. */
    private void reopen(String name, Content content) {
        interact(() -> {
            MainWindow old = window;
            old.stage().hide();
            window = windows.vacant();
            session = window.session();
            session.editing().load(Document.of(content), folder.resolve(name), Catalog.standard());
        });
    }

    @BeforeEach
    void markALevel() {
        interact(() -> {
            session.editing().load(Document.of(LEVEL), folder.resolve("a.json"), Catalog.standard());
            window.debugger().mark(none -> MARKS);
        });
    }

    private void renameAll() {
        Map.of(
                        Name.of(Naming.Subject.BLUEPRINT, "A0"),
                        "beat",
                        Name.variable("n", null),
                        "count",
                        Name.of(Naming.Subject.BUS_EVENT, "ping"),
                        "pong",
                        Name.of(Naming.Subject.ENTITY, "A"),
                        "Drum")
                .forEach((name, text) -> interact(
                        () -> session.editing().apply("Rename", Renames.rename(name, text, Catalog.standard()))));
        waitUntil(() -> shown().equals(marks("beat", "count", "pong", "Drum")));
    }

    @Test
    void theyFollowRenamesAndTheirUndoing() {
        renameAll();
        interact(() -> IntStream.range(0, 4).forEach(step -> session.editing().undo()));
        waitUntil(() -> shown().equals(MARKS));
    }

    @Test
    void deletingOneVariableAndAddingAnotherIsNoRename() {
        interact(() -> {
            session.editing().apply("Add", VariableEdits.set("gold", Value.of(0)));
            window.debugger().mark(marks -> marks.watching("vars.gold"));
            session.editing()
                    .apply("Swap", VariableEdits.delete("gold").then(VariableEdits.set("doorOpen", Value.of(0))));
        });
        assertThat(onUi(this::shown).watches()).contains("vars.gold");
    }

    @Test
    void aBreakpointGoesIntoASubgraphWithItsNodeAndComesBack() {
        interact(() -> session.editing()
                .apply("Collapse", Collapse.of(session.editing().graph("A0"), List.of(Item.node("up")), "inner")));
        assertThat(onUi(this::shown)).isEqualTo(marks("inner", "n", "ping", "A"));
        interact(session.editing()::undo);
        assertThat(onUi(this::shown)).isEqualTo(MARKS);
    }

    @Test
    void theyComeBackWithTheirOwnLevelInTheNamesThatWereSaved() {
        renameAll();
        reopen("b.json", LEVEL);
        assertThat(onUi(this::shown)).isEqualTo(Marks.NONE);
        reopen("a.json", LEVEL);
        waitUntil(() -> shown().equals(MARKS));
        assertThat(folder).isEmptyDirectory();

        renameAll();
        Document saved = document();
        interact(() -> session.editing().markSaved(saved));
        reopen("a.json", saved.content());
        waitUntil(() -> shown().equals(marks("beat", "count", "pong", "Drum")));
    }

    @Test
    void aBreakpointOnANodeThatIsGoneDoesNotComeBack() {
        waitUntil(() -> Files.exists(UserFolders.recordOf("debugging", folder.resolve("a.json"))));
        reopen("a.json", LEVEL.withBlueprint("A0", Blueprint.EMPTY));
        waitUntil(() -> shown().breakpoints().equals(MARKS.breakpoints().subList(1, 4)));
    }
}

package dev.tickwire.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Theme;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class OpenTabsTest {
    private Session session;
    private OpenTabs tabs;

    @BeforeEach
    void openThreeBlueprints() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        session = Session.of(new SimpleObjectProperty<>(Theme.DARK), null);
        tabs = new OpenTabs(
                session.editing(), session.navigation(), session.shell().actions(), level -> false);
        session.editing().load(Document.of(level("a", "b", "c")), null, Catalog.standard());
    }

    private static Level level(String... names) {
        Level level = Level.EMPTY;
        for (String name : names) {
            level = level.withBlueprint(name, Blueprint.EMPTY);
        }
        return level;
    }

    private OpenTabs.Root root(String blueprint) {
        return new OpenTabs.Root(session.editing().current().get(), blueprint);
    }

    private GraphPath shown() {
        return tabs.current.getValue();
    }

    @Test
    void backAndForwardRetraceGraphsSubgraphsAndTheScene() {
        GraphPath inside = GraphPath.of("a").into("n1", "b");
        session.navigation().openBlueprint().set(inside);
        session.navigation().show(Panel.SCENE);
        session.shell().actions().run(Action.BACK);
        assertThat(shown()).isEqualTo(inside);
        session.shell().actions().run(Action.BACK);
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("a"));
        assertThat(session.shell().actions().enabled(Action.BACK).getValue()).isFalse();
        session.shell().actions().run(Action.FORWARD);
        session.shell().actions().run(Action.FORWARD);
        assertThat(shown()).isNull();
        assertThat(tabs.roots).extracting(OpenTabs.Root::blueprint).containsExactly("a");
    }

    @Test
    void aTabRemembersTheSubgraphThatItShowed() {
        session.navigation().openBlueprint().set(GraphPath.of("a").into("n1", "b"));
        session.navigation().reveal(new Place.OfBlueprint("c"));
        tabs.select(root("a"));
        assertThat(shown().blueprint()).isEqualTo("b");
    }

    @Test
    void closingATabShowsItsNeighbourAndTheLastShowsTheScene() {
        tabs.select(root("b"));
        tabs.close(root("b"));
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("a"));
        tabs.close(root("a"));
        assertThat(shown()).isNull();
        assertThat(session.navigation().openBlueprint().get()).isNull();
    }

    @Test
    void aBlueprintThatTakesTheDeletedOnesPlaceDoesNotGetItsTab() {
        tabs.select(root("b"));
        session.editing().apply("Swap", old -> old.withContent(level("a", "door", "c")));
        assertThat(tabs.roots).extracting(OpenTabs.Root::blueprint).containsExactly("a");
    }

    @Test
    void aRenamedSubgraphStaysOpenThroughUndo() {
        session.navigation().openBlueprint().set(GraphPath.of("a").into("n1", "b"));
        session.editing()
                .apply("Rename", Renames.rename(Name.of(Naming.Subject.BLUEPRINT, "b"), "door", Catalog.standard()));
        assertThat(shown()).isEqualTo(GraphPath.of("a").into("n1", "door"));
        session.editing().undo();
        assertThat(session.navigation().openBlueprint().get())
                .isEqualTo(GraphPath.of("a").into("n1", "b"));
    }

    @Test
    void aRenamedBlueprintKeepsItsTabAndADeletedOneLosesIt() {
        tabs.select(root("b"));
        session.editing()
                .apply("Rename", Renames.rename(Name.of(Naming.Subject.BLUEPRINT, "b"), "door", Catalog.standard()));
        assertThat(tabs.roots).extracting(OpenTabs.Root::blueprint).containsExactly("a", "door");
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("door"));
        session.editing().apply("Delete", old -> old.withContent(level("a", "c")));
        assertThat(tabs.roots).extracting(OpenTabs.Root::blueprint).containsExactly("a");
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("a"));
    }
}

package dev.tickwire.ui.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProblemsPanelTest extends WindowTest {
    private static final Level LEVEL = new Level(Graphs.json(
                    "{'entities':[{'class':'Player','name':5},{'class':'sound','name':'Wind'},{'class':'sound','name':'Rain'}]}")
            .asObj());

    private int rows() {
        return lookup("#problem-list").queryAs(ListView.class).getItems().size();
    }

    @BeforeEach
    void showProblems() {
        open(LEVEL);
        show(Panel.PROBLEMS);
        waitUntil(() -> rows() == 3);
    }

    @Test
    void theCountsAndTheFilterNarrowTheList() {
        assertThat(onUi(() -> lookup("#problem-warnings").queryAs(Labeled.class).getText()))
                .isEqualTo("2 warnings");
        clickOn("#problem-errors");
        waitUntil(() -> rows() == 2);
        clickOn("#problem-filter").write("rain");
        waitUntil(() -> rows() == 1);
    }

    @Test
    void aClickRevealsThePlaceAndTheButtonFixesIt() {
        List<Place> revealed = new ArrayList<>();
        interact(() -> session.navigation().onReveal(revealed::add));
        clickOn("#problem-list .place");
        waitUntil(() -> revealed.size() == 1);
        assertThat(revealed.get(0)).isInstanceOf(Place.OfEntity.class);
        clickOn("Change to \"5\"");
        waitUntil(() -> rows() == 2);
        assertThat(document().content().asLevel().entities().get(0).name()).isEqualTo("5");
    }

    @Test
    void theKeyboardFixesOneAndThenAllLikeTheNextInOneUndoStep() {
        clickOn("#problem-filter").type(KeyCode.DOWN).push(KeyCode.SHORTCUT, KeyCode.ENTER);
        waitUntil(() -> rows() == 2);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
        waitUntil(() -> rows() == 0);
        interact(session.editing()::undo);
        waitUntil(() -> rows() == 2);
    }
}

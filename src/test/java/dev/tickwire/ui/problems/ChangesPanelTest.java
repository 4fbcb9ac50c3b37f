package dev.tickwire.ui.problems;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;

class ChangesPanelTest extends WindowTest {
    private void waitForSummary(String start) {
        waitUntil(
                () -> lookup("#change-summary").queryAs(Labeled.class).getText().startsWith(start));
    }

    @Test
    void anEditIsListedUntilItIsSavedAndAClickRevealsIt() {
        open(Graphs.graph().logs("a").build());
        show(Panel.CHANGES);
        waitForSummary("No changes");
        List<Place> revealed = new ArrayList<>();
        interact(() -> {
            session.navigation().onReveal(revealed::add);
            session.editing()
                    .apply(
                            "Add",
                            document -> document.withContent(
                                    Graphs.graph().logs("a", "b").build()));
        });
        waitForSummary("1 change since");
        waitUntil(() -> lookup("#change-list .place").tryQuery().isPresent());
        clickOn("#change-list .place");
        waitUntil(() -> revealed.contains(new Place.OfNode(Content.LONE, "b")));
        interact(() -> session.editing().markSaved(session.editing().document().get()));
        waitForSummary("No changes");
    }
}

package dev.tickwire.ui.level;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.WindowTest;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class ConfigFieldsTest extends WindowTest {
    private void select(String entity) {
        open(Level.EMPTY.withEntities(List.of(new Entity(json(entity).asObj()))));
        interact(() -> session.navigation().selection().set(Selection.ofEntities(List.of(0))));
    }

    private Node field(String name) {
        return named(".page", name);
    }

    private void enter(String name, String text) {
        clickOn(field(name)).push(KeyCode.SHORTCUT, KeyCode.A).write(text).push(KeyCode.ENTER);
    }

    private Obj config() {
        return document().content().asLevel().entities().get(0).config();
    }

    @Test
    void valuesAtAnyDepthHaveFieldsOfTheirKindAndNoneShowsJson() {
        select("""
                {'class': 'Lamp', 'config': {'color': 255, 'shadow': {'soft': false, 'far': 9}, 'aim': {'x': 1, 'y': 2}, 'steps': [{'at': 1}]}}""");
        assertThat(((ColorPicker) field("Value of color")).getValue()).isEqualTo(Color.BLUE);
        clickOn(field("Value of soft"));
        enter("Value of far", "5");
        enter("aim y", "7");
        clickOn(field("Add an item"));
        enter("Value of at", "3");

        assertThat(config())
                .isEqualTo(
                        json(
                                "{'color': 255, 'shadow': {'soft': true, 'far': 5}, 'aim': {'x': 1, 'y': 7}, 'steps': [{'at': 3}, {'at': 1}]}"));
        assertThat(lookup(".page .text-field").queryAllAs(TextField.class))
                .noneMatch(each -> each.getText().matches("[{\\[].*"));
    }

    @Test
    void aCardSaysItsEventInWordsAndTheEnginesNameInItsTooltip() {
        select("{'class': 'Lamp', 'events': {'tick$': 'Log'}}");
        waitUntil(() -> lookup("Every tick · node").tryQuery().isPresent());
        assertThat(lookup("Every tick · node").query().getAccessibleHelp()).contains("tick$");
    }
}

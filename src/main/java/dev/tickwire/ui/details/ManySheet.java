package dev.tickwire.ui.details;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Form;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** How many items are selected, and what is usually done with several. */
final class ManySheet implements Sheet {
    private final Form form = new Form();

    ManySheet(Actions actions, int count, String noun) {
        FlowPane buttons = new FlowPane(6, 6);
        for (Action action : List.of(
                Action.ARRANGE_SELECTION,
                Action.STRAIGHTEN,
                Action.ALIGN_LEFT,
                Action.ALIGN_TOP,
                Action.ADD_COMMENT,
                Action.COLLAPSE)) {
            Button button = new Button(action.label());
            Views.tooltip(button, action.hint());
            button.setOnAction(event -> actions.run(action));
            buttons.getChildren().add(button);
        }
        form.add(Views.text(count + " " + noun, "sheet-title")).add(buttons);
    }

    @Override
    public Node view() {
        return form;
    }
}

package dev.tickwire.ui.scene;

import dev.tickwire.runtime.Screen;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The run's texts and question over the scene, in a column for each anchor, as the game's page has them. */
final class ScreenView extends StackPane {

    private final Debugger debugger;
    private final Runnable afterClick;
    private final Map<String, VBox> columns = new HashMap<>();
    private final VBox questionBox = new VBox();

    ScreenView(Debugger debugger, Runnable afterClick, Runnable onChange) {
        this.debugger = debugger;
        this.afterClick = afterClick;
        for (String anchor : Screen.ANCHORS) {
            VBox column = new VBox();
            column.getStyleClass().addAll("scene-texts", anchor);
            column.setFillWidth(false);
            column.setPickOnBounds(false);
            column.setMinSize(0, 0);
            columns.put(anchor, column);
            getChildren().add(column);
        }
        questionBox.getStyleClass().add("shown-question");
        VBox bottom = Objects.requireNonNull(columns.get("bottom"));
        bottom.getChildren().add(questionBox);
        bottom.toFront();
        debugger.momentInView().map(moment -> moment.state().captions()).subscribe(captions -> {
            show(captions);
            onChange.run();
        });
        debugger.momentInView().map(moment -> moment.state().question()).subscribe(question -> {
            show(question);
            onChange.run();
        });
    }

    /** The question's buttons stay as they are, so that a text which changes in every tick cannot take one from under a click. */
    private void show(List<Screen.Caption> captions) {
        columns.forEach((anchor, column) -> {
            column.getChildren().retainAll(questionBox);
            column.getChildren()
                    .addAll(
                            0,
                            captions.stream()
                                    .filter(caption -> caption.anchor().equals(anchor))
                                    .map(ScreenView::labelOf)
                                    .toList());
        });
    }

    private static Label labelOf(Screen.Caption caption) {
        Label label = Views.text(caption.text(), "shown-text");
        label.setMouseTransparent(true);
        return label;
    }

    private void show(Screen.Question question) {
        Views.showIf(questionBox, question.isOpen());
        questionBox.getChildren().clear();
        if (!question.text().isEmpty()) {
            questionBox.getChildren().add(Views.text(question.text(), "question-text"));
        }
        for (int i = 0; i < question.choices().size(); i++) {
            Step answer = Step.Answer.to(question, i);
            Button button = Fields.button(question.label(i), () -> {
                afterClick.run();
                debugger.perform(answer);
            });
            button.setWrapText(true);
            button.setFocusTraversable(false);
            questionBox.getChildren().add(button);
        }
    }
}

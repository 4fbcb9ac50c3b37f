package dev.tickwire.ui.forms;

import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** Problems beside the thing that has them, each with its fix. Without any, it takes no room. */
public final class ProblemCards extends VBox {
    private final Editing editing;
    private List<Problem> shown = List.of();

    public ProblemCards(Editing editing) {
        super(6);
        this.editing = editing;
        Views.showIf(this, false);
    }

    public void show(List<Problem> problems) {
        if (!problems.equals(shown)) {
            shown = problems;
            getChildren().setAll(problems.stream().map(this::card).toList());
            Views.showIf(this, !problems.isEmpty());
        }
    }

    private Node card(Problem problem) {
        VBox card = new VBox(Views.text(problem.message(), "note"));
        card.getStyleClass().addAll("problem-card", problem.isError() ? "is-error" : "is-warning");
        for (Fix fix : problem.fixes()) {
            Hyperlink link = new Hyperlink(fix.label());
            link.setWrapText(true);
            link.setMnemonicParsing(false);
            link.setOnAction(event -> editing.apply(fix.label(), fix.edit()));
            card.getChildren().add(link);
        }
        return card;
    }
}

package dev.tickwire.ui.problems;

import dev.tickwire.check.Problem;
import dev.tickwire.ui.Views;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A problem, with the button of its fix. */
final class ProblemCell extends RowCell<Problem> {
    private final ProblemsViewModel model;
    private final Button fix = new Button(null, new FontIcon(Feather.TOOL));
    private final Tooltip details = new Tooltip();

    ProblemCell(ProblemsViewModel model) {
        super(model::reveal);
        this.model = model;
        fix.getStyleClass().addAll("small", "fix");
        fix.setMnemonicParsing(false);
        fix.setFocusTraversable(false);
        fix.setMinWidth(USE_PREF_SIZE);
        fix.setOnAction(event -> model.fix(getItem()));
        append(fix);
        tooltipProperty().bind(itemProperty().map(problem -> details));
    }

    @Override
    void show(Problem problem) {
        fill(
                problem.isError() ? Feather.X_CIRCLE : Feather.ALERT_TRIANGLE,
                problem.severity().label(),
                model.placeOf(problem),
                problem.message());
        details.setText(model.placeOf(problem) + "\n" + problem.path() + "\n"
                + problem.code().label());
        String label = model.fixLabel(problem);
        fix.setText(label);
        Views.showIf(fix, label != null);
    }
}

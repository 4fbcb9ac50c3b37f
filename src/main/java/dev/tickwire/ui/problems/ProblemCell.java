package dev.tickwire.ui.problems;

import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.ui.Views;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A problem, with the button of its first fix and a menu of any others. */
final class ProblemCell extends RowCell<Problem> {
    private final ProblemsViewModel model;
    private final Button fix = new Button(null, new FontIcon(Feather.TOOL));
    private final MenuButton others = new MenuButton("or");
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
        others.getStyleClass().addAll("small", "other-fixes");
        others.setFocusTraversable(false);
        others.setMinWidth(USE_PREF_SIZE);
        others.setAccessibleText("Other fixes");
        append(others);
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
        others.getItems()
                .setAll(problem.fixes().stream().skip(1).map(this::item).toList());
        Views.showIf(others, !others.getItems().isEmpty());
    }

    private MenuItem item(Fix other) {
        MenuItem item = new MenuItem(other.label());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> model.apply(other));
        return item;
    }
}

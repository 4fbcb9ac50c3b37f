package dev.tickwire.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.palette.Picker;
import dev.tickwire.ui.palette.Picker.Choice;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class LookTest extends WindowTest {
    /** The contrast that WCAG asks of text. */
    private static final double READABLE = 4.5;

    @Test
    void aDarkWindowIsDarkBeforeItsFirstFrame() {
        Paint[] fill = new Paint[1];
        interact(() -> {
            Stage stage = new Stage();
            stage.addEventHandler(
                    WindowEvent.WINDOW_SHOWING,
                    event -> fill[0] = stage.getScene().getFill());
            windows.openOn(stage);
        });
        assertThat(fill[0]).isEqualTo(colour("bg-default"));
    }

    @Test
    void textIsReadableOnItsGroundsInBothThemes() {
        for (Theme theme : Theme.values()) {
            interact(() -> session.shell().theme().set(theme));
            assertReadable("fg-subtle", "bg-default", "field");
            assertReadable("fg-muted", "bg-subtle", "bg-inset", "bg-overlay", "selected", "selected-focused");
        }
    }

    @Test
    void theStartPageFitsASmallScreenAndTheNarrowestWindow() {
        named(".start-page", "Kill zone");
        ScrollPane page = lookup(".start-page").query();
        Region sheet = lookup(".start-sheet").query();
        interact(() -> {
            window.stage().setWidth(1280);
            window.stage().setHeight(690);
        });
        waitUntil(() -> page.getWidth() == 1280 && sheet.getHeight() <= page.getHeight());
        interact(() -> window.stage().setWidth(window.stage().getMinWidth()));
        waitUntil(() -> page.getWidth() < 1280
                && sheet.getWidth() <= page.getViewportBounds().getWidth());
    }

    @Test
    void theBottomPanelsBarsAreOfOneHeight() {
        open(Level.EMPTY);
        assertThat(List.of(Panel.BUS, Panel.PROBLEMS, Panel.LOG, Panel.TESTS, Panel.FIND, Panel.CHANGES).stream()
                        .map(this::barHeight)
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aPickerIsAsHighAsItsChoicesAndCutsNoRow() {
        for (int count : List.of(3, 40)) {
            interact(() -> Picker.show(
                    session.shell(), "Pick", Collections.nCopies(count, new Choice("a", "", () -> {})).stream()));
            ListView<?> list = (ListView<?>) named(".picker", "Matches");
            assertThat(onUi(() -> list.getHeight() / list.getFixedCellSize())).isEqualTo(Math.min(count, 12));
            push(KeyCode.ESCAPE);
            waitUntil(() -> listWindows().size() == 1);
        }
    }

    @Test
    void theLevelsPageOffersToMakeItsBlueprintAndThenToOpenIt() {
        open(Level.EMPTY.withBlueprint("other", Blueprint.EMPTY));
        interact(() -> session.shell().actions().run(Action.LEVEL_SETTINGS));
        clickOn(named("#details", "Make one"));
        waitUntil(() -> session.editing().content().asLevel().settings().blueprint() != null);
        interact(() -> session.shell().actions().run(Action.LEVEL_SETTINGS));
        named("#details", "The level's own blueprint");
        named("#details", "Open");
    }

    private double barHeight(Panel panel) {
        show(panel);
        return onUi(() -> {
            Node tabs = lookup("#bottom-tabs").query();
            tabs.applyCss();
            tabs.getScene().getRoot().layout();
            return ((TabPane) tabs)
                    .getSelectionModel()
                    .getSelectedItem()
                    .getContent()
                    .lookup(".panel-bar")
                    .getLayoutBounds()
                    .getHeight();
        });
    }

    private void assertReadable(String text, String... grounds) {
        for (String ground : grounds) {
            double ratio = (luminance(colour(text)) + 0.05) / (luminance(colour(ground)) + 0.05);
            assertThat(Math.max(ratio, 1 / ratio))
                    .as("%s on %s, %s", text, ground, session.shell().theme().get())
                    .isGreaterThanOrEqualTo(READABLE);
        }
    }

    private Color colour(String name) {
        return onUi(() -> {
            Pane root = (Pane) window.stage().getScene().getRoot();
            Label probe = new Label();
            probe.setStyle("-fx-text-fill: -color-" + name);
            root.getChildren().add(probe);
            root.applyCss();
            Color colour = (Color) probe.getTextFill();
            root.getChildren().remove(probe);
            return colour;
        });
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}

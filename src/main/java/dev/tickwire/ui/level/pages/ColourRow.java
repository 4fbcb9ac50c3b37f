package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Num;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.paint.Color;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** The row for a colour, which may be unset. */
final class ColourRow {

    /** Opaque, as levels have no other colours, and not in the palette, so that choosing any of that is a change. */
    private static final Color FIRST_CUSTOM_COLOUR = Color.grayRgb(127);

    private ColourRow() {}

    static Node of(Editable value) {
        Editable colour = value.named("the colour");
        return new FormLayout("colour-row")
                .put("picker", picker(colour))
                .follow("unset", () -> colour.isMixed() ? "mixed" : colour.get() instanceof Num ? "" : "default")
                .put("reset", Fields.reset(colour))
                .load();
    }

    static ColorPicker picker(Editable colour) {
        Supplier<Color> shown = () -> Objects.requireNonNullElse(EngineColours.of(colour.get()), FIRST_CUSTOM_COLOUR);
        ColorPicker picker = new ColorPicker();

        picker.setOnAction(event -> {
            if (!picker.getValue().equals(shown.get())) {
                colour.set(EngineColours.toJson(picker.getValue()));
            }
        });
        picker.setOnShown(event -> hideUnplacedSwatch());
        Live.follow(picker, same -> {
            picker.setValue(shown.get());
            Views.setState(picker, "unset", !(colour.get() instanceof Num));
        });
        return picker;
    }

    /** For a colour that its palette lacks, JavaFX leaves the enlarged swatch in the corner, blank. */
    private static void hideUnplacedSwatch() {
        for (Window window : Window.getWindows()) {
            Node swatch = window instanceof PopupWindow ? window.getScene().lookup(".hover-square") : null;
            if (swatch != null && swatch.getLayoutX() == 0 && swatch.getLayoutY() == 0) {
                swatch.setVisible(false);
            }
        }
    }
}

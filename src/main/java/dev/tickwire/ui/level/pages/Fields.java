package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueText;
import dev.tickwire.ui.forms.VectorRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the controls of a {@link Page}, each from a way to read its value and a way to change it. */
final class Fields {
    private static final PseudoClass UNSET = PseudoClass.getPseudoClass("unset");

    /** Opaque, as levels have no other colours, and not in the palette, so that choosing any of that is a change. */
    private static final Color FIRST_CUSTOM_COLOUR = Color.grayRgb(127);

    private final Form form = new Form();
    private final List<Runnable> readers = new ArrayList<>();
    private boolean reading;

    Fields() {
        form.getStyleClass().add("level-form");
    }

    Form form() {
        return form;
    }

    /** Runs at each {@link #refresh}. */
    void follow(Runnable reader) {
        readers.add(reader);
    }

    void refresh() {
        reading = true;
        readers.forEach(Runnable::run);
        reading = false;
    }

    void heading(Ikon icon, Supplier<String> title, String kind) {
        Label label = new Label("", new FontIcon(icon));
        label.getStyleClass().add("page-title");
        follow(() -> label.setText(title.get()));
        form.add(new VBox(label, Views.text(kind, "muted")));
    }

    TextEntry text(String name, Completer completer, Supplier<String> read, Consumer<String> write, String prompt) {
        TextEntry entry = new TextEntry(name, "", completer, write);
        entry.field().setPromptText(prompt);
        follow(() -> entry.show(read.get()));
        return entry;
    }

    /** One line of that type. JSON null stands for unset, both ways. */
    TextEntry value(String name, ValueType type, Supplier<Value> read, Consumer<Value> write, Supplier<String> prompt) {
        TextEntry entry = text(
                name,
                Completer.NONE,
                () -> ValueText.format(read.get(), type),
                typed -> write.accept(ValueText.parse(typed, type, false)),
                "");
        follow(() -> entry.field().setPromptText(prompt.get()));
        return entry;
    }

    /** A number for each axis, which can be changed without touching the others. */
    Node vector(
            String name,
            List<String> axes,
            Function<String, Value> read,
            ObjDoubleConsumer<String> write,
            Supplier<String> prompt) {
        VectorRow row = new VectorRow();
        for (String axis : axes) {
            TextEntry entry = value(
                    name + " " + axis,
                    ValueType.NUMBER,
                    () -> read.apply(axis),
                    value -> {
                        if (!(value instanceof Num number)) {
                            throw new BadEntry("Type a number.");
                        }
                        write.accept(axis, number.value());
                    },
                    prompt);
            row.add(axis, entry);
        }
        return row;
    }

    /** @param labels each value with its words; a value that is not among them shows as it is */
    Node choice(String name, Map<String, String> labels, Supplier<String> read, Consumer<String> write) {
        ComboBox<String> box = new ComboBox<>();
        box.getItems().setAll(labels.values());
        box.setAccessibleText(name);
        box.setMinWidth(0);
        box.setMaxWidth(Double.MAX_VALUE);
        box.valueProperty()
                .addListener((property, old, chosen) -> labels.forEach((value, label) -> {
                    if (!reading && label.equals(chosen)) {
                        write.accept(value);
                    }
                }));
        follow(() -> box.setValue(labels.getOrDefault(read.get(), read.get())));
        return box;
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

    /** Adds the row for a colour, which the engine has as a number, 0xRRGGBB. */
    void colour(Supplier<Value> read, Consumer<Value> write, Supplier<String> prompt) {
        ColorPicker picker = new ColorPicker();
        picker.setAccessibleText("Colour");
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setOnAction(event -> {
            if (!reading) {
                write.accept(EngineColours.toJson(picker.getValue()));
            }
        });
        picker.setOnShown(event -> hideUnplacedSwatch());
        Label unset = new Label();
        unset.getStyleClass().add("unset-colour");
        unset.setMouseTransparent(true);
        StackPane.setAlignment(unset, Pos.CENTER_LEFT);
        Button reset = Views.iconButton(Feather.ROTATE_CCW, "Reset the colour", () -> {
            picker.requestFocus();
            write.accept(Null.NULL);
        });
        follow(() -> {
            Color colour = EngineColours.of(read.get());
            picker.setValue(Objects.requireNonNullElse(colour, FIRST_CUSTOM_COLOUR));
            picker.pseudoClassStateChanged(UNSET, colour == null);
            unset.setText(colour == null ? prompt.get() : "");
            Views.showIf(reset, colour != null);
        });
        form.row("Colour", new StackPane(picker, unset), reset);
    }

    static Button button(String label, Ikon icon, Runnable run) {
        Button button = new Button(label, new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setAccessibleText(label);
        button.getStyleClass().add("small");
        button.setOnAction(event -> run.run());
        return button;
    }

    static Hyperlink link(String label, Runnable run) {
        Hyperlink link = new Hyperlink(label);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> run.run());
        return link;
    }

    /** Values and their words in turn, as an ordered map. */
    static Map<String, String> choices(String... valuesAndLabels) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (int i = 0; i < valuesAndLabels.length; i += 2) {
            labels.put(valuesAndLabels[i], valuesAndLabels[i + 1]);
        }
        return labels;
    }

    static List<String> axes(boolean threeD) {
        return Vec.ZERO.toJson(threeD).keys();
    }

    static List<String> rotationAxes(boolean threeD) {
        return threeD ? axes(true) : List.of("z");
    }

    /** A short label for one of the engine's config keys. */
    static String caption(String key) {
        return switch (key) {
            case "dimensions" -> "Size";
            case "centersDistance" -> "Length";
            default -> Phrases.capitalised(key);
        };
    }
}

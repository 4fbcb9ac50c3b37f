package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Comment;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The canvas's colours. It shows nothing, and sits in the scene only so that the stylesheet can set them. */
public final class Palette extends Region {
    private static final StyleablePropertyFactory<Palette> PROPERTIES = new StyleablePropertyFactory<>(List.of());

    private final Map<Object, StyleableProperty<Color>> colours = new HashMap<>();

    public Palette(Runnable onChange) {
        getStyleClass().add("graph-palette");
        setManaged(false);
        Stream.of(Ink.values()).forEach(ink -> define(ink, "-ink-" + ink.name()));
        Stream.of(Category.values()).forEach(category -> define(category, "-ink-header-" + category.name()));
        Stream.of(ValueType.values()).forEach(type -> define(type, "-ink-pin-" + type.name()));
        Comment.COLOURS.forEach(colour -> define(colour, "-ink-comment-" + colour));
        onChange(onChange);
    }

    /** Runs for each colour that the stylesheet sets, which it first does some time after the canvas is made. */
    public void onChange(Runnable listener) {
        colours.values().forEach(colour -> ((ObservableValue<?>) colour).subscribe((old, now) -> listener.run()));
    }

    private void define(Object key, String words) {
        String name = words.toLowerCase(Locale.ROOT).replace('_', '-');
        colours.put(
                key,
                PROPERTIES.createStyleableColorProperty(
                        this, name, name, palette -> palette.colours.get(key), Color.TRANSPARENT));
    }

    public Color of(Ink ink) {
        return lookUp(ink);
    }

    public Color of(Category category) {
        return lookUp(category);
    }

    public Color of(ValueType type) {
        return lookUp(type);
    }

    /** A comment's colour; the first of them for a name that this version does not know. */
    public Color ofComment(String colour) {
        return lookUp(Comment.COLOURS.contains(colour) ? colour : Comment.COLOURS.get(0));
    }

    private Color lookUp(Object key) {
        return Objects.requireNonNull(colours.get(key)).getValue();
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return PROPERTIES.getCssMetaData();
    }
}

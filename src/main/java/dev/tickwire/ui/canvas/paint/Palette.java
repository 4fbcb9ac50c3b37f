package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Comment;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.converter.ColorConverter;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The canvas's colours. It shows nothing, and sits in the scene only so that the stylesheet can set them. */
public final class Palette extends Region {
    private static final List<Slot> SLOTS = new ArrayList<>();

    static {
        Stream.of(Ink.values()).forEach(ink -> define(ink, "ink", ink.name()));
        Stream.of(Category.values()).forEach(category -> define(category, "ink-header", category.name()));
        Stream.of(ValueType.values()).forEach(type -> define(type, "ink-pin", type.name()));
        Comment.COLOURS.forEach(colour -> define(colour, "ink-comment", colour));
    }

    private static final List<CssMetaData<? extends Styleable, ?>> PROPERTIES = List.copyOf(SLOTS);

    private final Map<Object, SimpleStyleableObjectProperty<Color>> colours = new HashMap<>();

    public Palette(Runnable onChange) {
        getStyleClass().add("graph-palette");
        setManaged(false);
        for (Slot slot : SLOTS) {
            SimpleStyleableObjectProperty<Color> colour = new SimpleStyleableObjectProperty<>(slot, Color.TRANSPARENT);
            colour.addListener((property, old, now) -> onChange.run());
            colours.put(slot.key, colour);
        }
    }

    private static void define(Object key, String group, String name) {
        SLOTS.add(
                new Slot(key, "-" + group + "-" + name.toLowerCase(Locale.ROOT).replace('_', '-')));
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
        return Objects.requireNonNull(colours.get(key)).get();
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return PROPERTIES;
    }

    private static final class Slot extends CssMetaData<Palette, Color> {
        private final Object key;

        Slot(Object key, String property) {
            super(property, ColorConverter.getInstance(), Color.TRANSPARENT);
            this.key = key;
        }

        @Override
        public boolean isSettable(Palette palette) {
            return true;
        }

        @Override
        public StyleableProperty<Color> getStyleableProperty(Palette palette) {
            return Objects.requireNonNull(palette.colours.get(key));
        }
    }
}

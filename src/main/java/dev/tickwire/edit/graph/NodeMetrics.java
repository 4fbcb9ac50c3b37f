package dev.tickwire.edit.graph;

import com.google.common.collect.Streams;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.ValueWords;
import dev.tickwire.model.Bool;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The size of a node or terminal and the places of its pins. It depends on no font, so that a layout is the same on
 * every machine; the canvas cuts text that does not fit.
 *
 * @param keyText the value of the key setting, for the header's second line; null if the header has one line
 * @param pinTexts the value of each other parameter whose setting is set, by its name
 * @param notes the settings that differ from their defaults and show nowhere else, by name, flags first; they take no room
 * @param formulas the formulas that are too long for their places, written out below the pins
 * @param header the header's height; 0 for a terminal, which is a single row
 */
public record NodeMetrics(
        String title,
        @Nullable String keyText,
        Map<String, String> pinTexts,
        Map<String, String> notes,
        List<FormulaLine> formulas,
        Pins inputs,
        Pins outputs,
        double width,
        double header) {
    public static final double GRID = 16;
    public static final double ROW = 24;
    public static final double HEADER = 32;
    public static final double HEADER_WITH_KEY = 48;

    /** On each side of a formula's lines. */
    public static final double FORMULA_MARGIN = 10;

    private static final double FOOTER = 8;
    /** Stands for a formula that is written out below. */
    private static final String WRITTEN_OUT = "ƒx";

    private static final double NARROWEST = 128;
    private static final double NARROWEST_TERMINAL = 64;
    private static final double WIDEST = 288;
    private static final double MARGINS = 48;
    private static final double LETTER = 7.5;
    private static final int FIRST_WIDE_LETTER = 0x2E80;

    private static final int LONGEST_PIN_TEXT = 24;

    /** Less than the usual gap between nodes, so that setting a parameter does not cover the next one. */
    private static final double PIN_TEXT_ROOM = 2 * GRID;

    private static final Comparator<Setting> FLAGS_FIRST =
            Comparator.comparing(setting -> setting.type() != ValueType.BOOLEAN);

    /** A node with the pins of its signature. */
    public static NodeMetrics ofNode(GraphNode node, Signature signature) {
        Setting key = signature.keySetting();
        ChoicePins choices = ChoicePins.of(node, signature);
        Map<String, String> pinTexts = new HashMap<>();
        Map<String, String> notes = new LinkedHashMap<>();
        Map<String, String> formulas = new LinkedHashMap<>();
        Obj worded = worded(node.settings(), signature);
        for (Setting setting : signature.settings().stream().sorted(FLAGS_FIRST).toList()) {
            String name = setting.name();
            Value value = worded.get(name);
            if (!setting.fixed()
                    && FormulaLine.isFormula(setting, node.settings().get(name))) {
                formulas.put(name, NodeLabel.summary(value, Integer.MAX_VALUE));
            }
            if (value.isNull() || setting.equals(key)) {
                continue;
            }
            Input input = signature.input(name);
            boolean namesPins = (setting.fixed() && setting.type() == ValueType.LIST) || name.equals(choices.setting());
            if (input != null && input.role() == Input.Role.PARAMETER) {
                pinTexts.put(name, NodeLabel.summary(value, LONGEST_PIN_TEXT));
            } else if (!node.settings().get(name).equals(setting.fallback()) && !namesPins) {
                notes.put(name, note(name, value));
            }
        }
        return sized(
                        node.type(),
                        NodeLabel.keyText(worded, signature),
                        pinTexts,
                        notes,
                        List.of(),
                        signature.inputs().stream().map(Pin::of).toList(),
                        outputsOf(signature, choices))
                .namingKey(signature)
                .writingOut(formulas);
    }

    /** Where a setting holds names, two variables called x and y are no point. */
    private static Obj worded(Obj settings, Signature signature) {
        Obj worded = settings.map(ValueWords::withPlainFormulas);
        for (Setting setting : signature.settings()) {
            if (setting.naming() == null && worded.has(setting.name())) {
                worded = worded.with(setting.name(), ValueWords.withPlainPoints(worded.get(setting.name())));
            }
        }
        return worded;
    }

    private static List<Pin> outputsOf(Signature signature, ChoicePins choices) {
        Stream<Pin> pins = signature.outputs().stream().map(Pin::of);
        return (choices.exist()
                        ? Streams.zip(
                                pins,
                                choices.items().stream(),
                                (pin, item) -> pin.meaning(
                                        NodeLabel.summary(ValueWords.withPlainFormulas(item), LONGEST_PIN_TEXT)))
                        : pins)
                .toList();
    }

    /** A value that could as well be another parameter's, as a Tween's from could be its to, comes with its name. That makes no node wider. */
    private NodeMetrics namingKey(Signature signature) {
        Setting key = signature.keySetting();
        if (key == null || keyText == null || keyText.isEmpty() || key.required() || key.naming() != null) {
            return this;
        }
        long alike = signature.inputs().stream()
                .filter(input -> input.role() == Input.Role.PARAMETER && input.type() == key.type())
                .count();
        String named =
                alike > 1 && signature.input(key.name()) != null ? ValueWords.named(key.name(), keyText) : keyText;
        return new NodeMetrics(title, named, pinTexts, notes, formulas, inputs, outputs, width, header);
    }

    private NodeMetrics writingOut(Map<String, String> candidates) {
        List<FormulaLine> lines = new ArrayList<>();
        Map<String, String> shortTexts = new HashMap<>(pinTexts);
        Map<String, String> shortNotes = new LinkedHashMap<>(notes);
        candidates.forEach((name, text) -> {
            if (!fitsInPlace(name, text)) {
                lines.addAll(FormulaLine.of(name, text, width - 2 * FORMULA_MARGIN));
                shortTexts.replace(name, WRITTEN_OUT);
                shortNotes.remove(name);
            }
        });
        return new NodeMetrics(title, keyText, shortTexts, shortNotes, lines, inputs, outputs, width, header);
    }

    private boolean fitsInPlace(String setting, String text) {
        double room = width - 2 * FORMULA_MARGIN;
        if (pinTexts.containsKey(setting)) {
            int row = inputs.row(setting);
            room -= widthOf(setting)
                    + (row < outputs.size() ? widthOf(outputs.get(row).label()) + FORMULA_MARGIN : 0);
        } else if (notes.containsKey(setting)) {
            room -= widthOf(setting);
        } else {
            return keyText != null && keyText.endsWith(text) && widthOf(keyText) * FormulaLine.LETTER / LETTER <= room;
        }
        return text.length() <= LONGEST_PIN_TEXT && widthOf(text) * FormulaLine.LETTER / LETTER <= room;
    }

    private static String note(String name, Value value) {
        return value.equals(Bool.TRUE) ? name : ValueWords.named(name, NodeLabel.summary(value, LONGEST_PIN_TEXT));
    }

    private static NodeMetrics sized(
            String title,
            @Nullable String keyText,
            Map<String, String> pinTexts,
            Map<String, String> notes,
            List<FormulaLine> formulas,
            List<Pin> inputs,
            List<Pin> outputs) {
        double text = Math.max(widthOf(title), keyText == null ? 0 : widthOf(keyText));
        double right = widest(outputs, Map.of());
        double bare = fitted(Math.max(text, widest(inputs, Map.of()) + right), NARROWEST);
        double width = Math.min(bare + PIN_TEXT_ROOM, fitted(widest(inputs, pinTexts) + right, bare));
        return new NodeMetrics(
                title,
                keyText,
                pinTexts,
                notes,
                formulas,
                new Pins(inputs),
                new Pins(outputs),
                width,
                keyText == null ? HEADER : HEADER_WITH_KEY);
    }

    /** This node with any further pins that its links use, after the declared ones. */
    NodeMetrics withPinsOf(List<GraphLink> arriving, List<GraphLink> leaving) {
        List<Pin> allInputs = withUndeclared(Side.IN, arriving);
        List<Pin> allOutputs = withUndeclared(Side.OUT, leaving);
        return allInputs.size() + allOutputs.size() == inputs.size() + outputs.size()
                ? this
                : sized(title, keyText, pinTexts, notes, formulas, allInputs, allOutputs);
    }

    public static NodeMetrics ofTerminal(Item terminal) {
        List<Pin> pin = List.of(new Pin("", Input.Role.TRIGGER, ValueType.ANY, true));
        boolean input = terminal.kind() == Item.Kind.INPUT;
        return new NodeMetrics(
                terminal.id(),
                null,
                Map.of(),
                Map.of(),
                List.of(),
                new Pins(input ? List.of() : pin),
                new Pins(input ? pin : List.of()),
                fitted(widthOf(terminal.id()), NARROWEST_TERMINAL),
                0);
    }

    /** The nearest grid line. */
    public static double snapped(double coordinate) {
        return Math.rint(coordinate / GRID) * GRID;
    }

    public static Point snapped(Point point) {
        return new Point(snapped(point.x()), snapped(point.y()));
    }

    public double height() {
        return header == 0 ? ROW : formulaTop(formulas.size()) + (formulas.isEmpty() ? FOOTER : 1.5 * FOOTER);
    }

    /** Where one of the {@link #formulas}' lines starts, from the top of the box. */
    public double formulaTop(int line) {
        return header + ROW * Math.max(inputs.size(), outputs.size()) + FormulaLine.HEIGHT * line;
    }

    public Pins pins(Side side) {
        return side == Side.IN ? inputs : outputs;
    }

    /** The row of the pin of that name, or -1. */
    public int row(Side side, String pin) {
        return pins(side).row(pin);
    }

    /** The middle of a row, from the top of the box. */
    public double rowCentre(int row) {
        return header + ROW * row + ROW / 2;
    }

    /** Where a link meets a pin, from the top left corner of the box. */
    public Point anchor(Side side, String pin) {
        return new Point(side == Side.IN ? 0 : width, rowCentre(Math.max(0, row(side, pin))));
    }

    private List<Pin> withUndeclared(Side side, List<GraphLink> links) {
        for (GraphLink link : links) {
            if (row(side, side.end(link).pin()) < 0) {
                Stream<Pin> others = links.stream()
                        .map(each -> side.end(each).pin())
                        .distinct()
                        .filter(name -> row(side, name) < 0)
                        .map(Pin::undeclared);
                return Stream.concat(pins(side).stream(), others).toList();
            }
        }
        return pins(side);
    }

    private static double widest(List<Pin> pins, Map<String, String> texts) {
        double widest = 0;
        for (Pin pin : pins) {
            widest = Math.max(widest, widthOf(pin.label()) + widthOf(texts.getOrDefault(pin.name(), "")));
        }
        return widest;
    }

    private static double widthOf(String text) {
        double width = 0;
        for (int i = 0; i < text.length(); i++) {
            width += text.charAt(i) < FIRST_WIDE_LETTER ? LETTER : 2 * LETTER;
        }
        return width;
    }

    private static double fitted(double text, double least) {
        return Math.max(least, Math.min(WIDEST, Math.ceil((text + MARGINS) / GRID) * GRID));
    }
}

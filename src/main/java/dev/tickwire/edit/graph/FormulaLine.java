package dev.tickwire.edit.graph;

import dev.tickwire.edit.ValueWords;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.TextTemplate;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** One line of a formula that is too long for its place on a node, and is written out at the node's foot. */
public record FormulaLine(String setting, String text) {
    public static final double HEIGHT = 14;

    /** A little over the average width of a letter on the canvas. */
    static final double LETTER = 6.6;

    private static final int MOST_LINES = 8;

    /** Whether a setting's value is worked out each time that its node runs. */
    static boolean isFormula(Setting setting, Value value) {
        return !Formula.isLiteral(value)
                || (setting.type() == ValueType.TEMPLATE
                        && !TextTemplate.holes(value.asText("")).isEmpty());
    }

    /** The setting's name and value in lines of some width. Only a very long one is cut short. */
    static List<FormulaLine> of(String setting, String value, double width) {
        int columns = (int) (width / LETTER);
        String whole = Phrases.shortened(ValueWords.named(setting, value), MOST_LINES * columns);
        return WordUtils.wrap(whole, columns, "\n", true)
                .lines()
                .map(line -> new FormulaLine(setting, line))
                .toList();
    }
}

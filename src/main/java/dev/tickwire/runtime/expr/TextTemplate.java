package dev.tickwire.runtime.expr;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.ArrayList;
import java.util.List;

/** Text with expressions in braces, such as {@code Score: {vars.score}}. A doubled brace stands for itself. */
public final class TextTemplate {

    /** An expression's source at {@code [start, end)} in a template, without its braces. */
    public record Hole(int start, int end) {}

    private TextTemplate() {}

    /** The expressions of a template. A brace that is never closed is plain text. */
    public static List<Hole> holes(String template) {
        List<Hole> holes = new ArrayList<>();
        int open = template.indexOf('{');
        while (open >= 0) {
            boolean doubled = template.startsWith("{{", open);
            int close = doubled ? open + 1 : template.indexOf('}', open);
            if (close < 0) {
                break;
            }
            if (!doubled) {
                holes.add(new Hole(open + 1, close));
            }
            open = template.indexOf('{', close + 1);
        }
        return holes;
    }

    /** A formula that gives the template's text with its expressions filled in. */
    public static Formula compile(String template) {
        List<Formula> parts = new ArrayList<>();
        int plainFrom = 0;
        for (Hole hole : holes(template)) {
            parts.add(plain(template.substring(plainFrom, hole.start() - 1)));
            parts.add(Formula.ofSource(template.substring(hole.start(), hole.end())));
            plainFrom = hole.end() + 1;
        }
        parts.add(plain(template.substring(plainFrom)));
        return context -> {
            Str text = new Str("");
            for (Formula part : parts) {
                text = Operands.boundedText(text.plus(Values.shown(part.evaluate(context))));
            }
            return text;
        };
    }

    private static Formula plain(String text) {
        Value literal = new Str(text.replace("{{", "{").replace("}}", "}"));
        return context -> literal;
    }
}

package dev.tickwire.runtime;

import dev.tickwire.model.Choices;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as a person reads it: by what its header on the canvas shows. Ids are no use for that, as the editor makes random
 * ones.
 */
public final class NodeLabel {
    private static final int LONGEST_KEY_TEXT = 80;
    private static final int LONGEST_IN_A_SENTENCE = 32;

    private NodeLabel() {}

    /** Such as {@code Emit "game-over"}; just the type for a node that has no key setting, or leaves it empty. */
    public static String of(GraphNode node, Signature signature) {
        String key = keyText(node.settings(), signature);
        return key == null || key.isEmpty()
                ? node.type()
                : node.type() + " \"" + Phrases.shortened(key, LONGEST_IN_A_SENTENCE) + "\"";
    }

    /** The value of the node's key setting; null if its type has none. */
    public static @Nullable String keyText(Obj settings, Signature signature) {
        Setting key = signature.keySetting();
        if (key == null) {
            return null;
        }
        Value value = settings.has(key.name()) ? settings.get(key.name()) : key.fallback();
        boolean declares =
                key.naming() != null && key.naming().use() == Naming.Use.DECLARES && Formula.sourceOf(value) == null;
        String text = summary(declares ? Value.of(declarations(value)) : value, LONGEST_KEY_TEXT);
        return key.type() == ValueType.BOOLEAN && !text.isEmpty() ? key.name() + ": " + text : text;
    }

    /** Of a list of names, or an object of variables. */
    private static String declarations(Value declared) {
        Obj variables = declared.asObj();
        List<String> shown = new ArrayList<>(Choices.namesIn(declared));
        for (String name : variables.keys().subList(0, Math.min(variables.keys().size(), LONGEST_KEY_TEXT))) {
            String start = summary(Choices.initial(variables.get(name)), LONGEST_IN_A_SENTENCE);
            shown.add(start.isEmpty() ? name : name + ": " + start);
        }
        return String.join(", ", shown);
    }

    /** A setting's value on one line of about {@code longest} characters, with {@code =} before an expression. */
    public static String summary(Value value, int longest) {
        String source = Formula.sourceOf(value);
        String text = source != null ? "= " + source : value.isNull() ? "" : Values.display(Values.decode(value));
        return Phrases.shortened(text, longest).replace('\n', ' ');
    }
}

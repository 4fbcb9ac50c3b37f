package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import java.util.ArrayList;
import java.util.List;

/** Pins called 0, 1, 2 and so on, as many as a node's {@code count} setting says. */
final class NumberedPins {

    private static final int USUAL = 2;
    private static final int MOST = 1000;
    private static final String WANTED = "a whole number from 1 to " + MOST;

    private NumberedPins() {}

    static NodeType.Builder counted(NodeType.Builder type, String help) {
        return type.setting(Setting.number("count", USUAL, help).asFixed())
                .requires(
                        "count",
                        WANTED,
                        settings -> isValid(settings.get("count").asNumber(USUAL)))
                .on(Hook.BUILT, (node, value) -> {
                    Value count = node.get("count", value);
                    if (!isValid(count.asNumber(0))) {
                        throw ScriptError.expected("count", WANTED, count);
                    }
                });
    }

    /** A count that is not valid gives the usual pins, and a script error when the node is built. */
    static List<String> names(Obj settings) {
        double count = settings.get("count").asNumber(USUAL);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < (isValid(count) ? count : USUAL); i++) {
            names.add(Integer.toString(i));
        }
        return names;
    }

    private static boolean isValid(double count) {
        return count >= 1 && count <= MOST && count == (int) count;
    }
}

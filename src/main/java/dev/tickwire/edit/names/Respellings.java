package dev.tickwire.edit.names;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The renames that need no walk of the level, and that many edits make in passing: of an input or output, and of an entity
 * that gets its first name or loses it. Scenarios use such names too.
 */
public final class Respellings {
    /**
     * @param what the thing under its old name, such as {@code input "open"}
     * @param inScenario carries the rename over to the JSON of a scenario
     */
    public record Respelling(String what, String text, UnaryOperator<Value> inScenario) {}

    private Respellings() {}

    /** @param fileStem the file's name without its extension, from which unnamed entities get theirs */
    public static List<Respelling> between(Content before, Content after, String fileStem) {
        List<Respelling> found = new ArrayList<>();
        for (String name : after.blueprintNames()) {
            Blueprint old = before.blueprintOrEmpty(name);
            Blueprint now = after.blueprintOrEmpty(name);
            terminals("input", name, old.inputs(), now.inputs(), after, found);
            terminals("output", name, old.outputs(), now.outputs(), after, found);
        }
        List<Entity> olds = before.asLevel().entities();
        List<Entity> nows = after.asLevel().entities();
        String levelName = null;
        for (int i = 0; olds.size() == nows.size() && i < olds.size(); i++) {
            if (differsOnlyInBeingNamed(olds.get(i), nows.get(i))) {
                levelName = levelName != null ? levelName : Program.nameFor(fileStem, after);
                String old = olds.get(i).nameIn(levelName, i);
                String text = nows.get(i).nameIn(levelName, i);
                found.add(new Respelling(
                        "entity \"" + old + "\"", text, scenario -> ScenarioRenames.entity(scenario, old, text)));
            }
        }
        return found;
    }

    /** A renamed terminal keeps its place among the others, and its pin. */
    private static void terminals(
            String kind, String blueprint, Obj before, Obj after, Content content, List<Respelling> found) {
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            String old = before.key(i);
            String text = after.key(i);
            if (!after.has(old) && !before.has(text) && before.value(i).equals(after.value(i))) {
                found.add(new Respelling(
                        kind + " \"" + old + "\"",
                        text,
                        scenario -> ScenarioRenames.terminal(scenario, kind, content.asLevel(), blueprint, old, text)));
            }
        }
    }

    private static boolean differsOnlyInBeingNamed(Entity before, Entity after) {
        return !before.equals(after)
                && (before.name() == null) != (after.name() == null)
                && before.json().without("name").equals(after.json().without("name"));
    }
}

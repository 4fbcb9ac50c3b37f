package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.LevelSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells from where a value is in the file what the editor shows for it. */
public final class PathPlaces {

    /** The number of steps to the settings of {@code $level}, as in {@code blueprints.$level.nodes[0].settings}. */
    private static final int LEVEL_SETTINGS = 5;

    private final Content content;
    private final List<JsonPath> steps = new ArrayList<>();

    private PathPlaces(JsonPath path, Content content) {
        this.content = content;
        for (JsonPath step = path; step.parent() != null; step = step.parent()) {
            steps.add(0, step);
        }
    }

    public static Place of(JsonPath path, Content content) {
        PathPlaces places = new PathPlaces(path, content);
        return content instanceof Blueprint ? places.inGraph(Content.LONE, 0) : places.inLevel();
    }

    private Place inLevel() {
        String blueprint = keyIn("blueprints", 0);
        String template = keyIn("templates", LEVEL_SETTINGS);
        if (hasItemIn("entities", 0)) {
            return new Place.OfEntity(steps.get(1).index(), keyIn("events", 2));
        }
        if (LevelSettings.BLUEPRINT.equals(blueprint)) {
            return template == null
                    ? new Place.OfLevel()
                    : new Place.OfTemplate(template, keyIn("events", LEVEL_SETTINGS + 2));
        }
        return blueprint != null && content.blueprint(blueprint) != null ? inGraph(blueprint, 2) : new Place.OfLevel();
    }

    private Place inGraph(String blueprint, int at) {
        if (hasItemIn("nodes", at)) {
            GraphNode node =
                    new GraphNode(steps.get(at + 1).find(content.json()).asObj());
            return new Place.OfNode(blueprint, node.id(), keyIn("settings", at + 2));
        }
        if (hasItemIn("links", at)) {
            return new Place.OfLink(blueprint, steps.get(at + 1).index());
        }
        String input = keyIn("inputs", at);
        String output = keyIn("outputs", at);
        Item terminal = input != null ? Item.input(input) : output != null ? Item.output(output) : null;
        return terminal == null ? new Place.OfBlueprint(blueprint) : new Place.OfItem(blueprint, terminal);
    }

    /** The member of {@code object} that the path goes on to, if that step leads there. */
    private @Nullable String keyIn(String object, int at) {
        return at + 1 < steps.size() && object.equals(steps.get(at).key())
                ? steps.get(at + 1).key()
                : null;
    }

    private boolean hasItemIn(String list, int at) {
        int index = at + 1 < steps.size() && list.equals(steps.get(at).key())
                ? steps.get(at + 1).index()
                : -1;
        return index >= 0 && index < steps.get(at).find(content.json()).items().size();
    }
}

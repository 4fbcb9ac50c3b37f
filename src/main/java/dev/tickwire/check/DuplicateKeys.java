package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.text.Spelling;
import java.util.List;
import java.util.Objects;

/** Keys that a file repeats. They are in its text alone, as the document holds only the value that counts. */
public final class DuplicateKeys {

    private DuplicateKeys() {}

    /** @param content what the file holds */
    public static Problem problem(DuplicateKey key, Content content) {
        JsonPath path = JsonPath.ROOT;
        Place place = content instanceof Blueprint ? new Place.OfBlueprint(Content.LONE) : new Place.OfLevel();
        for (Value step : key.steps()) {
            path = step instanceof Str name ? path.at(name.value()) : path.at((int) step.asNumber(0));
            place = placeOf(path, path.find(content.json()), place);
        }
        String message = "The key " + Spelling.quote(String.valueOf(path.key())) + " is repeated at " + key.position()
                + " of the file, and only the last value counts. Remove one of them in a text editor.";
        return new Problem(Code.DUPLICATE_KEY, message, place, path, List.of());
    }

    /** The place of a value, given that of the object or list around it. */
    private static Place placeOf(JsonPath path, Value value, Place outer) {
        JsonPath owner = Objects.requireNonNull(path.parent());
        if (outer instanceof Place.OfBlueprint graph) {
            boolean isNode = "nodes".equals(owner.key()) && value.get("id") instanceof Str;
            return isNode ? new Place.OfNode(graph.blueprint(), value.get("id").asText("")) : outer;
        }
        String name = path.key();
        if (owner.equals(JsonPath.ROOT.at("blueprints")) && name != null && !name.equals(LevelSettings.BLUEPRINT)) {
            return new Place.OfBlueprint(name);
        }
        return owner.equals(JsonPath.ROOT.at("entities")) && name == null && !value.isNull()
                ? new Place.OfEntity(path.index())
                : outer;
    }
}

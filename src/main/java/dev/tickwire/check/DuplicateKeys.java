package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.text.Spelling;
import java.util.Objects;

/** Keys that a file repeats. They are in its text alone, as the document holds only the value that counts. */
public final class DuplicateKeys {

    private DuplicateKeys() {}

    /** @param content what the file holds */
    public static Problem problem(DuplicateKey key, Content content) {
        Site site = Site.root(content);

        for (Value step : key.steps()) {
            JsonPath path = step instanceof Str name
                    ? site.path().at(name.value())
                    : site.path().at((int) step.asNumber(0));
            Value value = path.find(content.json());
            site = new Site(placeOf(path, value, site.place()), path, value);
        }
        return site.problem(
                Code.DUPLICATE_KEY,
                "The key " + Spelling.quote(site.name()) + " is repeated at " + key.position()
                        + " of the file, and only the last value counts. Remove one of them in a text editor.");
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

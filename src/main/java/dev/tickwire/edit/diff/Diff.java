package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.json.Json;
import dev.tickwire.json.Matching;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what changed between two versions of a level or blueprint. */
public final class Diff {

    private final Notes notes;

    private Diff(Wording wording) {
        notes = new Notes(wording);
    }

    /** Entities first, then blueprints, then the rest. Null stands for a file that does not exist. Nodes go by their ids, as in the files. */
    public static List<Change> between(@Nullable Content before, @Nullable Content after) {
        return new Diff(Wording.BY_ID).files(before, after);
    }

    /** The same, with nodes named as the canvas shows them, and values and events in words. */
    public static List<Change> asShown(@Nullable Content before, Content after, Catalog catalog) {
        PlaceNames old = new PlaceNames(before == null ? after : before, catalog);
        return new Diff(Wording.asShown(old, new PlaceNames(after, catalog))).files(before, after);
    }

    private List<Change> files(@Nullable Content before, @Nullable Content after) {
        if (before != null && after != null) {
            contents(before, after);
        } else if (after != null) {
            notes.added("the file");
            contents(after instanceof Level ? Level.EMPTY : Blueprint.EMPTY, after);
        } else if (before != null) {
            notes.removed("the file");
            contents(before, before instanceof Level ? Level.EMPTY : Blueprint.EMPTY);
        }
        return List.copyOf(notes.changes());
    }

    private void contents(Content before, Content after) {
        if (before instanceof Blueprint old && after instanceof Blueprint now) {
            new GraphDiff(about(Content.LONE), Content.LONE).compare(old, now);
            return;
        }
        if (before.getClass() != after.getClass()) {
            notes.changed(
                    after instanceof Level ? "a lone blueprint became a level" : "a level became a lone blueprint");
        }
        Level old = before.asLevel();
        Level now = after.asLevel();
        ObjectDiff level = notes.between(old.json(), now.json());
        level.listOfObjects("entities", () -> EntityDiff.compare(notes, old.entities(), now.entities()));
        level.member("blueprints", Diff::isObjectOfObjects, () -> {
            blueprints(old, now);
            Notes settings = notes.about("level settings", new Place.OfLevel());
            settings.between(old.settings().json(), now.settings().json()).allBut();
            settings.between(holder(old), holder(now)).allBut();
        });
        level.allBut("entities", "blueprints");
    }

    private static boolean isObjectOfObjects(Value value) {
        return value instanceof Obj object && object.values().stream().allMatch(Obj.class::isInstance);
    }

    private record Named(String name, Blueprint graph) {

        static List<Named> in(Level level) {
            return level.blueprintNames().stream()
                    .map(name -> new Named(name, level.blueprintOrEmpty(name)))
                    .toList();
        }

        String contents() {
            return "the blueprint, with " + Phrases.count(graph.nodes().size(), "node") + " and "
                    + Phrases.count(graph.links().size(), "link");
        }
    }

    private void blueprints(Level before, Level after) {
        Matching<Named> matching = new Matching<>(Named.in(before), Named.in(after))
                .by(Named::name)
                .by(named -> ObjectDiff.sorted(named.graph().json()));
        matching.forEachRemoved((old, index) -> about(old.name()).at(null).removed(old.contents()));
        for (Matching.Match<Named> match : matching.differing()) {
            Named now = match.now();
            Named old = match.old();
            Notes own = about(now.name());
            if (old == null) {
                own.added(now.contents());
            } else {
                own.changed(old.name().equals(now.name()) ? null : "renamed from " + Json.quote(old.name()));
                new GraphDiff(own, now.name()).compare(old.graph(), now.graph());
            }
        }
    }

    private Notes about(String blueprint) {
        return notes.about("blueprint " + Json.quote(blueprint), new Place.OfBlueprint(blueprint));
    }

    /** The blueprint that holds the settings, without them; nothing if it is as Tickwire makes it. */
    private static Obj holder(Level level) {
        Value holder =
                level.withSettings(new LevelSettings(Obj.EMPTY)).blueprints().get(LevelSettings.BLUEPRINT);
        Blueprint usual = Blueprint.EMPTY.withNodes(List.of(GraphNode.of("level", LevelSettings.NODE_TYPE)));
        return holder.isNull() || Values.same(holder, usual.json())
                ? Obj.EMPTY
                : Obj.of(LevelSettings.BLUEPRINT, holder);
    }
}

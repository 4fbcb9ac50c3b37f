package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Catalog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what changed between two versions of a level or blueprint. */
public final class Diff {
    private static final String LEVEL = LevelSettings.BLUEPRINT;

    private Diff() {}

    /** Entities first, then blueprints, then the rest. Null stands for a file that does not exist. Nodes go by their ids, as in the files. */
    public static List<Change> between(@Nullable Content before, @Nullable Content after) {
        return between(before, after, new Wording.ById());
    }

    /** The same, with nodes named as the canvas shows them. */
    public static List<Change> asShown(@Nullable Content before, Content after, Catalog catalog) {
        return between(
                before,
                after,
                new Wording.AsShown(
                        new PlaceNames(before == null ? after : before, catalog), new PlaceNames(after, catalog)));
    }

    private static List<Change> between(@Nullable Content before, @Nullable Content after, Wording wording) {
        Notes notes = new Notes(wording);
        if (before != null && after != null) {
            contents(notes, before, after);
        } else if (after != null) {
            notes.added("the file");
            contents(notes, emptied(after), after);
        } else if (before != null) {
            notes.removed("the file");
            contents(notes, before, emptied(before));
        }
        return List.copyOf(notes.changes());
    }

    private static Content emptied(Content content) {
        return content instanceof Level ? Level.EMPTY : Blueprint.EMPTY;
    }

    private static void contents(Notes notes, Content before, Content after) {
        if (before instanceof Blueprint old && after instanceof Blueprint now) {
            GraphDiff.compare(notes, Content.LONE, old, now);
            return;
        }
        if (before.getClass() != after.getClass()) {
            notes.changed(
                    after instanceof Level ? "a lone blueprint became a level" : "a level became a lone blueprint");
        }
        Level old = before.asLevel();
        Level now = after.asLevel();
        ValueDiff.member(
                notes,
                old.json(),
                now.json(),
                "entities",
                ValueDiff::isListOfObjects,
                () -> EntityDiff.compare(notes, old.entities(), now.entities()));
        ValueDiff.member(notes, old.json(), now.json(), "blueprints", Diff::isObjectOfObjects, () -> {
            blueprints(notes, old, now);
            settings(notes.about("level settings", new Place.OfLevel()), old, now);
        });
        ValueDiff.members(notes, old.json(), now.json(), "entities", "blueprints");
    }

    private static boolean isObjectOfObjects(Value value) {
        return value instanceof Obj object
                && object.keys().stream().map(object::get).allMatch(ValueDiff::isObject);
    }

    private record Named(String name, Blueprint graph) {
        static List<Named> in(Level level) {
            return level.blueprintNames().stream()
                    .map(name -> new Named(
                            name, new Blueprint(level.blueprints().get(name).asObj())))
                    .toList();
        }

        String contents() {
            return "the blueprint, with " + Phrases.count(graph.nodes().size(), "node") + " and "
                    + Phrases.count(graph.links().size(), "link");
        }
    }

    private static void blueprints(Notes notes, Level before, Level after) {
        List<Named> olds = Named.in(before);
        List<Named> nows = Named.in(after);
        Matching<Named> matching = new Matching<>(olds, nows)
                .by(Named::name)
                .by(named -> ValueDiff.sorted(named.graph().json()));
        for (int old : matching.removed()) {
            GraphDiff.about(notes, olds.get(old).name())
                    .at(null)
                    .removed(olds.get(old).contents());
        }
        for (int i = 0; i < nows.size(); i++) {
            Named now = nows.get(i);
            if (matching.isNew(i)) {
                GraphDiff.about(notes, now.name()).added(now.contents());
                continue;
            }
            Named old = olds.get(matching.partnerOf(i));
            if (!old.name().equals(now.name())) {
                GraphDiff.about(notes, now.name()).changed("renamed from " + Json.quote(old.name()));
            }
            GraphDiff.compare(notes, now.name(), old.graph(), now.graph());
        }
    }

    private static void settings(Notes notes, Level before, Level after) {
        ValueDiff.members(notes, before.settings().json(), after.settings().json());
        ValueDiff.members(notes, holder(before), holder(after));
    }

    /** The blueprint that holds the settings, without them; nothing if it is as Tickwire makes it. */
    private static Obj holder(Level level) {
        Level bare = level.withSettings(new LevelSettings(Obj.EMPTY));
        Value holder = bare.blueprints().get(LEVEL);
        Blueprint usual = Blueprint.EMPTY.withNodes(List.of(GraphNode.of("level", LevelSettings.NODE_TYPE)));
        return holder.isNull() || Values.same(holder, usual.json()) ? Obj.EMPTY : Obj.of(LEVEL, holder);
    }
}

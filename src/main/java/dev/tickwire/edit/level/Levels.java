package dev.tickwire.edit.level;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.EntityMoves;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What all edits of a level share. */
final class Levels {
    private Levels() {}

    static Edit edit(UnaryOperator<Level> change) {
        return document -> document.withContent(change.apply(of(document)));
    }

    static Edit editSettings(UnaryOperator<LevelSettings> change) {
        return edit(level -> level.withSettings(change.apply(level.settings())));
    }

    static Level of(Document document) {
        if (document.content() instanceof Level level) {
            return level;
        }
        throw new EditRefused(
                "This file holds one blueprint. Export it into a level to give it entities, variables and other blueprints.");
    }

    /** A copy of {@code entities} in which entries that are no objects stay as they are. */
    static List<Value> entries(Level level) {
        return new ArrayList<>(level.json().get("entities").items());
    }

    static Level withEntries(Level level, List<Value> entries) {
        return level.withJson(level.json().with("entities", new Arr(entries)));
    }

    /** Keeps just the entities at these indices, in this order. */
    static Document reordered(Document document, IntStream indices) {
        Level level = of(document);
        List<Value> entries = entries(level);
        int[] origins = indices.toArray();
        return document.withContent(withEntries(
                        level, IntStream.of(origins).mapToObj(entries::get).toList()))
                .noting(EntityMoves.of(entries.size(), origins));
    }

    static Entity entity(Level level, int index) {
        if (index >= level.entities().size()) {
            throw new EditRefused("That entity is gone.");
        }
        return level.entities().get(index);
    }
}

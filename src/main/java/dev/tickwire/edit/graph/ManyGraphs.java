package dev.tickwire.edit.graph;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Layout;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Edits many blueprints in one step. One after the other, each edit would copy the level's table of them. */
public final class ManyGraphs {
    private ManyGraphs() {}

    /** @param change gets a blueprint's name and its graph alone in a document, so its edit must need no other */
    public static Edit edit(Collection<String> names, Catalog catalog, BiFunction<String, Graph, Edit> change) {
        return document -> {
            Map<String, Blueprint> changed = new HashMap<>();
            Layout layout = document.layout();
            for (String name : names) {
                GraphLayout looks = layout.graph(name);
                Graph alone = new Fragment(document.content().blueprintOrEmpty(name), looks).asGraph(catalog);
                Document after = change.apply(name, alone).apply(alone.document());
                changed.put(name, after.content().blueprintOrEmpty(Content.LONE));
                GraphLayout newLooks = after.layout().graph(Content.LONE);
                layout = newLooks.equals(looks) ? layout : layout.with(name, newLooks);
            }
            return document.withContent(with(document.content(), changed)).withLayout(layout);
        };
    }

    private static Content with(Content content, Map<String, Blueprint> changed) {
        if (!(content instanceof Level level)) {
            return changed.getOrDefault(Content.LONE, (Blueprint) content);
        }
        Map<String, Value> all = level.blueprints().toMap();
        changed.forEach((name, blueprint) -> all.put(name, blueprint.json()));
        return changed.isEmpty() ? level : level.withBlueprints(Obj.of(all));
    }
}

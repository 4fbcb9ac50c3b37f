package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A document without the insides of its graphs: entities, templates and level settings. As it is made from nothing else,
 * it and its problems outlast any edit of a graph.
 */
final class Roster {
    private static final Pattern SPAWN_NUMBER = Pattern.compile("_\\d{1,9}$");

    /** The level, with each of its graphs emptied. */
    final Level level;

    final Catalog catalog;
    final String levelName;

    /** A lone blueprint is checked without the level that it will join. */
    final boolean isLone;

    final Site root;

    /** The settings of {@code $level}, whether there are any or not. */
    final Site settings;

    final List<Owner> owners;

    private final Content outline;
    private final String fileStem;
    private final Set<String> entityNames = new LinkedHashSet<>();

    private Roster(Content outline, Catalog catalog, String fileStem, @Nullable Roster earlier) {
        this.outline = outline;
        this.catalog = catalog;
        this.fileStem = fileStem;
        level = outline.asLevel();
        levelName = Program.nameFor(fileStem, outline);
        isLone = outline instanceof Blueprint;
        root = Site.root(outline);
        settings = findSettings();
        owners = new ArrayList<>();
        if (!isLone) {
            addEntities(earlier);
            settings.at("templates")
                    .members()
                    .forEach(site -> owners.add(
                            new Owner(site.shownAt(new Place.OfTemplate(site.name())), site.name(), level, catalog)));
        }
        entityNames.add(LevelSettings.BLUEPRINT);
    }

    /** @param earlier that of another version under the same catalog, which is given back if it still holds */
    static Roster of(Content content, Catalog catalog, String fileStem, @Nullable Roster earlier) {
        Content outline = content instanceof Level whole ? emptied(whole) : Blueprint.EMPTY;
        return earlier != null && earlier.fileStem.equals(fileStem) && earlier.outline.equals(outline)
                ? earlier
                : new Roster(outline, catalog, fileStem, earlier);
    }

    /** Whether a graph has its list of nodes is kept, as the load depends on that. */
    private static Level emptied(Level level) {
        if (level.blueprints().isEmpty()) {
            return level;
        }
        Obj emptied = level.blueprints()
                .map(graph -> graph.get("nodes") instanceof Arr
                        ? Blueprint.EMPTY.json()
                        : graph instanceof Obj ? Obj.EMPTY : graph);
        return level.withBlueprints(
                emptied.has(LevelSettings.BLUEPRINT)
                        ? emptied.with(
                                LevelSettings.BLUEPRINT, level.blueprints().get(LevelSettings.BLUEPRINT))
                        : emptied);
    }

    Set<String> entityNames() {
        return entityNames;
    }

    /** Whether an entity of the level has that name, or a spawn can get it. */
    boolean mayBeEntity(String name) {
        return entityNames.contains(name)
                || (SPAWN_NUMBER.matcher(name).find()
                        && settings.value()
                                .get("templates")
                                .asObj()
                                .has(SPAWN_NUMBER.matcher(name).replaceFirst("")));
    }

    private Site findSettings() {
        Site nodes = root.at("blueprints").at(LevelSettings.BLUEPRINT).at("nodes");
        return nodes.items().stream()
                .filter(node -> node.value().get("type").asText("").equals(LevelSettings.NODE_TYPE))
                .findFirst()
                .orElse(new Site(nodes.place(), nodes.path().at(0), Null.NULL))
                .at("settings");
    }

    /** An entity is kept if it is the very same at the same index, and its name and bindings mean what they did. */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    private void addEntities(@Nullable Roster earlier) {
        List<Owner> known = earlier != null
                        && earlier.levelName.equals(levelName)
                        && earlier.level.blueprints().equals(level.blueprints())
                ? earlier.owners
                : List.of();
        Site list = root.at("entities");
        List<Value> entities = list.value().items();
        for (int i = 0; i < entities.size(); i++) {
            Owner owner = i < known.size() ? known.get(i) : null;
            if (owner == null || owner.isTemplate() || owner.site.value() != entities.get(i)) {
                String name = new Entity(entities.get(i).asObj()).nameIn(levelName, i);
                owner = new Owner(list.at(i).shownAt(new Place.OfEntity(i)), name, level, catalog);
            }
            owners.add(owner);
            entityNames.add(owner.name);
        }
    }
}

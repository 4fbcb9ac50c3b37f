package dev.tickwire.edit.names;

import static dev.tickwire.runtime.types.Naming.Use.DECLARES;
import static dev.tickwire.runtime.types.Naming.Use.MENTIONS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Walks the names of a level that stand outside its graphs. */
final class LevelWalk {
    private final Level level;
    private final NameVisitor visitor;
    private final NodeWalk nodes;
    private final Map<String, Place> entityPlaces = new HashMap<>();

    LevelWalk(Level level, Catalog catalog, NameVisitor visitor) {
        this.level = level;
        this.visitor = visitor;
        this.nodes = new NodeWalk(catalog, visitor);
    }

    /** The level's {@code entities}. */
    Value entities() {
        Value entities = level.json().get("entities");
        List<Value> changed = new ArrayList<>();
        for (Value json : entities.items()) {
            int index = changed.size();
            NameSite site = new NameSite(visitor, new Place.OfEntity(index), NameScope.entity(index));
            Value named = member(json, "name", name -> site.text(Subject.ENTITY, DECLARES, name));
            changed.add(entity(named, site, event -> new Place.OfEntity(index, event)));
        }
        return changed.equals(entities.items()) ? entities : new Arr(changed);
    }

    /** The level's {@code blueprints}, of which only the keys are walked. */
    Obj blueprintNames(Obj blueprints) {
        Obj changed = blueprints;
        for (String name : level.blueprintNames()) {
            NameSite site = new NameSite(visitor, new Place.OfBlueprint(name), NameScope.LEVEL);
            changed = site.renamed(changed, name, site.name(Subject.BLUEPRINT, DECLARES, name));
        }
        return changed;
    }

    LevelSettings settings() {
        List<Entity> entities = level.entities();
        for (int index = 0; index < entities.size(); index++) {
            entityPlaces.putIfAbsent(entities.get(index).name(), new Place.OfEntity(index));
        }
        NameSite site = new NameSite(visitor, new Place.OfLevel(), NameScope.LEVEL);
        Value json = level.settings().json();
        json = object(
                json,
                "variables",
                variables -> site.variables(DECLARES, site.value(variables).asObj()));
        json = object(
                json,
                "parents",
                parents -> byOwner(parents, (owner, parent) -> owner.text(Subject.ENTITY, MENTIONS, parent)));
        json = object(json, "follows", follows -> byOwner(follows, (owner, wanted) -> wanted));
        json = object(json, "follows", follows -> byOwner(follows, (owner, wanted) -> wanted));
        json = object(
                json,
                "tags",
                tags -> byOwner(
                        tags,
                        (owner, list) -> list instanceof Arr
                                ? Arr.of(list.items(), tag -> owner.text(Subject.TAG, DECLARES, tag))
                                : list));
        json = object(json, "templates", this::templates);
        json = member(
                json, "blueprint", name -> site.in(NameScope.LEVEL_ENTITY).text(Subject.BLUEPRINT, MENTIONS, name));
        return new LevelSettings(json.asObj());
    }

    private Obj templates(Obj templates) {
        Obj changed = templates;
        for (String name : templates.keys()) {
            NameSite site = siteOfTemplate(name);
            changed = changed.with(name, template(name, templates.get(name)));
            changed = site.renamed(changed, name, site.name(Subject.TEMPLATE, DECLARES, name));
        }
        return changed;
    }

    @CanIgnoreReturnValue
    Value template(String name, Value json) {
        return entity(json, siteOfTemplate(name), event -> new Place.OfTemplate(name, event));
    }

    private NameSite siteOfTemplate(String name) {
        return new NameSite(visitor, new Place.OfTemplate(name), new NameScope(NameScope.Kind.TEMPLATE, name));
    }

    /** A table by the name of an entity or template. An entry that serves one of each is split if only one is renamed. */
    private Obj byOwner(Obj table, BiFunction<NameSite, Value, Value> walk) {
        Obj templates = level.settings().templates();
        Map<String, Value> changed = new LinkedHashMap<>();
        table.forEach((key, value) -> {
            boolean template = templates.has(key);
            NameSite site = new NameSite(
                    visitor,
                    entityPlaces.getOrDefault(key, template ? new Place.OfTemplate(key) : new Place.OfLevel()),
                    NameScope.LEVEL);
            Value walked = walk.apply(site, value);
            if (!template || entityPlaces.containsKey(key)) {
                changed.put(site.name(Subject.ENTITY, MENTIONS, key), walked);
            }
            if (template) {
                changed.put(site.name(Subject.TEMPLATE, MENTIONS, key), walked);
            }
        });
        return Obj.of(changed);
    }

    private Value entity(Value json, NameSite site, Function<String, Place> placeOf) {
        Value classed = member(json, "class", name -> site.text(Subject.CLASS, DECLARES, name));
        return object(classed, "events", events -> {
            Obj changed = events;
            for (String event : events.keys()) {
                changed = changed.with(
                        event, binding(events.get(event), new NameSite(visitor, placeOf.apply(event), site.scope())));
            }
            return changed;
        });
    }

    private Value binding(Value json, NameSite site) {
        Binding binding = Binding.of(json, level);
        if (binding instanceof Binding.Inline inline) {

            return object(
                    json,
                    "settings",
                    unused -> nodes.settings(
                            inline.node(),
                            new ChoiceHolders(nodes.catalog(), Blueprint.EMPTY, site.scope()),
                            setting -> site.place()));
        }
        return binding instanceof Binding.Graph ? site.text(Subject.BLUEPRINT, MENTIONS, json) : json;
    }

    private static Value member(Value owner, String key, UnaryOperator<Value> change) {
        return owner.asObj().has(key) ? owner.asObj().with(key, change.apply(owner.get(key))) : owner;
    }

    private static Value object(Value owner, String key, UnaryOperator<Obj> change) {
        return member(owner, key, value -> value instanceof Obj object ? change.apply(object) : value);
    }
}

package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole document laid out for the checks: its entities, their bindings, and every graph. */
final class Survey {
    /** An entity of the level or a template, under the name that it has in a run. */
    record Owner(Site site, Entity entity, String name, EntityClass type) {
        boolean isTemplate() {
            return site.place() instanceof Place.OfTemplate;
        }

        Site binding(String event) {
            Place place = site.place() instanceof Place.OfEntity own
                    ? new Place.OfEntity(own.index(), event)
                    : new Place.OfTemplate(name, event);
            return site.at("events").at(event).shownAt(place);
        }
    }

    /** An entry of an owner's {@code events} that names a blueprint or a node type. */
    record Bound(Owner owner, String event, Site site, Wiring wiring) {}

    private static final Pattern SPAWN_NUMBER = Pattern.compile("_\\d{1,9}$");

    final Content content;
    final Level level;
    final Catalog catalog;
    final String levelName;

    /** The settings of {@code $level}, whether there are any or not. */
    final Site settings;

    final List<Owner> owners = new ArrayList<>();
    final List<Bound> bindings = new ArrayList<>();
    final Map<String, Wiring> blueprints = new HashMap<>();

    /** Inline bindings and blueprints, each before those that it nests. */
    final List<Wiring> wirings = new ArrayList<>();

    /** The sets of blueprints that contain each other. */
    final List<List<String>> nestingLoops = new ArrayList<>();

    final Uses uses;

    private final Map<Place, Wiring> byPlace = new HashMap<>();
    private final Set<String> entityNames = new LinkedHashSet<>();
    private Map<Place, Wiring> earlier;

    /** @param last the last version under the same catalog, whose wirings are kept where nothing changed */
    Survey(Content content, Catalog catalog, String levelName, @Nullable Survey last) {
        this.content = content;
        this.level = content.asLevel();
        this.catalog = catalog;
        this.levelName = levelName;
        this.earlier = last == null ? Map.of() : last.byPlace;
        this.uses = last == null ? Uses.of(content, catalog) : last.uses.in(content, catalog);
        this.settings = findSettings();
        buildBlueprints();
        if (!isLone()) {
            root().at("entities")
                    .items()
                    .forEach(site ->
                            addOwner(site.shownAt(new Place.OfEntity(site.path().index()))));
            settings.at("templates")
                    .members()
                    .forEach(site -> addOwner(site.shownAt(new Place.OfTemplate(site.name()))));
        }
        Collections.reverse(wirings);
        entityNames.add(LevelSettings.BLUEPRINT);
        earlier = Map.of();
    }

    /** A lone blueprint is checked without the level that it will join. */
    boolean isLone() {
        return content instanceof Blueprint;
    }

    Site root() {
        return new Site(
                isLone() ? new Place.OfBlueprint(Content.LONE) : new Place.OfLevel(), JsonPath.ROOT, content.json());
    }

    /** Inline bindings, then blueprints. */
    List<Wiring> inFileOrder() {
        return Stream.concat(
                        bindings.stream().map(Bound::wiring).filter(wiring -> wiring.name == null),
                        content.blueprintNames().stream().map(blueprints::get).filter(Objects::nonNull))
                .toList();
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

    /** The node of a blueprint or inline binding; null for any other place. */
    @Nullable
    Node nodeAt(Place place) {
        Wiring wiring = place instanceof Place.OfNode node ? blueprints.get(node.blueprint()) : byPlace.get(place);
        return wiring == null
                ? null
                : wiring.nodes.get(place instanceof Place.OfNode node ? node.node() : Binding.Inline.NODE_ID);
    }

    /** The setting in which a name stands, or else the level's variables. */
    Site siteOf(Use use) {
        Node node = nodeAt(use.place());
        if (node == null) {
            return settings.at("variables").shownAt(use.place());
        }
        return use.place() instanceof Place.OfNode place && place.setting() != null
                ? node.setting(place.setting())
                : node.settings();
    }

    /** The fix that gives one use of a name the likely spelling; null if there is none. */
    @Nullable
    Fix respell(Use use, @Nullable String likely) {
        return likely == null ? null : new Fix(Spelling.changeTo(likely), Renames.respell(use, likely, catalog));
    }

    private Site findSettings() {
        Site nodes = root().at("blueprints").at(LevelSettings.BLUEPRINT).at("nodes");
        return nodes.items().stream()
                .filter(node -> !isLone() && node.value().get("type").asText("").equals(LevelSettings.NODE_TYPE))
                .findFirst()
                .orElse(new Site(nodes.place(), nodes.path().at(0), Null.NULL))
                .at("settings");
    }

    private void buildBlueprints() {
        List<String> names = content.blueprintNames().stream()
                .filter(name -> content.blueprint(name) != null)
                .toList();
        for (Components.Group<String> group : Components.of(names, this::nestedNames)) {
            List<Wiring> built = group.members().stream()
                    .map(name -> wiring(name, siteOf(name), graph(name)))
                    .toList();
            built.forEach(wiring -> blueprints.put(wiring.name, wiring));
            if (group.isLoop()) {
                nestingLoops.add(group.members());
            }
        }
    }

    private List<String> nestedNames(String name) {
        return graph(name).nodes().stream()
                .map(StructureNodes::nestedBlueprint)
                .filter(nested ->
                        nested != null && !nested.equals(LevelSettings.BLUEPRINT) && content.blueprint(nested) != null)
                .toList();
    }

    private Blueprint graph(String name) {
        return Objects.requireNonNull(content.blueprint(name));
    }

    private Site siteOf(String blueprint) {
        return isLone() ? root() : root().at("blueprints").at(blueprint).shownAt(new Place.OfBlueprint(blueprint));
    }

    private void addOwner(Site site) {
        Entity entity = new Entity(site.value().asObj());
        String name = site.place() instanceof Place.OfTemplate
                ? site.name()
                : entity.nameIn(levelName, site.path().index());
        Owner owner = new Owner(site, entity, name, catalog.entityClass(entity.className()));
        owners.add(owner);
        if (!owner.isTemplate()) {
            entityNames.add(name);
        }
        entity.events().forEach((event, json) -> {
            Site at = owner.binding(event);
            Binding binding = Binding.of(json, level);
            Wiring wiring = binding instanceof Binding.Graph named
                    ? blueprints.get(named.blueprint())
                    : binding instanceof Binding.Inline inline ? wiring(null, at, graphOf(inline)) : null;
            if (wiring != null) {
                bindings.add(new Bound(owner, event, at, wiring));
            }
        });
    }

    private Blueprint graphOf(Binding.Inline inline) {
        GraphNode node = inline.node();
        Signature signature = catalog.signature(node, level);
        Input entry =
                node.type().equals(StructureNodes.SUBGRAPH) ? signature.input(Blueprint.ENTRY) : signature.defaultPin();
        Blueprint graph = Blueprint.EMPTY.withNodes(List.of(node));
        return entry == null
                ? graph
                : graph.withInputs(Obj.of(Blueprint.ENTRY, new PinRef(node.id(), entry.name()).toJson()));
    }

    private Wiring wiring(@Nullable String name, Site site, Blueprint graph) {
        Wiring old = earlier.get(site.place());
        Wiring wiring =
                old != null && isCurrent(old, site) ? old : new Wiring(name, site, graph, content, catalog, blueprints);
        wirings.add(wiring);
        byPlace.put(site.place(), wiring);
        return wiring;
    }

    private boolean isCurrent(Wiring old, Site site) {
        return old.site.equals(site)
                && old.subgraphs.stream()
                        .allMatch(node -> node.nested != null
                                && node.nested.equals(blueprints.get(StructureNodes.nestedBlueprint(node.json))));
    }
}

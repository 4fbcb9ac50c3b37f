package dev.tickwire.check.analysis;

import dev.tickwire.check.Fix;
import dev.tickwire.check.PathPlaces;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Null;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole document as the engine would build it: its entities, their bindings, and every graph. */
public final class BuiltLevel {

    private static final Pattern SPAWN_NUMBER = Pattern.compile("_\\d{1,9}$");

    public final Uses uses;
    /** With what it borrows from libraries copied in. */
    public final Content content;

    public final Catalog catalog;
    public final String name;
    public final Location root;
    /** The settings of {@code $level}, whether there are any or not. */
    public final Location settings;
    /** Those of the level's list, then the templates. A lone blueprint has none. */
    public final List<BuiltEntity> entities = new ArrayList<>();

    public final Set<String> entityNames = new LinkedHashSet<>();
    public final Set<String> templateNames;

    public final Map<String, BuiltGraph> blueprints = new HashMap<>();
    /** Inline bindings, then blueprints, each in the order of the file. */
    public final List<BuiltGraph> graphs = new ArrayList<>();
    /** The sets of blueprints that contain each other. */
    public final List<List<String>> nestingLoops = new ArrayList<>();

    private final Map<String, List<BuiltEntity>> byLabel = new HashMap<>();
    private final Map<Place, BuiltGraph> inlineGraphs = new HashMap<>();

    /** @param reports takes the problems that checks report at its locations */
    public BuiltLevel(Uses uses, String fileStem, Consumer<Problem> reports) {
        this.uses = uses;
        content = uses.borrowed().linked();
        catalog = uses.catalog();
        name = Program.nameFor(fileStem, content);
        root = new Location(content, JsonPath.ROOT, content.json(), reports);
        settings = findSettings();
        templateNames = content.resolver().templates().keySet();
        List<String> names = content.blueprintNames().stream()
                .filter(each -> content.blueprint(each) != null)
                .toList();
        List<BuiltGraph> outerFirst = buildBlueprints(names);
        if (content instanceof Level level) {
            buildEntities(level);
        }
        outerFirst.addAll(0, graphs);
        names.forEach(each -> graphs.add(blueprints.get(each)));
        ValueFlow.spread(entities, outerFirst);
    }

    /** A lone blueprint is checked without the level that it will join. */
    public boolean isLone() {
        return content instanceof Blueprint;
    }

    /** A library is checked without the levels that use it. What it lacks in one of them is reported there. */
    public boolean isLibrary() {
        return content.project().ofLibrary();
    }

    /** The nodes of all graphs. */
    public Stream<BuiltNode> nodes() {
        return graphs.stream().flatMap(graph -> graph.nodes().stream());
    }

    /** Whether an entity of the level has that name, or a spawn can get it. */
    public boolean mayBeEntity(String entity) {
        Matcher number = SPAWN_NUMBER.matcher(entity);
        return entityNames.contains(entity) || (number.find() && templateNames.contains(number.replaceFirst("")));
    }

    /** The entities and templates that have this name, class or tag. */
    public List<BuiltEntity> answeringTo(String label) {
        return label.isEmpty() ? List.of() : byLabel.getOrDefault(label, List.of());
    }

    /** The node of a blueprint or inline binding; null for any other place. */
    public @Nullable BuiltNode nodeAt(Place place) {
        BuiltGraph graph = place instanceof Place.OfNode at ? blueprints.get(at.blueprint()) : inlineGraphs.get(place);
        return graph == null ? null : graph.node(place instanceof Place.OfNode at ? at.node() : Binding.Inline.NODE_ID);
    }

    /** The setting in which a name stands; its blueprint, if the node has no id; or else the level's variables. */
    public Location locationOf(Use use) {
        if (use.place() instanceof Place.OfProject) {
            return new Location(content, JsonPath.ROOT, Null.NULL, toldForTheProjectFile -> {});
        }
        BuiltNode node = nodeAt(use.place());
        if (node == null) {
            BuiltGraph graph = use.place() instanceof Place.InGraph in ? blueprints.get(in.blueprint()) : null;
            return graph != null ? graph.location : settings.at("variables");
        }
        return use.place() instanceof Place.OfNode place && place.setting() != null
                ? node.setting(place.setting())
                : node.location().at("settings");
    }

    /** The fix that gives one use of a name the likely spelling; null if there is none. */
    public @Nullable Fix respell(Use use, @Nullable String likely) {
        return likely == null ? null : new Fix(Spelling.changeTo(likely), Renames.respell(use, likely, catalog));
    }

    /** The type that a fix puts in where it needs a node with this trait. */
    public String typeThat(Trait trait) {
        return typeThat(type -> type.does(trait));
    }

    public String typeThat(Predicate<NodeType> wanted) {
        return catalog.nodeTypes().stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow()
                .name();
    }

    private Location findSettings() {
        Location nodes = root.at("blueprints").at(LevelSettings.BLUEPRINT).at("nodes");
        return nodes.items().stream()
                .filter(node -> node.value().get("type").asText("").equals(LevelSettings.NODE_TYPE))
                .findFirst()
                .orElse(nodes.at(nodes.items().size()))
                .at("settings");
    }

    /** Builds each after those that it nests, and gives them in the opposite order. */
    private List<BuiltGraph> buildBlueprints(List<String> names) {

        List<BuiltGraph> built = new ArrayList<>();
        for (Digraphs.Component<String> component : Digraphs.components(names, this::nestedIn)) {
            List<BuiltGraph> together =
                    component.members().stream().map(this::buildBlueprint).toList();
            together.forEach(graph -> blueprints.put(graph.name, graph));
            built.addAll(together);
            if (component.isLoop()) {
                nestingLoops.add(component.members());
            }
        }
        Collections.reverse(built);
        return built;
    }

    private List<String> nestedIn(String blueprint) {
        return Nesting.namedBy(content.blueprintOrEmpty(blueprint).nodes()).stream()
                .filter(nested -> content.blueprint(nested) != null)
                .toList();
    }

    private BuiltGraph buildBlueprint(String blueprint) {
        Location at = isLone() ? root : root.at("blueprints").at(blueprint);
        return new BuiltGraph(this, blueprint, at, content.blueprintOrEmpty(blueprint));
    }

    private void buildEntities(Level level) {
        for (Location at : root.at("entities").items()) {
            String entity =
                    new Entity(at.value().asObj()).nameIn(name, at.path().index());
            entityNames.add(entity);
            buildEntity(at, entity, level);
        }
        entityNames.add(LevelSettings.BLUEPRINT);
        settings.at("templates").members().forEach(at -> buildEntity(at, at.name(), level));
    }

    private void buildEntity(Location at, String entity, Level level) {
        Entity json = new Entity(at.value().asObj());
        Set<String> labels = new HashSet<>(List.of(entity, json.className()));
        settings.value().get("tags").get(entity).items().forEach(tag -> labels.add(Values.display(tag)));
        BuiltEntity owner =
                new BuiltEntity(at, json, entity, catalog.entityClass(json.className()), labels, new LinkedHashMap<>());
        labels.forEach(label ->
                byLabel.computeIfAbsent(label, unused -> new ArrayList<>()).add(owner));
        entities.add(owner);
        json.events().forEach((event, written) -> {
            Binding binding = Binding.of(written, level);
            BuiltGraph graph = binding instanceof Binding.Graph named ? blueprints.get(named.blueprint()) : null;
            if (binding instanceof Binding.Inline inline) {
                graph = new BuiltGraph(this, null, owner.binding(event), catalog.graphOf(inline.node(), content));
                graphs.add(graph);
                inlineGraphs.put(PathPlaces.of(graph.location.path(), content), graph);
            }
            if (graph != null) {
                owner.behaviours().put(event, graph);
            }
        });
    }
}

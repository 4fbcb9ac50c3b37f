package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Signature;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A whole document laid out for the checks: its entities, their bindings, and every graph. */
final class Survey {
    /** An entry of an owner's {@code events} that names a blueprint or a node type. */
    record Bound(Owner owner, String event, Site site, Carried carried, Wiring wiring) {}

    final Content content;
    final Catalog catalog;
    final Roster roster;
    final Site root;
    final List<Bound> bindings = new ArrayList<>();
    final Map<String, Wiring> blueprints = new HashMap<>();

    /** Inline bindings and blueprints, each before those that it nests. */
    final List<Wiring> wirings = new ArrayList<>();

    /** The sets of blueprints that contain each other. */
    final List<List<String>> nestingLoops = new ArrayList<>();

    final Uses uses;

    private final Map<Place, Wiring> byPlace = new HashMap<>();
    private final List<Wiring> inFileOrder = new ArrayList<>();
    private Map<Place, Wiring> earlier;

    /** @param last the last version under the same catalog, whose wirings are kept where nothing changed */
    Survey(Uses uses, String levelName, @Nullable Survey last) {
        this.content = uses.content();

        this.catalog = uses.catalog();
        this.roster = Roster.of(content, catalog, levelName, last == null ? null : last.roster);
        this.root = Site.root(content);
        this.earlier = last == null ? Map.of() : last.byPlace;
        this.uses = uses;
        buildBlueprints();
        roster.owners.forEach(this::bind);
        content.blueprintNames().stream()
                .map(blueprints::get)
                .filter(Objects::nonNull)
                .forEach(inFileOrder::add);
        Collections.reverse(wirings);
        earlier = Map.of();
    }

    boolean isLone() {
        return roster.isLone;
    }

    /** Inline bindings, then blueprints. */
    List<Wiring> inFileOrder() {
        return inFileOrder;
    }

    /** The node of a blueprint or inline binding; null for any other place. */
    @Nullable
    Node nodeAt(Place place) {
        Wiring wiring = place instanceof Place.OfNode node ? blueprints.get(node.blueprint()) : byPlace.get(place);
        return wiring == null
                ? null
                : wiring.find(place instanceof Place.OfNode node ? node.node() : Binding.Inline.NODE_ID);
    }

    /** The setting in which a name stands, or else the level's variables. */
    Site siteOf(Use use) {
        Node node = nodeAt(use.place());
        if (node == null) {
            return roster.settings.at("variables").shownAt(use.place());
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

    private void buildBlueprints() {
        Map<String, Reading> readings = new LinkedHashMap<>();
        for (String name : content.blueprintNames()) {
            Blueprint graph = content.blueprint(name);
            Wiring old = earlier.get(new Place.OfBlueprint(name));
            if (graph != null) {
                readings.put(name, Reading.of(graph, catalog, old == null ? null : old.reading));
            }
        }
        Function<String, Reading> reading = name -> Objects.requireNonNull(readings.get(name));
        Function<String, List<String>> nested = reading.andThen(graph -> graph.nestedNames.isEmpty()
                ? List.of()
                : graph.nestedNames.stream().filter(readings::containsKey).toList());
        for (Components.Group<String> group : Components.of(readings.keySet(), nested)) {
            List<Wiring> built = new ArrayList<>(1);
            group.members().forEach(name -> built.add(wiring(name, siteOf(name), () -> reading.apply(name))));
            built.forEach(wiring -> blueprints.put(wiring.name, wiring));
            if (group.isLoop()) {
                nestingLoops.add(group.members());
            }
        }
    }

    private Site siteOf(String blueprint) {
        return isLone() ? root : root.at("blueprints").at(blueprint).shownAt(new Place.OfBlueprint(blueprint));
    }

    private void bind(Owner owner) {
        for (Owner.Bond bond : owner.bonds) {
            Wiring wiring = bond.binding() instanceof Binding.Graph named ? blueprints.get(named.blueprint()) : null;
            if (bond.binding() instanceof Binding.Inline inline) {
                wiring = wiring(null, bond.site(), () -> Reading.of(graphOf(inline), catalog, null));
                inFileOrder.add(wiring);
            }
            if (wiring != null) {
                bindings.add(new Bound(owner, bond.event(), bond.site(), bond.carried(), wiring));
            }
        }
    }

    private Blueprint graphOf(Binding.Inline inline) {
        GraphNode node = inline.node();
        Signature signature = catalog.signature(node, content);
        Input entry =
                node.type().equals(StructureNodes.SUBGRAPH) ? signature.input(Blueprint.ENTRY) : signature.defaultPin();
        Blueprint graph = Blueprint.EMPTY.withNodes(List.of(node));
        return entry == null
                ? graph
                : graph.withInputs(Obj.of(Blueprint.ENTRY, new PinRef(node.id(), entry.name()).toJson()));
    }

    private Wiring wiring(@Nullable String name, Site site, Supplier<Reading> reading) {
        Wiring old = earlier.get(site.place());
        Wiring wiring = old != null
                        && nestsTheSame(old)
                        && (old.site.equals(site) || (name != null && old.turnTo(site, reading.get())))
                ? old
                : new Wiring(name, site, reading.get(), content, catalog, blueprints);
        wirings.add(wiring);
        byPlace.put(site.place(), wiring);
        return wiring;
    }

    private boolean nestsTheSame(Wiring old) {
        for (Node node : old.subgraphs) {
            if (node.nested == null || !node.nested.equals(blueprints.get(node.entry.nestedName))) {
                return false;
            }
        }
        return true;
    }
}

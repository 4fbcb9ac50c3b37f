package dev.tickwire.edit.names;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Signature;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Walks the names in nodes, going by what their types say of each setting. */
record NodeWalk(Catalog catalog, NameVisitor visitor) {
    private static final String WHOSE_VARIABLE = "entity";

    /** All nodes of a blueprint, of which those with these ids are walked. */
    List<GraphNode> nodes(String name, Blueprint blueprint, Set<String> ids) {
        Set<PinRef> wired =
                wired(blueprint, blueprint.links().stream().map(Link::to).toList(), ids);
        NameScope scope = NameScope.blueprint(name);
        return blueprint.nodes().stream()
                .map(node -> {
                    Obj settings = ids.contains(node.id()) ? node(node, scope, wired) : node.settings();
                    return settings.equals(node.settings()) ? node : node.withSettings(settings);
                })
                .toList();
    }

    /** The wired inputs of at least the nodes with these ids, given where the blueprint's links lead. */
    static Set<PinRef> wired(Blueprint blueprint, List<PinRef> targets, Set<String> ids) {
        Set<PinRef> wired = new HashSet<>(entries(blueprint));
        for (PinRef target : targets) {
            if (ids.contains(target.node())) {
                wired.add(target);
            }
        }
        return wired;
    }

    /** The pins that a blueprint's inputs stand for. */
    static List<PinRef> entries(Blueprint blueprint) {
        List<PinRef> pins = new ArrayList<>();
        blueprint.inputs().forEach((input, pin) -> pins.add(PinRef.of(pin)));
        return pins;
    }

    /** The settings of a node of the blueprint that {@code scope} stands for. */
    @CanIgnoreReturnValue
    Obj node(GraphNode node, NameScope scope, Set<PinRef> wired) {
        String id = node.id();
        return settings(
                node,
                scope,
                setting -> new Place.OfNode(scope.id(), id, setting),
                pin -> wired.contains(new PinRef(id, pin)));
    }

    /** The settings of a node of a blueprint, or of an inline binding. */
    Obj settings(GraphNode node, NameScope scope, Function<String, Place> placeOf, Predicate<String> isWired) {
        Signature signature = catalog.nodeType(node.type()).signature(node.settings());

        Obj settings = node.settings();
        for (Setting setting : signature.settings()) {
            Naming naming = setting.naming();
            Value value = settings.get(setting.name());
            if (naming == null && value.isNull()) {
                continue;
            }
            NameSite site = new NameSite(visitor, placeOf.apply(setting.name()), scope);
            Value changed = setting.type() == ValueType.TEMPLATE && value instanceof Str text
                    ? new Str(site.template(text.value()))
                    : site.value(value);
            if (naming != null) {
                boolean reachesOut = naming.subject() == Subject.VARIABLE
                        && signature.setting(WHOSE_VARIABLE) != null
                        && (node.settings().has(WHOSE_VARIABLE) || isWired.test(WHOSE_VARIABLE));
                changed = named(reachesOut ? site.in(NameScope.ANY_ENTITY) : site, node, naming, changed);
                boolean unfiltered = naming.use() == Naming.Use.HEARS
                        && !setting.required()
                        && value.asText("").isEmpty();
                if (unfiltered || Formula.sourceOf(value) != null || isWired.test(setting.name())) {
                    site.name(naming.subject(), naming.use(), "");
                }
            }
            settings = changed.equals(value) ? settings : settings.with(setting.name(), changed);
        }
        return settings;
    }

    private static Value named(NameSite site, GraphNode node, Naming naming, Value value) {
        if (naming.use() != Naming.Use.DECLARES && naming.use() != Naming.Use.OVERRIDES) {
            return site.text(naming.subject(), naming.use(), value);
        }
        String nested = StructureNodes.nestedBlueprint(node);
        boolean shared = site.scope().kind() == NameScope.Kind.BLUEPRINT && StructureNodes.declaresForEntity(node);
        NameScope home = nested != null
                ? NameScope.blueprint(nested)
                : shared ? new NameScope(NameScope.Kind.SHARED, site.scope().id()) : site.scope();
        return value instanceof Obj object ? site.in(home).keys(naming.subject(), naming.use(), object) : value;
    }
}

package dev.tickwire.edit.names;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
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

    @CanIgnoreReturnValue
    List<GraphNode> nodes(String name, Blueprint blueprint) {
        Set<PinRef> linked = new HashSet<>();
        blueprint.links().forEach(link -> linked.add(link.to()));
        blueprint.inputs().forEach((input, pin) -> linked.add(PinRef.of(pin)));
        List<GraphNode> nodes = new ArrayList<>();
        for (GraphNode node : blueprint.nodes()) {
            Obj settings = settings(
                    node,
                    NameScope.blueprint(name),
                    setting -> new Place.OfNode(name, node.id(), setting),
                    pin -> linked.contains(new PinRef(node.id(), pin)));
            nodes.add(settings.equals(node.settings()) ? node : node.withSettings(settings));
        }
        return nodes;
    }

    /** The settings of a node of a blueprint, or of an inline binding. */
    Obj settings(GraphNode node, NameScope scope, Function<String, Place> placeOf, Predicate<String> isLinked) {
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
                        && (node.settings().has(WHOSE_VARIABLE) || isLinked.test(WHOSE_VARIABLE));
                changed = named(reachesOut ? site.in(NameScope.ANY_ENTITY) : site, node, naming, changed);
                boolean unfiltered = naming.use() == Naming.Use.HEARS
                        && !setting.required()
                        && value.asText("").isEmpty();
                if (unfiltered || Formula.sourceOf(value) != null || isLinked.test(setting.name())) {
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

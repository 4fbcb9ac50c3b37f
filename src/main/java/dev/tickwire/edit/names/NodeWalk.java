package dev.tickwire.edit.names;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Walks the names in nodes, going by what their types say of each setting. */
record NodeWalk(Catalog catalog, NameVisitor visitor) {

    @CanIgnoreReturnValue
    List<GraphNode> nodes(String name, Blueprint blueprint) {
        ChoiceHolders holders = new ChoiceHolders(catalog, blueprint, NameScope.blueprint(name));
        List<GraphNode> nodes = new ArrayList<>();
        for (GraphNode node : blueprint.nodes()) {
            Obj settings = settings(node, holders, setting -> new Place.OfNode(name, node.id(), setting));
            nodes.add(settings.equals(node.settings()) ? node : node.withSettings(settings));
        }
        return nodes;
    }

    /** The settings of a node of a blueprint, or of an inline binding. */
    Obj settings(GraphNode node, ChoiceHolders holders, Function<String, Place> placeOf) {
        Signature signature = catalog.nodeType(node.type()).signature(node.settings());

        Obj settings = node.settings();
        for (Setting setting : signature.settings()) {
            Naming naming = setting.naming();
            Value value = settings.get(setting.name());
            if (naming == null && value.isNull()) {
                continue;
            }
            NameSite site =
                    new NameSite(visitor, placeOf.apply(setting.name()), holders.scope(), () -> holders.incoming(node));
            Value changed = setting.type() == ValueType.TEMPLATE && value instanceof Str text
                    ? new Str(site.template(text.value()))
                    : site.value(value);
            if (naming == null) {
                changed = places(site, node, setting, changed);
            }
            Name holder = holders.of(node, setting);
            if (holder != null) {
                boolean assigns =
                        setting.name().equals(catalog.nodeType(node.type()).settingFor(Trait.ASSIGNS));
                changed = site.choices(
                        holder,
                        naming != null ? naming.use() : assigns ? Naming.Use.WRITES : Naming.Use.MENTIONS,
                        changed);
            } else if (naming != null) {
                changed = named(
                        setting.names(Subject.VARIABLE) ? site.in(holders.variableScope(node, signature)) : site,
                        node,
                        setting,
                        changed);
                boolean unfiltered = naming.use() == Naming.Use.HEARS
                        && !setting.required()
                        && value.asText("").isEmpty();
                if (unfiltered || Formula.sourceOf(value) != null || holders.isLinked(node, setting.name())) {
                    site.name(naming.subject(), naming.use(), "");
                }
            }
            settings = changed.equals(value) ? settings : settings.with(setting.name(), changed);
        }
        return settings;
    }

    /** Where a node wants a point, or waypoints, a text is the name of an entity. */
    private Value places(NameSite site, GraphNode node, Setting setting, Value value) {
        UnaryOperator<Value> place = written -> site.text(Subject.ENTITY, Naming.Use.MENTIONS, written);
        if (value instanceof Arr list
                && setting.name().equals(catalog.nodeType(node.type()).settingFor(Trait.FOLLOWS_PATH))) {
            return Arr.of(list.items(), place);
        }
        return setting.type() == ValueType.VECTOR ? place.apply(value) : value;
    }

    private static Value named(NameSite site, GraphNode node, Setting setting, Value value) {
        Naming naming = Objects.requireNonNull(setting.naming());
        if (setting.type() != ValueType.OBJECT) {
            return site.text(naming.subject(), naming.use(), value);
        }
        String nested = StructureNodes.nestedBlueprint(node);
        boolean shared = site.scope().kind() == NameScope.Kind.BLUEPRINT && StructureNodes.declaresForEntity(node);
        NameScope home = nested != null
                ? NameScope.blueprint(nested)
                : shared ? new NameScope(NameScope.Kind.SHARED, site.scope().id()) : site.scope();
        return value instanceof Obj object ? site.in(home).variables(naming.use(), object) : value;
    }
}

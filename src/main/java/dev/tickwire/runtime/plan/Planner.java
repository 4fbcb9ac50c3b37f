package dev.tickwire.runtime.plan;

import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Warning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves a level's entities and bindings as the engine's loader does. */
final class Planner {

    private final Level level;
    private final LevelSettings settings;
    private final Catalog catalog;
    private final Map<Binding, GraphPlan> graphs = new HashMap<>();
    private final Set<Warning> warnings = new LinkedHashSet<>();

    Planner(Level level, Catalog catalog) {
        this.level = level;
        this.settings = level.settings();
        this.catalog = catalog;
    }

    List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    /** The entity for the level's own blueprint, if it has one. */
    @Nullable
    EntityPlan levelEntity() {
        String blueprint = settings.blueprint();
        if (blueprint == null) {
            return null;
        }
        String name = LevelSettings.BLUEPRINT;
        Value binding = level.resolver().blueprint(blueprint) != null
                ? new Str(blueprint)
                : StructureNodes.subgraphBinding(blueprint, Obj.EMPTY);
        Entity spec = Entity.of(name).withName(name).withBinding(Entity.ATTACH_EVENT, binding);
        EntityClass type = new EntityClass(name, Origin.TICKWIRE, Obj.EMPTY, List.of());
        return new EntityPlan(name, spec, type, List.of(), bindings(spec, type));
    }

    EntityPlan entity(String name, Entity spec, boolean warnOfClass) {

        EntityClass type = catalog.entityClass(spec.className());
        if (warnOfClass && type.origin() == Origin.ASSUMED) {
            warn("unknown-class", "class \"" + type.name() + "\" is not declared; taken to be the game's own");
        }
        Set<String> tags = new LinkedHashSet<>();
        level.resolver().tagsOf(name).items().forEach(tag -> tags.add(Values.display(tag)));
        return new EntityPlan(name, spec, type, List.copyOf(tags), bindings(spec, type));
    }

    private List<BindingPlan> bindings(Entity spec, EntityClass type) {
        List<BindingPlan> bindings = new ArrayList<>();
        spec.events().forEach((event, json) -> {
            if (type.origin() != Origin.ASSUMED && type.event(event) == null) {
                boolean certain = type.origin() == Origin.ENGINE;
                warn(
                        "binding-not-observable",
                        "class " + type.name()
                                + (certain
                                        ? " has no event " + event + "; the binding is skipped"
                                        : " declares no event " + event));
                if (certain) {
                    return;
                }
            }
            GraphPlan graph = graph(Binding.of(json, level));
            if (graph != null) {
                bindings.add(new BindingPlan(event, graph));
            }
        });
        return bindings;
    }

    private @Nullable GraphPlan graph(Binding binding) {
        if (binding instanceof Binding.Graph named) {
            return planned(binding, named.in(level), named.blueprint());
        }
        if (!(binding instanceof Binding.Inline inline)) {
            warn("binding-unknown-type", "a binding is a name or an object with a type; any other is skipped");
            return null;
        }
        Blueprint graph = catalog.graphOf(inline.node(), level);
        if (graph.inputs().isEmpty() && StructureNodes.nestedBlueprint(inline.node()) == null) {
            warn(
                    "binding-no-default-pin",
                    "node type " + inline.type() + " has no default pin; its binding is skipped");
            return null;
        }
        return planned(binding, graph, null);
    }

    private GraphPlan planned(Binding binding, Blueprint graph, @Nullable String name) {
        return graphs.computeIfAbsent(binding, unused -> {
            GraphPlan plan = Inliner.plan(graph, name, level, catalog);
            warnings.addAll(plan.warnings());
            return plan;
        });
    }

    private void warn(String code, String message) {
        warnings.add(new Warning(code, message));
    }
}

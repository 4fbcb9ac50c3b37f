package dev.tickwire.check.rules;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.graph.Traverser;
import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Ability;
import dev.tickwire.runtime.types.Dimensions;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node that asks for looks or sound of an entity that has none such. */
final class AbilityChecks {

    private AbilityChecks() {}

    static void check(BuiltLevel level) {
        boolean threeD = Dimensions.isThreeD(level.content.asLevel());
        Supplier<Multimap<BuiltGraph, BuiltEntity>> owners = Suppliers.memoize(() -> ownersIn(level));
        level.nodes()
                .forEach(node -> node.type.traits().forEach((trait, setting) -> {
                    Ability ability = Ability.neededBy(trait);
                    if (ability != null) {
                        String fault = faultOf(node, setting, ability, threeD, owners.get());
                        if (fault != null) {
                            node.setting(setting).report(Code.CANNOT_PRESENT, node + " will fail: " + fault + ".");
                        }
                    }
                }));
    }

    /** Where a blueprint has several owners and some can, the graph may well tell them apart. */
    private static @Nullable String faultOf(
            BuiltNode node, String setting, Ability ability, boolean threeD, Multimap<BuiltGraph, BuiltEntity> owners) {
        if (!ability.existsIn(threeD)) {
            return "its target " + Ability.ONLY_IN_2D;
        }
        if (node.isUnset(setting)
                && !owners.containsKey(node.graph)
                && node.graph.name != null
                && node.graph.name.equals(
                        node.graph.level.content.asLevel().settings().blueprint())) {
            return "its owner is the level itself; set the " + setting;
        }
        Collection<BuiltEntity> targets = node.isUnset(setting) ? owners.get(node.graph) : named(node, setting);
        List<String> lacks = targets.stream()
                .flatMap(target -> Stream.ofNullable(ability.lackOf(target.type(), target.json(), threeD))
                        .map(lack -> target + " " + lack))
                .toList();
        return lacks.isEmpty() || lacks.size() < targets.size()
                ? null
                : (node.isUnset(setting) ? "its owner " : "its target ") + lacks.get(0);
    }

    private static List<BuiltEntity> named(BuiltNode node, String setting) {
        Value written = node.constant(setting);
        String name = written == null ? null : Operands.entityNameIn(Values.decode(written));
        return name == null
                ? List.of()
                : node.graph.level.answeringTo(name).stream()
                        .filter(entity -> entity.name().equals(name))
                        .toList();
    }

    private static Multimap<BuiltGraph, BuiltEntity> ownersIn(BuiltLevel level) {
        Multimap<BuiltGraph, BuiltEntity> owners = ArrayListMultimap.create();
        Traverser<BuiltGraph> nesting = Traverser.forGraph(BuiltGraph::nested);
        level.entities.forEach(entity ->
                nesting.breadthFirst(entity.behaviours().values()).forEach(graph -> owners.put(graph, entity)));
        return owners;
    }
}

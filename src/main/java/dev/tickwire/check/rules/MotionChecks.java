package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.BodyOptions;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Nodes that push, steer or aim an entity for which that cannot work, and Players that a parent holds fast. */
final class MotionChecks {
    private static final List<Trait> DEMANDING = List.of(Trait.PUSHES, Trait.STEERS, Trait.AIMS);

    private final BuiltLevel level;
    private final boolean threeD;

    /** Of each graph, with those nested in it: the nodes that demand something of their owner. */
    private final Map<BuiltGraph, List<BuiltNode>> ofOwner = new HashMap<>();

    private MotionChecks(BuiltLevel level) {
        this.level = level;
        threeD = Dimensions.isThreeD(level.content.asLevel());
    }

    static void check(BuiltLevel level) {
        if (!level.isLone()) {
            MotionChecks checks = new MotionChecks(level);
            level.nodes().filter(node -> demandOf(node) != null).forEach(checks::checkNamedTarget);
            level.entities.forEach(checks::checkOwner);
        }
    }

    private static @Nullable Trait demandOf(BuiltNode node) {
        return DEMANDING.stream().filter(node.type::does).findFirst().orElse(null);
    }

    private static String targetOf(BuiltNode node) {
        return node.type.settingFor(Objects.requireNonNull(demandOf(node)));
    }

    private void checkNamedTarget(BuiltNode node) {
        Value target = node.constant(targetOf(node));
        String name = target == null ? null : Operands.entityNameIn(Values.decode(target));
        if (name != null) {
            level.answeringTo(name).stream()
                    .filter(entity -> entity.name().equals(name) && !entity.isTemplate())
                    .forEach(entity -> report(node, entity, node.setting(targetOf(node))));
        }
    }

    private void checkOwner(BuiltEntity owner) {
        owner.behaviours()
                .forEach((event, graph) -> ofOwner.computeIfAbsent(graph, MotionChecks::demandingOfOwner)
                        .forEach(node -> report(node, owner, owner.binding(event))));
        Location follows = level.settings.at("follows").at(owner.name());
        if (follows.value().asBool(false)
                && owner.type().has(ClassTrait.STEERED)
                && level.settings.at("parents").at(owner.name()).value() instanceof Str) {
            follows.report(
                    Code.PLAYER_HELD,
                    owner + " follows its parent, which holds it fast: it cannot walk or fall until a Detach frees it.",
                    follows.remove("Do not follow the parent"));
        }
    }

    private static List<BuiltNode> demandingOfOwner(BuiltGraph graph) {
        return Digraphs.reached(List.of(graph), BuiltGraph::nested).stream()
                .flatMap(each -> each.nodes().stream())
                .filter(node -> demandOf(node) != null && node.isUnset(targetOf(node)))
                .toList();
    }

    private void report(BuiltNode node, BuiltEntity entity, Location at) {
        BodyKind kind = BodyOptions.of(entity.type(), entity.json()).kind();
        String reason = null;
        if (node.type.does(Trait.PUSHES)) {
            reason = kind.objectionToPushing();
        } else if (node.type.does(Trait.STEERS) && kind != BodyKind.PLAYER) {
            reason = "only an entity of the class Player can walk and jump";
        } else if (node.type.does(Trait.AIMS) && kind == BodyKind.PLAYER && !threeD) {
            reason = "a 2D Player faces the way that it last walked";
        }
        if (reason != null) {
            at.report(Code.CANNOT_MOVE, node + " cannot work on " + entity + ": " + reason + ".");
        }
    }
}

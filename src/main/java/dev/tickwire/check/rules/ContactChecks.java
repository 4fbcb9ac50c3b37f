package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltBinding;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.edit.graph.Retyping;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Handler;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Blueprints that wait for a contact which their entity cannot have. */
final class ContactChecks {

    /** How an entity takes part in contacts. */
    private enum Kind {
        TRIGGER,
        BODY,
        BODILESS,
        /** It depends on the game's code or on a model, or differs among the entities that are meant. */
        UNKNOWN;

        static Kind of(BuiltEntity entity) {
            EntityClass type = entity.type();
            if (type.has(ClassTrait.BODY)) {
                return type.isTrigger() ? TRIGGER : BODY;
            }
            return type.has(ClassTrait.BODILESS) ? BODILESS : UNKNOWN;
        }
    }

    /** @param instead the hook of the type of node that would fire; null if none would */
    private record Objection(String reason, @Nullable Hook instead) {}

    private final BuiltLevel level;
    /** What each name, class and tag stands for. */
    private final Map<String, Kind> kindsByLabel = new HashMap<>();

    private ContactChecks(BuiltLevel level) {
        this.level = level;
        Obj tags = level.settings.value().get("tags").asObj();
        for (BuiltEntity entity : level.entities) {
            Stream.concat(
                            Stream.of(entity.name(), entity.type().name()),
                            tags.get(entity.name()).items().stream().map(Values::display))
                    .forEach(each -> kindsByLabel.merge(each, Kind.of(entity), (a, b) -> a == b ? a : Kind.UNKNOWN));
        }
    }

    static void check(BuiltLevel level) {
        Map<BuiltGraph, List<BuiltBinding>> users = new LinkedHashMap<>();
        for (BuiltBinding binding : level.bindings) {
            for (BuiltGraph graph : binding.graph().name != null
                    ? List.of(binding.graph())
                    : binding.graph().nested()) {
                users.computeIfAbsent(graph, unused -> new ArrayList<>()).add(binding);
            }
        }
        users.forEach(new ContactChecks(level)::check);
    }

    /** A binding is told of the first node that never fires. That is retyped only if it would suit every binding. */
    private void check(BuiltGraph graph, List<BuiltBinding> bindings) {
        List<BuiltNode> waiting = graph.nodes().stream()
                .filter(node -> hookOf(node.signature) != null)
                .toList();
        boolean waitsForBoth =
                waiting.stream().map(node -> hookOf(node.signature)).distinct().count() > 1;
        boolean ownersAlike =
                bindings.stream().map(each -> Kind.of(each.owner())).distinct().count() == 1;
        for (BuiltBinding binding : bindings) {
            for (BuiltNode node : waiting) {
                Objection objection = objection(node, binding.owner(), waitsForBoth);
                if (objection != null) {
                    String instead = objection.instead() == null ? null : typeWith(objection.instead());
                    String cause =
                            node + " never fires on " + quote(binding.owner().name()) + ": " + objection.reason();
                    Fix fix = instead != null && ownersAlike ? retyping(node, instead) : null;
                    binding.location()
                            .report(Code.NO_CONTACT, cause + (instead == null ? "." : ". Use " + instead + "."), fix);
                    break;
                }
            }
        }
    }

    /** @param waitsForBoth whether its blueprint is meant for triggers and bodies alike */
    private @Nullable Objection objection(BuiltNode node, BuiltEntity owner, boolean waitsForBoth) {
        Kind own = Kind.of(owner);
        if (own == Kind.BODILESS) {
            return new Objection("the class " + owner.type().name() + " has no body", null);
        }
        if (own == Kind.UNKNOWN || waitsForBoth) {
            return null;
        }
        Kind other = kindsByLabel.getOrDefault(node.json.settings().get("with").asText(), Kind.UNKNOWN);
        if (own == Kind.TRIGGER && other == Kind.TRIGGER) {
            return new Objection("one Trigger does not set off another", null);
        }
        if (hookOf(node.signature) == Hook.COLLISION) {
            boolean triggers = own == Kind.TRIGGER || other == Kind.TRIGGER;
            return triggers ? new Objection("a Trigger does not collide", Hook.TRIGGER) : null;
        }
        return own == Kind.BODY && other == Kind.BODY
                ? new Objection("neither of the two is a Trigger", Hook.COLLISION)
                : null;
    }

    /** The contacts that a node waits for; null if none. */
    static @Nullable Hook hookOf(Signature signature) {
        Map<Hook, Handler> hooks = signature.hooks();
        return hooks.containsKey(Hook.TRIGGER)
                ? Hook.TRIGGER
                : hooks.containsKey(Hook.COLLISION) ? Hook.COLLISION : null;
    }

    private String typeWith(Hook hook) {
        return level.catalog.nodeTypes().stream()
                .filter(type -> hookOf(type.signature(Obj.EMPTY)) == hook)
                .findFirst()
                .orElseThrow()
                .name();
    }

    private static @Nullable Fix retyping(BuiltNode node, String type) {
        String id = node.json.id();
        return node.graph.fix("Replace with " + type, graph -> Retyping.replace(graph, id, type, Obj.EMPTY));
    }
}

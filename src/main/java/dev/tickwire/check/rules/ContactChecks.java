package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.graph.Retyping;
import dev.tickwire.edit.level.TriggerAround;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.text.EventTitles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Event nodes and bindings that wait for a contact which their entity cannot have, or cannot hear of. */
final class ContactChecks {

    /** How an entity takes part in contacts. */
    private enum Kind {
        TRIGGER,
        /** A trigger whose events give the entity itself, and so never name the other party. */
        PICK_UP,
        BODY,
        BODILESS,
        /** Its class is declared, but with no shape that the simulator can build. */
        SHAPELESS,
        /** It depends on the game's code or on a model, or differs among the entities that are meant. */
        UNKNOWN;

        static Kind of(BuiltEntity entity) {
            EntityClass type = entity.type();
            if (type.origin() != Origin.DECLARED) {
                return type.has(ClassTrait.BODY)
                        ? (type.isTrigger() ? TRIGGER : BODY)
                        : type.has(ClassTrait.BODILESS) ? BODILESS : UNKNOWN;
            }
            ShapeSpec shape = type.shapeOf(entity.json());
            if (shape == null || shape.fault() != null) {
                return SHAPELESS;
            }
            List<EntityClass.Event> contacts =
                    type.ownEvents().stream().filter(ContactChecks::isContact).toList();
            if (contacts.isEmpty()
                    || !contacts.stream().allMatch(event -> event.cause().isTrigger())) {
                return UNKNOWN;
            }
            return contacts.stream().allMatch(EntityClass.Event::givesSelf) ? PICK_UP : TRIGGER;
        }

        boolean isTrigger() {
            return this == TRIGGER || this == PICK_UP;
        }
    }

    private static final String NO_SHAPE =
            " has no shape with a size, so nothing touches it in the simulator. Declare one in " + GameTypes.FILE_NAME
                    + ".";

    /** @param fix one that suits this entity, and may not suit others with the same blueprint */
    private record Objection(String reason, @Nullable Fix fix, boolean onSomeBackEnds) {
        Objection(String reason, @Nullable Fix fix) {
            this(reason, fix, false);
        }

        void report(Location at, Object waiting, BuiltEntity owner, boolean offersFix) {
            String message = waiting + (onSomeBackEnds ? " may never fire on " : " never fires on ") + owner + ": ";
            at.report(
                    onSomeBackEnds ? Code.BACK_ENDS_DIFFER : Code.NO_CONTACT, message + reason, offersFix ? fix : null);
        }
    }

    private final BuiltLevel level;
    private final Map<String, Kind> kindsByLabel = new HashMap<>();
    private final Partners partners;
    /** The entities that run each node that waits for a contact, by their kinds. */
    private final Map<BuiltNode, Map<Kind, List<BuiltEntity>>> runBy = new HashMap<>();

    private final Map<BuiltNode, Optional<Fix>> triggersAround = new HashMap<>();

    /** The classes and events whose bindings were reported. */
    private final Set<List<String>> told = new HashSet<>();

    private ContactChecks(BuiltLevel level) {
        this.level = level;
        partners = new Partners(level, Dimensions.isThreeD(level.content.asLevel()));
        for (BuiltEntity entity : level.entities) {
            entity.behaviours().values().stream()
                    .flatMap(graph -> waiting(graph).stream())
                    .forEach(node -> runBy.computeIfAbsent(node, unused -> new HashMap<>())
                            .computeIfAbsent(Kind.of(entity), unused -> new ArrayList<>())
                            .add(entity));
        }
    }

    static void check(BuiltLevel level) {
        ContactChecks checks = new ContactChecks(level);
        level.entities.forEach(
                owner -> owner.behaviours().forEach((event, graph) -> checks.check(owner, event, graph)));
        Location own = level.settings.at("blueprint");
        BuiltGraph graph = level.blueprints.get(own.value().asText());
        if (graph != null && !waiting(graph).isEmpty()) {
            own.report(
                    Code.NO_CONTACT,
                    waiting(graph).get(0) + " never fires in the level's own blueprint, which has no body.");
        }
    }

    /** The name, class or tag that a node wants of the other party; empty for any, and where the run decides. */
    static String filterOf(BuiltNode node) {
        Setting filter = node.signature.naming(Subject.ENTITY_CLASS_OR_TAG, Naming.Use.MENTIONS);
        return filter == null ? "" : node.json.settings().get(filter.name()).asText("");
    }

    /** A binding is told of the first node that never fires. */
    private void check(BuiltEntity owner, String event, BuiltGraph graph) {
        String type = owner.type().name();
        EntityClass.Event bound = owner.type().event(event);
        if (bound != null && isContact(bound)) {
            if (Kind.of(owner) != Kind.SHAPELESS) {
                Partners.Doubt doubt =
                        partners.doubt(owner, bound.with(), !bound.cause().isTrigger());
                if (doubt != null) {
                    new Objection(doubt.reason(), null, doubt.differs())
                            .report(owner.binding(event), event, owner, false);
                }
            } else if (told.add(List.of(type, event))) {
                owner.binding(event)
                        .report(
                                Code.NO_CONTACT,
                                EventTitles.withName(event) + " never fires: the class " + type + NO_SHAPE);
            }
        }
        List<BuiltNode> waiting = waiting(graph);
        boolean waitsForBoth =
                waiting.stream().map(node -> node.has(Hook.TRIGGER)).distinct().count() > 1;
        for (BuiltNode node : waiting) {
            Objection objection = objection(node, owner, waitsForBoth);
            objection = objection != null ? objection : objectionOfPhysics(node, owner);
            if (objection != null) {
                boolean suitsAll = runBy.getOrDefault(node, Map.of()).size() == 1;
                objection.report(owner.binding(event), node, owner, suitsAll);
                return;
            }
        }
    }

    /** @param waitsForBoth whether its blueprint is meant for triggers and bodies alike */
    private @Nullable Objection objection(BuiltNode node, BuiltEntity owner, boolean waitsForBoth) {
        Kind own = Kind.of(owner);
        String filter = filterOf(node);
        Kind other = kindsByLabel.computeIfAbsent(
                filter,
                label -> level.answeringTo(label).stream()
                        .map(Kind::of)
                        .reduce((a, b) -> a == b ? a : Kind.UNKNOWN)
                        .orElse(Kind.UNKNOWN));
        for (Kind lacking : List.of(Kind.BODILESS, Kind.SHAPELESS)) {
            if (own == lacking || other == lacking) {
                String party = own == lacking ? "the class " + owner.type().name() : quote(filter);
                return new Objection(party + (lacking == Kind.BODILESS ? " has no body." : NO_SHAPE), null);
            }
        }
        if (own.isTrigger() && other.isTrigger()) {
            return new Objection("one Trigger does not set off another.", null);
        }
        if (node.has(Hook.COLLISION)) {
            boolean triggers = own.isTrigger() || (other.isTrigger() && own != Kind.UNKNOWN);
            return triggers && !waitsForBoth ? instead(node, "a Trigger does not collide", Hook.TRIGGER) : null;
        }
        if (own == Kind.PICK_UP && !filter.isEmpty()) {
            String reason = "its events give the entity itself and do not name the other party, so no filter passes.";
            return new Objection(reason, node.setting("with").remove("Remove the filter"));
        }
        if (other == Kind.PICK_UP) {
            String reason = " give that entity itself and do not name the other party, so only it hears the contact.";
            return new Objection("the events of " + quote(filter) + reason, null);
        }
        boolean bodies = own == Kind.BODY && other == Kind.BODY;
        if (!bodies || waitsForBoth) {
            return null;
        }
        Partners.Doubt ofCollision = partners.doubt(owner, filter, true);
        String reason = "neither of the two is a Trigger";
        return ofCollision == null
                ? instead(node, reason, Hook.COLLISION)
                : new Objection(reason + ", and " + ofCollision.reason(), fixFor(ofCollision, node));
    }

    private @Nullable Objection objectionOfPhysics(BuiltNode node, BuiltEntity owner) {
        Partners.Doubt doubt = partners.doubt(owner, filterOf(node), node.has(Hook.COLLISION));
        return doubt == null ? null : new Objection(doubt.reason(), fixFor(doubt, node), doubt.differs());
    }

    private @Nullable Fix fixFor(Partners.Doubt doubt, BuiltNode node) {
        return doubt.withPlayer()
                ? triggersAround.computeIfAbsent(node, this::triggerAround).orElse(null)
                : null;
    }

    /** It changes the node for all that run it, so none of them may have a collision to lose. Nor has it a record to give. */
    private Optional<Fix> triggerAround(BuiltNode node) {
        String filter = filterOf(node);
        List<BuiltEntity> owners = runBy.getOrDefault(node, Map.of()).values().stream()
                .flatMap(List::stream)
                .toList();
        boolean onPlayer = owners.stream().allMatch(ContactChecks::isPlayer);
        List<BuiltEntity> bodies = onPlayer ? level.answeringTo(filter) : owners;
        if (node.graph.name == null
                || (filter.isEmpty() && !node.isUnset("with"))
                || node.outputs.values().stream().anyMatch(BuiltPin::isEventRecord)
                || bodies.isEmpty()
                || bodies.stream().anyMatch(body -> body.isTemplate() || isPlayer(body))
                || owners.stream().anyMatch(owner -> partners.doubt(owner, filter, true) == null)) {
            return Optional.empty();
        }
        Map<Integer, Entity> placed = new HashMap<>();
        bodies.forEach(body -> placed.put(body.location().path().index(), body.json()));
        String label = placed.size() == 1
                ? "Put a trigger around " + bodies.get(0)
                : "Put triggers around the " + placed.size() + " bodies";
        return Optional.of(
                new Fix(label, new TriggerAround(node.graph.name, node.json, placed, onPlayer, level.catalog)));
    }

    private static boolean isPlayer(BuiltEntity entity) {
        return entity.type().has(ClassTrait.STEERED);
    }

    private Objection instead(BuiltNode node, String reason, Hook hook) {
        String type = level.typeThat(each -> each.signature(Obj.EMPTY).hooks().containsKey(hook));
        String id = node.json.id();
        Fix fix = node.graph.fix("Replace with " + type, graph -> Retyping.replace(graph, id, type, Obj.EMPTY));
        return new Objection(reason + ". Use " + type + ".", fix);
    }

    private static List<BuiltNode> waiting(BuiltGraph graph) {
        return graph.eventNodes.stream()
                .filter(node -> node.has(Hook.TRIGGER) || node.has(Hook.COLLISION))
                .toList();
    }

    private static boolean isContact(EntityClass.Event event) {
        return event.cause() != EntityClass.Cause.NONE;
    }
}

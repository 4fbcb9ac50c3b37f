package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.giving;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Entities;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Nodes that find, test, make and remove entities. */
final class EntityNodes {

    static final Setting TARGET =
            Setting.of("target", ValueType.ENTITY, "The entity.").whileUnset("the owner");

    private EntityNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("Self", "Fires the entity that owns this behaviour.")
                .does(Trait.GIVES_OWNER)
                .computing(ValueType.ENTITY, (node, value) -> node.owner().reference());
        nodes.define(
                        "FindEntity",
                        "Fires the entity of that name if it is in the world; otherwise missing passes the value on.")
                .does(Trait.FINDS_ENTITY)
                .in((node, value) -> {
                    String name = Operands.entityName(node.get("name", value), "name");
                    boolean found = node.run().entities().isInWorld(name);
                    node.fire(found ? "out" : "missing", found ? new EntityRef(name) : value);
                })
                .parameter(Setting.orIncoming("name", ValueType.ENTITY, "Its name."))
                .output(giving("out", ValueType.ENTITY))
                .output(passing("missing"));
        nodes.define("FindAll", "Fires the list of the level's entities in the world that have a name, class or tag.")
                .computing(ValueType.LIST, EntityNodes::findAll)
                .parameter(
                        Setting.nameOf("with", Subject.ENTITY_CLASS_OR_TAG, Use.MENTIONS, "The name, class or tag."));
        test(
                nodes.define("IsNamed", "Tests whether an entity has that name."),
                "name",
                Subject.ENTITY,
                (entity, name) -> entity.name().equals(name));
        test(
                nodes.define("IsClass", "Tests whether an entity is of that class."),
                "class",
                Subject.CLASS,
                (entity, name) -> entity.plan().type().name().equals(name));
        test(
                nodes.define("HasTag", "Tests whether an entity has that tag."),
                "tag",
                Subject.TAG,
                (entity, tag) -> entity.plan().tags().contains(tag));
        nodes.define(
                        "Spawn",
                        "Makes an entity from a template. It joins in a later tick and runs its OnStart; then spawned fires with it.")
                .action(EntityNodes::spawn)
                .parameter(Setting.nameOf("template", Subject.TEMPLATE, Use.MENTIONS, "One of the level's templates."))
                .parameter(Setting.of("position", ValueType.VECTOR, "A point, or an entity to appear at.")
                        .whileUnset("the template's"))
                .laterOutput("spawned", ValueType.ENTITY)
                .on(Hook.SPAWNED, (node, entity) -> node.fire("spawned", entity));
        nodes.define(
                        "Destroy",
                        "Takes an entity and its children out of the world now, and disposes them when the tick ends, so this firing can finish.")
                .does(Trait.REMOVES, "target")
                .does(Trait.KEEPS, "keep")
                .action(EntityNodes::destroy)
                .parameter(TARGET)
                .setting(Setting.flag("keep", false, "Do not dispose it, so that Restore can bring it back."));
        nodes.define("Restore", "Puts a removed entity back, with the children that went with it.")
                .does(Trait.RESTORES, "target")
                .action((node, value) -> node.run().entities().restore(node.entity("target", value)))
                .parameter(TARGET);
        nodes.define(
                        "SetParent",
                        "Changes an entity's parent, which decides the path of tree events and what is removed with what. It does not move it.")
                .action(EntityNodes::setParent)
                .parameter(TARGET)
                .parameter(Setting.of("parent", ValueType.ENTITY, "The new parent. Null frees it.")
                        .whileUnset("none"));
        nodes.define("RestartLevel", "When this tick ends, disposes the whole level and loads it afresh.")
                .action((node, value) -> node.run().requestRestart());
        nodes.define(
                        "GoToLevel",
                        "When this tick ends, disposes the whole level and loads another of the project. Game variables keep their values.")
                .in((node, value) -> node.run().requestLevel(node.text("level", value)))
                .parameter(
                        Setting.nameOf("level", Subject.LEVEL, Use.MENTIONS, "The level's file name, without .json."));
    }

    /** A value that is no entity, such as the null of a contact with something unknown, fails the test. */
    private static NodeType.Builder test(
            NodeType.Builder type, String setting, Subject subject, BiPredicate<LiveEntity, String> test) {
        return type.testing((node, value) -> {
                    String wanted = node.text(setting, value);
                    String tested = Operands.entityNameIn(node.get("entity", value));
                    LiveEntity entity =
                            tested == null ? null : node.run().entities().find(tested);
                    return entity != null && test.test(entity, wanted);
                })
                .parameter(Setting.nameOf(setting, subject, Use.MENTIONS, "What it must have."))
                .parameter(Setting.orIncoming("entity", ValueType.ENTITY, "The entity to test."));
    }

    private static void spawn(LiveNode node, Value value) {
        String template = node.text("template", value);
        node.run().spawner().request(node, template, node.has("position") ? node.place("position", value) : null);
    }

    private static Value findAll(LiveNode node, Value value) {
        String label = node.text("with", value);
        List<Value> found = new ArrayList<>();
        for (LiveEntity entity : node.run().entities().all()) {
            if (entity.isInWorld() && entity.source() != LiveEntity.Source.GAME && entity.answersTo(label)) {
                found.add(entity.reference());
            }
        }
        return new Arr(found);
    }

    /** A spawn that is gone already is no mistake; a name that nothing ever had is. */
    private static void destroy(LiveNode node, Value value) {
        Entities entities = node.run().entities();
        String name = node.entityName("target", value);
        if (entities.find(name) != null || !node.run().spawner().hasNamed(name)) {
            entities.destroy(entities.require(name), node.flag("keep", value));
        }
    }

    private static void setParent(LiveNode node, Value value) {
        LiveEntity child = node.entity("target", value);
        node.run().entities().requireRemovable(child);
        if (node.get("parent", value).isNull()) {
            node.run().hierarchy().detach(child.name());
        } else {
            node.run()
                    .hierarchy()
                    .setParent(child.name(), node.entity("parent", value).name());
        }
    }
}

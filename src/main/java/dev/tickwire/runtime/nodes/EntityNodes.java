package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.NodeType.define;
import static dev.tickwire.runtime.types.Output.giving;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Entities;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.NodeType;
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

    static final List<NodeType> ALL = List.of(
            define("Self", Category.WORLD, "Fires the entity that owns this behaviour.")
                    .does(Trait.GIVES_OWNER)
                    .computing(ValueType.ENTITY, (node, value) -> node.owner().reference())
                    .build(),
            define(
                            "FindEntity",
                            Category.WORLD,
                            "Fires the entity of that name if it is in the world; otherwise missing passes the value on.")
                    .does(Trait.FINDS_ENTITY)
                    .in((node, value) -> {
                        String name = Operands.entityName(node.get("name", value), "name");
                        boolean found = node.run().entities().isInWorld(name);
                        node.fire(found ? "out" : "missing", found ? new EntityRef(name) : value);
                    })
                    .parameter(Setting.of("name", ValueType.ENTITY, "Its name.").orIncoming())
                    .output(giving("out", ValueType.ENTITY))
                    .output(passing("missing"))
                    .build(),
            define(
                            "FindAll",
                            Category.WORLD,
                            "Fires the list of the level's entities in the world that have a name, class or tag.")
                    .computing(ValueType.LIST, EntityNodes::findAll)
                    .parameter(Setting.nameOf(
                            "with", Subject.ENTITY_CLASS_OR_TAG, Use.MENTIONS, "The name, class or tag."))
                    .build(),
            test(
                    "IsNamed",
                    "Tests whether an entity has that name.",
                    "name",
                    Subject.ENTITY,
                    (entity, name) -> entity.name().equals(name)),
            test(
                    "IsClass",
                    "Tests whether an entity is of that class.",
                    "class",
                    Subject.CLASS,
                    (entity, name) -> entity.plan().type().name().equals(name)),
            test(
                    "HasTag",
                    "Tests whether an entity has that tag.",
                    "tag",
                    Subject.TAG,
                    (entity, tag) -> entity.plan().tags().contains(tag)),
            define(
                            "Spawn",
                            Category.WORLD,
                            "Makes an entity from a template. It joins in a later tick and runs its OnStart; then spawned fires with it.")
                    .action((node, value) -> node.run()
                            .spawner()
                            .request(
                                    node,
                                    node.text("template", value),
                                    node.has("position")
                                            ? Operands.place(
                                                    node.get("position", value), "position", node.context(value))
                                            : null))
                    .parameter(
                            Setting.nameOf("template", Subject.TEMPLATE, Use.MENTIONS, "One of the level's templates."))
                    .parameter(Setting.of("position", ValueType.VECTOR, "A point, or an entity to appear at.")
                            .whileUnset("the template's"))
                    .output(giving("spawned", ValueType.ENTITY).firedLater())
                    .on(Hook.SPAWNED, (node, entity) -> node.fire("spawned", entity))
                    .build(),
            define(
                            "Destroy",
                            Category.WORLD,
                            "Takes an entity and its children out of the world now, and disposes them when the tick ends, so this firing can finish.")
                    .does(Trait.REMOVES, "target")
                    .does(Trait.KEEPS, "keep")
                    .action(EntityNodes::destroy)
                    .parameter(TARGET)
                    .setting(Setting.flag("keep", false, "Do not dispose it, so that Restore can bring it back."))
                    .build(),
            define("Restore", Category.WORLD, "Puts a removed entity back, with the children that went with it.")
                    .does(Trait.RESTORES, "target")
                    .action((node, value) -> node.run().entities().restore(node.entity("target", value)))
                    .parameter(TARGET)
                    .build(),
            define(
                            "SetParent",
                            Category.WORLD,
                            "Changes an entity's parent, which decides the path of tree events and what is removed with what. It does not move it.")
                    .action(EntityNodes::setParent)
                    .parameter(TARGET)
                    .parameter(Setting.of("parent", ValueType.ENTITY, "The new parent. Null frees it.")
                            .whileUnset("none"))
                    .build(),
            define("RestartLevel", Category.WORLD, "When this tick ends, disposes the whole level and loads it afresh.")
                    .action((node, value) -> node.run().requestRestart())
                    .build());

    private EntityNodes() {}

    /** A value that is no entity, such as the null of a contact with something unknown, fails the test. */
    private static NodeType test(
            String name, String help, String setting, Subject subject, BiPredicate<LiveEntity, String> test) {
        return define(name, Category.WORLD, help)
                .testing((node, value) -> {
                    String wanted = node.text(setting, value);
                    String tested = Operands.entityNameIn(node.get("entity", value));
                    LiveEntity entity =
                            tested == null ? null : node.run().entities().find(tested);
                    return entity != null && test.test(entity, wanted);
                })
                .parameter(Setting.nameOf(setting, subject, Use.MENTIONS, "What it must have."))
                .parameter(Setting.of("entity", ValueType.ENTITY, "The entity to test.")
                        .orIncoming())
                .build();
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

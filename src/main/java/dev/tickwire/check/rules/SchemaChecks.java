package dev.tickwire.check.rules;

import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.model.Obj;

/** Values of the wrong JSON type, and keys that are missing or that the engine's closed schema rejects. */
final class SchemaChecks {

    private static final Schema PIN = ObjectSchema.closed("A pin reference").needs(Schema.TEXT, "node", "pin");
    private static final Schema LINK = ObjectSchema.closed("A link").needs(PIN, "from", "to");
    private static final Schema NODE =
            ObjectSchema.closed("A node").needs(Schema.TEXT, "id", "type").may(Schema.OBJECT, "settings");
    private static final Schema GRAPH = ObjectSchema.closed("A blueprint")
            .needs(Schema.listOf(NODE), "nodes")
            .may(Schema.listOf(LINK), "links")
            .may(Schema.mapOf(PIN), "inputs", "outputs");
    private static final Schema LEVEL = ObjectSchema.closed("A level")
            .needs(Schema.LIST, "entities")
            .may(Schema.mapOf(GRAPH), "blueprints")
            .may(Schema.TEXT, "$schema");
    private static final Schema LIBRARY = ObjectSchema.closed("A library")
            .may(Schema.mapOf(GRAPH), "blueprints")
            .may(Schema.TEXT, "$schema");
    private static final Schema SETTINGS = ObjectSchema.open("$level")
            .may(Schema.mapOf(Schema.TEXT), "parents")
            .may(Schema.mapOf(Schema.BOOLEAN), "follows")
            .may(Schema.mapOf(Schema.BOOLEAN), "follows")
            .may(Schema.mapOf(Schema.listOf(Schema.TEXT)), "tags")
            .may(Schema.OBJECT, "variables", "templates")
            .may(Schema.TEXT, "blueprint");

    private SchemaChecks() {}

    static void check(BuiltLevel level) {
        (level.isLone() ? GRAPH : level.isLibrary() && !level.content.json().has("entities") ? LIBRARY : LEVEL)
                .check(level.root);
        if (level.settings.value() instanceof Obj) {
            SETTINGS.check(level.settings);
        }
        level.entities.forEach(entity -> EntitySchemas.of(entity.type()).check(entity.location()));
    }
}

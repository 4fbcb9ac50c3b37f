package dev.tickwire.runtime.catalog;

import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Takes from a types file all that a game needs of it: which events of its classes stand for contacts. */
public final class DeclaredContacts {
    private static final List<String> KEYS = List.of("$schema", "version", "nodes", "classes", "events", "physics");

    private DeclaredContacts() {}

    /** @throws FormatException if it is plainly no types file; the editor and the export check the rest */
    public static GameTypes in(Value file) {
        if (!(file instanceof Obj) || file.get("version").asNumber(1) > GameTypes.VERSION) {
            throw FormatException.expected("", "a types file of version " + GameTypes.VERSION, file);
        }
        for (String key : file.asObj().keys()) {
            if (!KEYS.contains(key)) {
                throw new FormatException(key, "unknown key; expected one of " + String.join(", ", KEYS));
            }
        }
        List<EntityClass> classes = new ArrayList<>();
        file.get("classes").asObj().forEach((name, declared) -> {
            List<EntityClass.Event> events = new ArrayList<>();
            declared.get("events").asObj().forEach((event, json) -> events.add(event(event, json)));
            classes.add(new EntityClass(name, Origin.DECLARED, declared.asObj(), events));
        });
        return new GameTypes(List.of(), classes, List.of(), List.of());
    }

    private static EntityClass.Event event(String name, Value json) {
        return new EntityClass.Event(
                name,
                ValueType.ANY,
                "",
                GameTypes.cause(json.get("contact").asText("")),
                json.get("with").asText(""),
                json.get("gives").asText("").equals("self"));
    }
}

package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.BitSet;
import java.util.List;

/** Compares two lists of entities, and their bindings. */
final class EntityDiff {
    private EntityDiff() {}

    /** Entities pair by name, then by all but their name. Unnamed ones then pair by class and position, then by class. */
    static void compare(Notes notes, List<Entity> before, List<Entity> after) {
        Matching<Entity> matching = new Matching<>(before, after)
                .by(Entity::name)
                .by(entity -> ValueDiff.sorted(entity.json().without("name")))
                .by(entity -> List.of(
                        entity.className(), ValueDiff.sorted(entity.json().get("position")), entity.config()))
                .by(entity -> entity.name() != null ? null : List.of(entity.className(), entity.position()))
                .by(entity -> entity.name() != null ? null : entity.className());
        for (int old : matching.removed()) {
            notes.about(subject(before.get(old), old), null).removed(summary(before.get(old)));
        }
        BitSet moved = matching.moved();
        for (int i = 0; i < after.size(); i++) {
            Entity now = after.get(i);
            Entity old = matching.isNew(i) ? null : before.get(matching.partnerOf(i));
            if (now.equals(old) && !moved.get(i)) {
                continue;
            }
            Notes own = notes.about(subject(now, i), new Place.OfEntity(i));
            if (old == null) {
                own.added(summary(now));
            } else {
                entity(own, i, old, now);
            }
            if (moved.get(i)) {
                own.changed(matching.move(i));
            }
        }
    }

    private static void entity(Notes notes, int index, Entity before, Entity after) {
        ValueDiff.member(notes, before.json(), after.json(), "name", Str.class::isInstance, () -> {
            String old = before.name();
            if (old != null && after.name() != null) {
                notes.changed("renamed from " + Json.quote(old));
            }
        });
        ValueDiff.members(notes, before.json(), after.json(), "name", "events");
        ValueDiff.member(
                notes,
                before.json(),
                after.json(),
                "events",
                ValueDiff::isObject,
                () -> bindings(notes, index, before.events(), after.events()));
    }

    private static void bindings(Notes notes, int index, Obj before, Obj after) {
        before.forEach((event, old) -> {
            if (!after.has(event)) {
                notes.removed(binding(event, old));
            }
        });
        after.forEach((event, now) -> {
            Notes own = notes.at(new Place.OfEntity(index, event));
            Value old = before.get(event);
            if (!before.has(event)) {
                own.added(binding(event, now));
            } else if (old instanceof Obj was
                    && now instanceof Obj is
                    && was.get("type").equals(is.get("type"))) {
                ValueDiff.members(own.within("binding of " + event), was, is);
            } else if (!Values.same(old, now)) {
                own.changed(
                        event + " is now bound to " + ValueDiff.brief(now) + ", and was to " + ValueDiff.brief(old));
            }
        });
        if (ValueDiff.reordered(before, after)) {
            notes.changed("its bindings run in another order: " + String.join(", ", after.keys()));
        }
    }

    private static String binding(String event, Value target) {
        return "the binding of " + event + " to " + ValueDiff.brief(target);
    }

    private static String subject(Entity entity, int index) {
        String name = entity.name();
        return name != null ? "entity " + Json.quote(name) : "entities[" + index + "] (" + entity.className() + ")";
    }

    private static String summary(Entity entity) {
        StringBuilder text = new StringBuilder("the entity, of class ").append(entity.className());
        if (entity.json().has("position")) {
            text.append(", at ").append(ValueDiff.brief(entity.json().get("position")));
        }
        entity.events().forEach((event, target) -> text.append(", with ").append(binding(event, target)));
        return text.toString();
    }
}

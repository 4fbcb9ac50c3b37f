package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import dev.tickwire.json.Json;
import dev.tickwire.json.Matching;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Compares two lists of entities, and their bindings. */
final class EntityDiff {

    private EntityDiff() {}

    /** Entities pair by name, then by all but their name. Unnamed ones then pair by class and position, then by class. */
    static void compare(Notes notes, List<Entity> before, List<Entity> after) {
        Matching<Entity> matching = new Matching<>(before, after)
                .by(Entity::name)
                .by(entity -> ObjectDiff.sorted(entity.json().without("name")))
                .by(entity -> List.of(
                        entity.className(), ObjectDiff.sorted(entity.json().get("position")), entity.config()))
                .by(entity -> entity.name() != null ? null : List.of(entity.className(), entity.position()))
                .by(entity -> entity.name() != null ? null : entity.className());
        BiFunction<Entity, Integer, String> subject = (entity, index) -> entity.name() != null
                ? "entity " + Json.quote(entity.name())
                : notes.wording().unnamed().apply(entity, index);
        matching.forEachRemoved(
                (old, index) -> notes.about(subject.apply(old, index), null).removed(summary(notes, old)));
        for (Matching.Match<Entity> match : matching.differing()) {
            Notes own = notes.about(subject.apply(match.now(), match.index()), new Place.OfEntity(match.index()));
            if (match.old() == null) {
                own.added(summary(notes, match.now()));
            } else {
                entity(own, match.index(), match.old(), match.now());
            }
            own.changed(match.move());
        }
    }

    private static void entity(Notes notes, int index, Entity before, Entity after) {
        ObjectDiff entity = notes.between(before.json(), after.json());
        String old = before.name();
        String renaming = old == null || after.name() == null ? null : "renamed from " + Json.quote(old);
        entity.member("name", Str.class::isInstance, () -> notes.changed(renaming));
        entity.allBut("name", "events");
        entity.object("events", () -> bindings(notes, index, before.events(), after.events()));
    }

    private static void bindings(Notes notes, int index, Obj before, Obj after) {
        before.without(after.keys()).forEach((event, old) -> notes.removed(binding(notes, event, old)));
        after.forEach((event, now) -> {
            Notes own = notes.at(new Place.OfEntity(index, event));
            Value old = before.get(event);
            if (!before.has(event)) {
                own.added(binding(notes, event, now));
            } else if (old instanceof Obj was
                    && now instanceof Obj is
                    && was.get("type").equals(is.get("type"))) {
                own.within("binding of " + notes.wording().event(event))
                        .between(was, is)
                        .allBut();
            } else if (!Values.same(old, now)) {
                own.changed(notes.wording().event(event) + " is now bound to " + target(notes, now) + ", and was to "
                        + target(notes, old));
            }
        });
        if (ObjectDiff.reordered(before, after)) {
            notes.changed("its bindings run in another order: "
                    + after.keys().stream().map(notes.wording()::event).collect(Collectors.joining(", ")));
        }
    }

    private static String binding(Notes notes, String event, Value target) {
        return "the binding of " + notes.wording().event(event) + " to " + target(notes, target);
    }

    private static String target(Notes notes, Value json) {
        return ObjectDiff.excerpt(notes.wording().target(json), 0);
    }

    private static String summary(Notes notes, Entity entity) {
        StringBuilder text = new StringBuilder("the entity, of class ").append(entity.className());
        if (entity.json().has("position")) {
            text.append(", at ").append(notes.brief(entity.json().get("position")));
        }
        entity.events().forEach((event, target) -> text.append(", with ").append(binding(notes, event, target)));
        return text.toString();
    }
}

package dev.tickwire.sim;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickwire.json.Records;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Field;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of step or expectation, as its record declares it: each component is a key in the file. An {@code Obj} holds
 * coordinates, and a {@code Value} may hold entities.
 *
 * @param key the one that tells this kind from the others
 */
public record EntryKind<T>(Class<? extends T> type, String key, String title, List<EntryKey> keys) {

    /** Gives the record of a kind its {@link EntryKind#key} and its title, which for a step starts with a verb. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Keyed {
        String key();

        String title();
    }

    /** Marks a component that holds a name, so that it is checked, renamed and offered. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface NameOf {
        NameKind value();

        /** The name that stands in while it is left out. */
        String otherwise() default "";

        /** What null stands for, in words. */
        String unset() default "";
    }

    /** A component of a kind's record. */
    public record EntryKey(
            String name,
            Class<?> type,
            boolean optional,
            @Nullable NameOf nameOf) {

        private static EntryKey of(RecordComponent component) {
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            return new EntryKey(
                    renamed == null ? component.getName() : renamed.value(),
                    component.getType(),
                    component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                    component.getAnnotation(NameOf.class));
        }

        public @Nullable NameKind holds() {
            return nameOf == null ? null : nameOf.value();
        }
    }

    /** The kinds that a sealed interface permits, in order. */
    public static <T> List<EntryKind<T>> allOf(Class<? extends T> sealed) {
        return Stream.of(sealed.getPermittedSubclasses())
                .map(type -> new EntryKind<T>(
                        type.asSubclass(sealed),
                        type.getAnnotation(Keyed.class).key(),
                        type.getAnnotation(Keyed.class).title(),
                        Stream.of(type.getRecordComponents()).map(EntryKey::of).toList()))
                .toList();
    }

    /** @throws FormatException if the entry has the key of none */
    public static <T> EntryKind<T> among(List<EntryKind<T>> kinds, Obj entry) {
        return kinds.stream()
                .filter(kind -> entry.has(kind.key))
                .findFirst()
                .orElseThrow(() -> new FormatException(
                        "",
                        "it needs one of "
                                + String.join(
                                        ", ", kinds.stream().map(EntryKind::key).toList())));
    }

    /** @throws FormatException with the path to anything that is not as the record says */
    public T read(Obj entry) {
        Obj plain = entry;
        for (EntryKey each : keys) {
            Field field = Field.root(entry).get(each.name);
            String name = nameAt(each, entry);
            if (name != null) {
                plain = plain.with(each.name, name);
            } else if (each.nameOf != null) {
                field.optionalText();
            } else if (each.type == Obj.class && (entry.has(each.name) || !each.optional)) {
                if (field.allowing("x", "y", "z").object().isEmpty()) {
                    throw field.expected("x, y or z");
                }
                field.object().keys().forEach(axis -> field.get(axis).number());
            } else if (entry.has(each.name) && each.type != Value.class && !field.isPresent()) {
                throw field.problem("null is not allowed here");
            }
        }
        return Records.read(plain, type);
    }

    private static @Nullable String nameAt(EntryKey key, Obj entry) {
        Value value = Values.decode(entry.get(key.name));
        if (key.nameOf == null) {
            return null;
        }
        if (value.isNull() && !key.nameOf.otherwise().isEmpty()) {
            return key.nameOf.otherwise();
        }
        return value instanceof EntityRef entity && key.nameOf.value().isEntity() ? entity.name() : value.asText();
    }

    /** A name of that kind, as one that belongs to the entry's entity and node. */
    public Mention mention(NameKind kind, String text, Obj entry) {
        return kind.isEntity()
                ? Mention.of(kind, text)
                : new Mention(
                        kind,
                        text,
                        first(NameKind.ENTITY, entry),
                        kind == NameKind.PIN ? first(NameKind.NODE, entry) : null);
    }

    private @Nullable String first(NameKind kind, Obj entry) {
        return keys.stream()
                .filter(each -> each.holds() == kind)
                .findFirst()
                .map(each -> nameAt(each, entry))
                .orElse(null);
    }

    /**
     * Shows a visitor each name in an entry, those of entities within values too.
     *
     * @param visitor answers with the name to put in its place, or with null to leave it
     */
    public Obj walk(Obj entry, BiFunction<EntryKey, Mention, @Nullable String> visitor) {
        Obj walked = entry;
        for (EntryKey each : keys) {
            NameKind kind = each.nameOf == null ? NameKind.TARGET : each.nameOf.value();
            Value old =
                    each.nameOf != null && !entry.has(each.name) ? Value.of(nameAt(each, entry)) : entry.get(each.name);
            Value changed = Values.rewrite(old, part -> {
                Value name = part.equals(old) && each.nameOf != null && part.asText() != null
                        ? part
                        : part.get(EntityRef.KEY);
                String text = name.asText() == null ? null : visitor.apply(each, mention(kind, name.asText(""), entry));
                return text == null
                        ? part
                        : part instanceof Obj entity ? entity.with(EntityRef.KEY, text) : Value.of(text);
            });
            walked = changed.equals(old) ? walked : walked.with(each.name, changed);
        }
        return walked;
    }
}

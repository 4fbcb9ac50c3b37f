package dev.tickwire.sim;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.json.Json;
import dev.tickwire.json.Records;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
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

        /** An entity may be written as its name, or as in a value. */
        private @Nullable String nameIn(Obj entry) {
            Value value = Values.decode(entry.get(name));
            if (nameOf == null || value.isNull()) {
                return nameOf == null || nameOf.otherwise().isEmpty() ? null : nameOf.otherwise();
            }
            return value instanceof EntityRef entity && nameOf.value().isEntity() ? entity.name() : value.asText();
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
        for (EntryKind<T> kind : kinds) {
            if (entry.has(kind.key)) {
                return kind;
            }
        }
        throw new FormatException(
                "", kinds.stream().map(EntryKind::key).collect(joining(", ", "it needs one of ", "")));
    }

    /** @throws FormatException with the path to anything that is not as the record says */
    public T read(Obj entry) {
        Obj plain = entry;
        for (EntryKey each : keys) {
            Value value = entry.get(each.name);
            String name = each.nameIn(entry);
            if (name != null) {
                plain = plain.with(each.name, name);
            } else if (each.nameOf != null && !value.isNull()) {
                throw FormatException.expected(each.name, "text", value);
            } else if (each.type == Obj.class
                    && (entry.has(each.name) || !each.optional)
                    && !isCoordinates(value.asObj())) {
                throw new FormatException(
                        each.name, "expected x, y or z, each with a number, found " + Json.inline(value));
            } else if (entry.has(each.name) && value.isNull() && each.nameOf == null && each.type != Value.class) {
                throw new FormatException(each.name, "null is not allowed here");
            }
        }
        return Records.read(plain, type);
    }

    private static boolean isCoordinates(Obj value) {
        return !value.isEmpty()
                && Stream.of("x", "y", "z")
                                .filter(axis -> value.get(axis) instanceof Num)
                                .count()
                        == value.size();
    }

    /** The name that a key holds, as one that belongs to the entry's entity and node. */
    public Mention mention(EntryKey key, Obj entry) {
        NameKind kind = Objects.requireNonNull(key.holds());
        String owner = kind.isEntity() ? null : first(NameKind.ENTITY, entry);
        String node = kind == NameKind.PIN ? first(NameKind.NODE, entry) : null;
        return new Mention(kind, Objects.requireNonNullElse(key.nameIn(entry), ""), owner, node);
    }

    private @Nullable String first(NameKind kind, Obj entry) {
        return keys.stream()
                .filter(each -> each.holds() == kind)
                .findFirst()
                .map(each -> each.nameIn(entry))
                .orElse(null);
    }

    /**
     * Shows a visitor each name in an entry, those of entities within values too.
     *
     * @param visitor answers with the name that is to stand there
     */
    @CanIgnoreReturnValue
    public Obj walk(Obj entry, BiFunction<EntryKey, Mention, String> visitor) {
        Obj walked = entry;
        for (EntryKey each : keys) {
            Value old = entry.get(each.name);
            Value changed = Values.rewrite(
                    old,
                    part -> part.get(EntityRef.KEY) instanceof Str entity && each.nameOf == null
                            ? part.asObj()
                                    .with(
                                            EntityRef.KEY,
                                            visitor.apply(each, Mention.of(NameKind.TARGET, entity.value())))
                            : part);
            if (each.nameIn(entry) != null) {
                Mention name = mention(each, entry);
                String text = visitor.apply(each, name);
                changed = text.equals(name.text()) ? old : Value.of(text);
            }
            walked = changed.equals(old) ? walked : walked.with(each.name, changed);
        }
        return walked;
    }
}

package dev.tickwire.check.analysis;

import com.google.common.collect.Sets;
import dev.tickwire.model.Loops;
import dev.tickwire.runtime.types.ValueType;
import java.util.Set;

/** What may arrive at a pin, over all the ways that lead there. */
public record PossibleValues(Set<ValueType> types, Set<Source> sources) {

    /** Where a value is from, as far as that tells more than its type. */
    public enum Source {
        /** It is the entity that owns the behaviour. */
        OWNER,
        /** An event of the game's, which often gives the entity itself. */
        GAME_EVENT,
        /** The data of a bus event, in which an entity travels as its name. */
        BUS,
        OTHER
    }

    /** What a pin carries that never fires. */
    public static final PossibleValues NONE = new PossibleValues(Set.of(), Set.of());

    public static final PossibleValues ANY = of(ValueType.ANY);
    public static final PossibleValues OWNER = of(ValueType.ENTITY, Source.OWNER);

    public static PossibleValues of(ValueType type) {
        return of(type, Source.OTHER);
    }

    static PossibleValues of(ValueType type, Source source) {
        return new PossibleValues(Set.of(type), Set.of(source));
    }

    PossibleValues or(PossibleValues other) {
        if (covers(other) || other.covers(this)) {
            return covers(other) ? this : other;
        }
        return new PossibleValues(
                Set.copyOf(Sets.union(types, other.types)), Set.copyOf(Sets.union(sources, other.sources)));
    }

    private boolean covers(PossibleValues other) {
        return types.containsAll(other.types) && sources.containsAll(other.sources);
    }

    /** Whether something arrives, and none of it will do. A Branch on the way may filter, so one fitting type is enough. */
    public boolean neverFits(ValueType wanted) {
        return !types.isEmpty() && !Loops.any(types, wanted::accepts);
    }
}

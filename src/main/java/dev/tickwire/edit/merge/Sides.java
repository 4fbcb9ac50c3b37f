package dev.tickwire.edit.merge;

import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/** Something as the common ancestor, our branch and their branch have it. */
public record Sides<T extends @Nullable Object>(T base, T ours, T theirs) {
    /** Null stands for a version that does not have the thing. */
    @SuppressWarnings("NullAway") // It does not see that the type argument allows null.
    public static <T> Sides<@Nullable T> ofNullable(@Nullable T base, @Nullable T ours, @Nullable T theirs) {
        return new Sides<>(base, ours, theirs);
    }

    public <R extends @Nullable Object> Sides<R> map(Function<T, R> change) {
        return new Sides<>(change.apply(base), change.apply(ours), change.apply(theirs));
    }

    /** As the other branch sees it. */
    Sides<T> swapped() {
        return new Sides<>(base, theirs, ours);
    }

    /** All three, or those that are not null. */
    public Stream<@NonNull T> present() {
        return Stream.of(base, ours, theirs).filter(Objects::nonNull);
    }
}

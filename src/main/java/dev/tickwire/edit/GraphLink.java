package dev.tickwire.edit;

import dev.tickwire.model.Link;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A link by its two ends: an entry of a blueprint's {@code links}, or the tie between a terminal and the pin that it stands for. */
public record GraphLink(Port from, Port to) implements GraphPart {

    public static GraphLink of(Link link) {
        return new GraphLink(Port.of(link.from()), Port.of(link.to()));
    }

    /** Null if it lacks an end. */
    public static @Nullable GraphLink between(@Nullable Port from, @Nullable Port to) {
        return from == null || to == null ? null : new GraphLink(from, to);
    }

    public Item source() {
        return from.item();
    }

    public Item target() {
        return to.item();
    }

    public boolean liesWithin(Set<Item> items) {
        return items.contains(source()) && items.contains(target());
    }

    public boolean touches(Set<Item> items) {
        return items.contains(source()) || items.contains(target());
    }

    /** The entry for this link in place of an old one, whose other keys stay. Neither end may be a terminal. */
    public Link writtenOver(Link old) {
        return old.withFrom(from.toPinRef()).withTo(to.toPinRef());
    }

    /** See {@link Port#hashCode}. */
    @Override
    public int hashCode() {
        return 8191 * from.hashCode() + to.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GraphLink link && from.equals(link.from) && to.equals(link.to);
    }
}

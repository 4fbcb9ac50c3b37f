package dev.tickwire.edit;

import org.jspecify.annotations.Nullable;

/** A box on the canvas: a node by id, a terminal by the name of its input or output, or a comment by id. */
public record Item(Kind kind, String id) implements GraphPart {

    /** What sort of box an item is. */
    public enum Kind {
        NODE,
        INPUT,
        OUTPUT,
        COMMENT
    }

    public static Item node(String id) {
        return new Item(Kind.NODE, id);
    }

    public static Item input(String name) {
        return new Item(Kind.INPUT, name);
    }

    public static Item output(String name) {
        return new Item(Kind.OUTPUT, name);
    }

    public static Item comment(String id) {
        return new Item(Kind.COMMENT, id);
    }

    /** Items key every index of a graph, and the hash of an enum is a call into the JVM, so the kind is left out. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Item item && kind == item.kind && id.equals(item.id);
    }
}

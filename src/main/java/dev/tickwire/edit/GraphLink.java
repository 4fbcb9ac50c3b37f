package dev.tickwire.edit;

import dev.tickwire.model.Link;

/** A link by its two ends: an entry of a blueprint's {@code links}, or the tie between a terminal and the pin that it stands for. */
public record GraphLink(Port from, Port to) {

    public static GraphLink of(Link link) {
        return new GraphLink(Port.of(link.from()), Port.of(link.to()));
    }
}

package dev.tickwire.edit;

import dev.tickwire.model.Link;

/** A line on the canvas: a link, or the tie between a terminal and the pin that it stands for. */
public record Wire(Port from, Port to) {

    public static Wire of(Link link) {
        return new Wire(Port.of(link.from()), Port.of(link.to()));
    }
}

package dev.tickwire.edit;

import java.util.List;

/**
 * A titled box behind nodes, which carries them when it moves.
 *
 * @param colour the name of one of the theme's comment colours
 */
public record Comment(String id, String text, Point corner, double width, double height, String colour) {

    public static final List<String> COLOURS = List.of("grey", "blue", "green", "yellow", "red", "purple");

    public Box box() {
        return Box.at(corner, width, height);
    }

    public Comment movedBy(double dx, double dy) {
        return new Comment(id, text, corner.plus(dx, dy), width, height, colour);
    }

    public Comment withId(String changed) {
        return new Comment(changed, text, corner, width, height, colour);
    }
}

package dev.tickwire.edit;

/**
 * A titled box behind nodes, which carries them when it moves.
 *
 * @param colour the name of one of the theme's comment colours
 */
public record Comment(String id, String text, Point corner, double width, double height, String colour) {

    public Comment movedBy(double dx, double dy) {
        return new Comment(id, text, corner.plus(dx, dy), width, height, colour);
    }

    public Comment withId(String changed) {
        return new Comment(changed, text, corner, width, height, colour);
    }
}

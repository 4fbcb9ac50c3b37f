package dev.tickwire.edit;

/**
 * A titled box behind nodes, which carries them when it moves.
 *
 * @param colour the name of one of the theme's comment colours
 */
public record Comment(String id, String text, Point corner, double width, double height, String colour) {}

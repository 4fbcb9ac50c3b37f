package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayList;
import java.util.List;

/** A square of the canvas at one scale. */
record Tile(long column, long row, double scale) {
    /** The side on screen; a whole number of pixels at 125%, 150% and 175% too. */
    static final int SIDE = 256;

    /** The tiles of a scale that an area touches, row by row. */
    static List<Tile> covering(Box area, double scale) {
        double side = SIDE / scale;
        List<Tile> tiles = new ArrayList<>();
        for (long row = (long) Math.floor(area.y() / side); row < Math.ceil(area.bottom() / side); row++) {
            for (long column = (long) Math.floor(area.x() / side); column < Math.ceil(area.right() / side); column++) {
                tiles.add(new Tile(column, row, scale));
            }
        }
        return tiles;
    }

    Box area() {
        double side = SIDE / scale;
        return Box.at(new Point(column * side, row * side), side, side);
    }

    /** The camera that shows exactly this tile. */
    Camera camera() {
        return new Camera(-column * (double) SIDE, -row * (double) SIDE, scale);
    }
}

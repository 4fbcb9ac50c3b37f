package dev.tickwire.ui.scene.perspective;

import dev.tickwire.edit.Box;
import dev.tickwire.model.Vec;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** Pixels with a depth each. It takes places as its {@link Lens} sees them, and colours as ARGB. */
public final class Raster {
    /** Of two faces in one plane, the first stays. */
    private static final double FACE_BIAS = 1 - 2e-6;

    /** A line that lies in a face is drawn over it. */
    private static final double LINE_BIAS = 1.002;

    private final int width;
    private final int height;
    private final int[] colours;

    /** One over the depth, which unlike the depth changes evenly across a face; 0 where nothing is. */
    private final float[] nearness;

    private final double[] starts;
    private final double[] ends;
    private Lens lens;

    public Raster(int width, int height) {
        this.width = width;
        this.height = height;
        colours = new int[width * height];
        nearness = new float[width * height];
        starts = new double[height];
        ends = new double[height];
        lens = Orbit.HOME.lens(width, height);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Row by row, all opaque. */
    public int[] colours() {
        return colours;
    }

    public Lens lens() {
        return lens;
    }

    /** Starts a picture with an empty sky, which pales towards the horizon. */
    public void clear(Orbit orbit, int zenith, int nadir) {
        lens = orbit.lens(width, height);
        Arrays.fill(nearness, 0);
        for (int y = 0; y < height; y++) {
            double rise = lens.ray(width / 2.0, y).unit().z();
            int share = (int) (256 * Math.max(0, Math.min(1, 0.7 + rise)));
            Arrays.fill(colours, y * width, (y + 1) * width, mix(nadir, zenith, share));
        }
    }

    /**
     * Fills a convex polygon where nothing is nearer. Only an opaque one hides what is drawn later.
     *
     * @param corners indices of the points
     */
    void fill(Vec[] points, int[] corners, Vec normal, int colour) {
        int top = height;
        int bottom = 0;
        Vec[] outline = cutAtNear(points, corners);
        for (Vec corner : outline) {
            int row = pixelAt(lens.screenY(corner), height);
            top = Math.min(top, row);
            bottom = Math.max(bottom, row);
        }
        if (top >= bottom) {
            return;
        }
        Arrays.fill(starts, top, bottom, Double.POSITIVE_INFINITY);
        Arrays.fill(ends, top, bottom, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < outline.length; i++) {
            trace(outline[i], outline[(i + 1) % outline.length]);
        }
        double offset = normal.dot(points[corners[0]]);
        double perColumn = normal.x() / lens.focal() / offset;
        double perRow = normal.y() / lens.focal() / offset;
        double first = normal.z() / offset + perColumn * (1 - width) / 2 + perRow * (1 - height) / 2;
        for (int y = top; y < bottom; y++) {
            int from = pixelAt(starts[y], width);
            double near = first + perRow * y + perColumn * from;
            span(y * width + from, y * width + pixelAt(ends[y], width), near, perColumn, colour);
        }
    }

    private static Vec[] cutAtNear(Vec[] points, int[] corners) {
        Vec[] kept = new Vec[2 * corners.length];
        int count = 0;
        Vec last = points[corners[corners.length - 1]];
        for (int corner : corners) {
            Vec next = points[corner];
            if ((last.z() < Lens.NEAR) != (next.z() < Lens.NEAR)) {
                kept[count++] = Lens.cutAtNear(last, next);
            }
            if (next.z() >= Lens.NEAR) {
                kept[count++] = next;
            }
            last = next;
        }
        return Arrays.copyOf(kept, count);
    }

    /** Widens each row that an edge crosses to reach it. Both faces of an edge get the same numbers, and so leave no gap. */
    private void trace(Vec one, Vec other) {
        boolean downwards = lens.screenY(one) < lens.screenY(other);
        Vec upper = downwards ? one : other;
        Vec lower = downwards ? other : one;
        double x = lens.screenX(upper);
        double y = lens.screenY(upper);
        double slope = (lens.screenX(lower) - x) / (lens.screenY(lower) - y);
        int bottom = pixelAt(lens.screenY(lower), height);
        for (int row = pixelAt(y, height); row < bottom; row++) {
            double crossing = x + (row + 0.5 - y) * slope;
            starts[row] = crossing < starts[row] ? crossing : starts[row];
            ends[row] = crossing > ends[row] ? crossing : ends[row];
        }
    }

    private void span(int from, int to, double firstNearness, double step, int colour) {
        int alpha = colour >>> 24;
        double near = firstNearness;
        for (int i = from; i < to; i++, near += step) {
            if (near * FACE_BIAS > nearness[i]) {
                if (alpha == 255) {
                    nearness[i] = (float) near;
                    colours[i] = colour;
                } else {
                    colours[i] = mix(colours[i], colour, alpha);
                }
            }
        }
    }

    /** The first pixel whose middle is not before a coordinate. */
    private static int pixelAt(double coordinate, int limit) {
        return Math.max(0, Math.min(limit, (int) Math.ceil(coordinate - 0.5)));
    }

    /**
     * A smooth line.
     *
     * @param hiddenColour for where something is in front of it
     */
    void line(Vec from, Vec to, int colour, int hiddenColour, double thickness) {
        if (from.z() < Lens.NEAR && to.z() < Lens.NEAR) {
            return;
        }
        Vec a = flatten(from.z() < Lens.NEAR ? Lens.cutAtNear(from, to) : from);
        Vec b = flatten(to.z() < Lens.NEAR ? Lens.cutAtNear(from, to) : to);
        boolean steep = Math.abs(b.y() - a.y()) > Math.abs(b.x() - a.x());
        a = steep ? new Vec(a.y(), a.x(), a.z()) : a;
        b = steep ? new Vec(b.y(), b.x(), b.z()) : b;
        double slope = (b.y() - a.y()) / (b.x() - a.x());
        double gain = (b.z() - a.z()) / (b.x() - a.x());
        double half = thickness / 2 * Math.sqrt(1 + slope * slope);
        int end = pixelAt(Math.max(a.x(), b.x()), steep ? height : width);
        for (int along = pixelAt(Math.min(a.x(), b.x()), end); along < end; along++) {
            double middle = a.y() + (along + 0.5 - a.x()) * slope;
            double near = (a.z() + (along + 0.5 - a.x()) * gain) * LINE_BIAS;
            int last = Math.min((int) (middle + half), (steep ? width : height) - 1);
            for (int across = Math.max(0, (int) (middle - half)); across <= last; across++) {
                double cover = Math.min(across + 1, middle + half) - Math.max(across, middle - half);
                int i = steep ? along * width + across : across * width + along;
                int ink = near >= nearness[i] || near >= farthestAround(i) ? colour : hiddenColour;
                colours[i] = mix(colours[i], ink, Math.max(0, (int) (cover * (ink >>> 24))));
            }
        }
    }

    /** Its place in the picture, with its nearness as z. */
    private Vec flatten(Vec seen) {
        return new Vec(lens.screenX(seen), lens.screenY(seen), 1 / seen.z());
    }

    /** A face that is seen at a slant gets much nearer within one pixel, and would hide a line that lies in it. */
    private float farthestAround(int i) {
        int last = nearness.length - 1;
        return Math.min(
                Math.min(nearness[Math.max(0, i - 1)], nearness[Math.min(last, i + 1)]),
                Math.min(nearness[Math.max(0, i - width)], nearness[Math.min(last, i + width)]));
    }

    /** @param darkness from 0 to 1, for each place of the level that shows in that part of the picture */
    void darken(Box part, ToDoubleFunction<Vec> darkness) {
        for (int y = pixelAt(part.y(), height); y < pixelAt(part.bottom(), height); y++) {
            for (int x = pixelAt(part.x(), width); x < pixelAt(part.right(), width); x++) {
                int i = y * width + x;
                if (nearness[i] > 0) {
                    Vec place = lens.eye().plus(lens.ray(x + 0.5, y + 0.5).times(1 / nearness[i]));
                    colours[i] = mix(colours[i], 0, (int) (256 * darkness.applyAsDouble(place)));
                }
            }
        }
    }

    /** Whether a place of the level is in the picture, and no more than {@code leeway} behind what is drawn there. */
    public boolean shows(Vec place, double leeway) {
        Vec seen = lens.see(place);
        Vec at = flatten(seen);
        return seen.z() >= Lens.NEAR
                && at.x() >= 0
                && at.x() < width
                && at.y() >= 0
                && at.y() < height
                && nearness[((int) at.y()) * width + (int) at.x()] * (seen.z() - leeway) <= 1;
    }

    /** @param share of the second, out of 256 */
    static int mix(int one, int other, int share) {
        int redAndBlue = ((one & 0xff00ff) * (256 - share) + (other & 0xff00ff) * share) >>> 8;
        int green = ((one & 0xff00) * (256 - share) + (other & 0xff00) * share) >>> 8;
        return 0xff000000 | (redAndBlue & 0xff00ff) | (green & 0xff00);
    }
}

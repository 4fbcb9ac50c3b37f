package dev.tickwire.model.shape;

import dev.tickwire.model.Vec;

/** A box along the axes. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    public static Bounds at(Vec point) {
        return new Bounds(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** What both hold, if they {@link #meets meet}. */
    public Bounds intersection(Bounds other) {
        return new Bounds(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.max(minZ, other.minZ),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY),
                Math.min(maxZ, other.maxZ));
    }

    public Bounds moved(Vec by) {
        return new Bounds(minX + by.x(), minY + by.y(), minZ + by.z(), maxX + by.x(), maxY + by.y(), maxZ + by.z());
    }

    public Bounds grown(double margin) {
        return new Bounds(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    /** Touching counts. */
    public boolean meets(Bounds other) {
        return minX <= other.maxX
                && other.minX <= maxX
                && minY <= other.maxY
                && other.minY <= maxY
                && minZ <= other.maxZ
                && other.minZ <= maxZ;
    }

    public boolean contains(Bounds other) {
        return minX <= other.minX
                && other.maxX <= maxX
                && minY <= other.minY
                && other.maxY <= maxY
                && minZ <= other.minZ
                && other.maxZ <= maxZ;
    }

    public Vec centre() {
        return new Vec((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
    }

    /** Width, height and depth. */
    public Vec size() {
        return new Vec(maxX - minX, maxY - minY, maxZ - minZ);
    }

    /** The least of its width, its height and, in 3D, its depth. */
    public double thickness(boolean threeD) {
        double flat = Math.min(maxX - minX, maxY - minY);
        return threeD ? Math.min(flat, maxZ - minZ) : flat;
    }

    /** All that it covers on a move. */
    public Bounds swept(Vec move) {
        return union(moved(move));
    }

    /** Width, height and depth added up: a measure of size that also suits flat boxes. */
    public double girth() {
        return (maxX - minX) + (maxY - minY) + (maxZ - minZ);
    }
}

package dev.tickwire.model;

/** A position, velocity or extent. In 2D, {@code z} is 0. */
public record Vec(double x, double y, double z) {

    public static final Vec ZERO = new Vec(0, 0, 0);

    /** Reads {@code {x, y, z}}; what is missing is 0. */
    private static final Obj XY = Obj.EMPTY.with("x", 0).with("y", 0);

    private static final Obj XYZ = XY.with("z", 0);

    public static Vec of(Value json) {
        return ZERO.overriddenBy(json);
    }

    /** This vector with the coordinates that {@code json} gives. */
    public Vec overriddenBy(Value json) {
        return new Vec(
                json.get("x").asNumber(x),
                json.get("y").asNumber(y),
                json.get("z").asNumber(z));
    }

    public Obj toJson(boolean threeD) {
        return threeD ? XYZ.withValues(new Num(x), new Num(y), new Num(z)) : XY.withValues(new Num(x), new Num(y));
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** The same direction with a length of 1; zero stays zero. */
    public Vec unit() {
        double length = length();
        return length == 0 ? ZERO : new Vec(x / length, y / length, z / length);
    }

    /** What is left of it without its part along a unit vector. */
    public Vec across(Vec axis) {
        return minus(axis.times(dot(axis)));
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }
}

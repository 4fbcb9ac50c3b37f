package dev.tickwire.model;

/** An entity as a value. Names are unique within a run, so the name is all that it takes. */
public record EntityRef(String name) implements Value {

    /** The key of the object that stands for an entity in files and output. */
    public static final String KEY = "$entity";
}

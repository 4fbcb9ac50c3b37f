package dev.tickwire.model;

import org.jspecify.annotations.Nullable;

/** An entry of a level's {@code entities}, or a spawn template. */
public record Entity(Obj json) {

    /** The event to which a blueprint that needs no engine event is attached. */
    public static final String ATTACH_EVENT = "onSpawned$";

    public static Entity of(String className) {
        return new Entity(Obj.of("class", new Str(className)));
    }

    public String className() {
        return json.get("class").asText("");
    }

    public @Nullable String name() {
        return json.get("name").asText();
    }

    /** The name in a run: its own, or the one that the engine makes up from its place in the level. */
    public String nameIn(String levelName, int index) {
        String own = name();
        return own != null ? own : levelName + "__" + className() + "_" + index;
    }

    /** What the editor calls it: its name, or else its class and its index in the level's list. */
    public String labelAt(int index) {
        String own = name();
        return own != null ? own : (className().isEmpty() ? "entity" : className()) + " #" + index;
    }

    public @Nullable String shape() {
        return json.get("shape").asText();
    }

    public Vec position() {
        return Vec.of(json.get("position"));
    }

    public Obj config() {
        return json.get("config").asObj();
    }

    /** Each bound event, with its binding as written. {@link Binding#of} reads one. */
    public Obj events() {
        return json.get("events").asObj();
    }

    public Entity withName(String name) {
        return new Entity(json.with("name", name));
    }

    public Entity withConfig(Obj config) {
        return new Entity(json.withOptional("config", config));
    }

    public Entity withEvents(Obj events) {
        return new Entity(events.isEmpty() ? json.without("events") : json.with("events", events));
    }

    public Entity withBinding(String event, Value binding) {
        return withEvents(events().with(event, binding));
    }
}

package dev.tickwire.model;

/** An entry of a blueprint's {@code nodes}. */
public record GraphNode(Obj json) {

    public static GraphNode of(String id, String type) {
        return new GraphNode(Obj.EMPTY.with("id", id).with("type", type));
    }

    public String id() {
        return json.get("id").asText("");
    }

    public String type() {
        return json.get("type").asText("");
    }

    public Obj settings() {
        return json.get("settings").asObj();
    }

    public GraphNode withId(String id) {
        return new GraphNode(json.with("id", id));
    }

    public GraphNode withSettings(Obj settings) {
        return new GraphNode(settings.isEmpty() ? json.without("settings") : json.with("settings", settings));
    }

    public GraphNode withSetting(String name, Value value) {
        return withSettings(settings().with(name, value));
    }
}

package dev.tickwire.cli;

import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Values;
import dev.tickwire.text.PlainText;
import java.util.Locale;

/** A line of a run, for people: the tick, the kind, and then what happened. */
final class ReadableLine {
    private ReadableLine() {}

    static String of(Obj line) {
        String kind = line.get("kind").asText("");
        return PlainText.of(
                String.format(Locale.ROOT, "tick %-4s %-7s %s", text(line, "tick"), kind, details(kind, line))
                        .stripTrailing());
    }

    private static String details(String kind, Obj line) {
        String entity = text(line, "entity");
        return switch (kind) {
            case "event" -> event(line);
            case "log" ->
                entity + ": " + (line.get("label").asText("").isEmpty() ? "" : text(line, "label") + " = ")
                        + Json.inline(line.get("value"));
            case "node", "call" ->
                entity + ": " + text(line, "node") + "." + text(line, "pin") + " <- " + Json.inline(line.get("value"));
            case "output" -> entity + ": " + text(line, "name") + " = " + Json.inline(line.get("value"));
            case "level" -> text(line, "name");
            case "removed", "added" -> entity;
            case "error", "warning" -> text(line, "message");
            case "question" ->
                line.get("choices").items().isEmpty()
                        ? "withdrawn"
                        : Json.inline(line.get("text")) + " " + Json.inline(line.get("choices"));
            case "answer" -> entity + ": " + Json.inline(line.get("text"));
            case "look", "audio" -> entity + ": " + Json.inline(line.get("set"));
            case "camera", "time" -> Json.inline(line.get("set"));
            case "text" -> text(line, "slot") + ": " + Json.inline(line.get("text"));
            default -> {
                Obj rest = line.without("kind").without("tick");
                yield rest.isEmpty() ? "" : Json.inline(rest);
            }
        };
    }

    private static String event(Obj line) {
        return text(line, "name")
                + (line.get("data").isNull() ? "" : " " + Json.inline(line.get("data")))
                + (line.get("by").isNull() ? "" : " by " + text(line, "by"))
                + (line.get("to").isNull() ? "" : " to " + text(line, "to"))
                + " (round " + text(line, "round") + (line.get("dropped").asBool(false) ? ", dropped)" : ")");
    }

    private static String text(Obj line, String key) {
        return Values.display(line.get(key));
    }
}

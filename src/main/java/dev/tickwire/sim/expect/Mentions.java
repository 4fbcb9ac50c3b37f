package dev.tickwire.sim.expect;

import dev.tickwire.model.Content;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the names in a step or an expectation. */
final class Mentions {

    private static final Map<String, NameKind> KINDS = Map.ofEntries(
            Map.entry("entity", NameKind.ENTITY),
            Map.entry("by", NameKind.ENTITY),
            Map.entry("to", NameKind.ENTITY),
            Map.entry("event", NameKind.SENT_EVENT),
            Map.entry("emit", NameKind.HEARD_EVENT),
            Map.entry("press", NameKind.KEY),
            Map.entry("release", NameKind.KEY),
            Map.entry("log", NameKind.LOG_LABEL),
            Map.entry("text", NameKind.TEXT_SLOT),
            Map.entry("resource", NameKind.RESOURCE),
            Map.entry("input", NameKind.INPUT),
            Map.entry("output", NameKind.OUTPUT),
            Map.entry("fire", NameKind.ENTITY_EVENT),
            Map.entry("node", NameKind.NODE),
            Map.entry("pin", NameKind.PIN),
            Map.entry("set", NameKind.VARIABLE),
            Map.entry("variable", NameKind.VARIABLE));

    private Mentions() {}

    /** By the key that holds each. */
    static Map<String, Mention> in(Obj written) {
        boolean onLone = (written.has("input") || written.has("node")) && !written.has("entity");
        Obj entry = onLone ? written.with("entity", Content.LONE) : written;
        String owner = Operands.entityNameIn(
                Values.decode(entry.get(entry.has("event") ? "by" : entry.has("emit") ? "to" : "entity")));
        Map<String, Mention> found = new LinkedHashMap<>();
        entry.forEach((key, value) -> {
            NameKind kind = key.equals("to") && entry.has("event") ? NameKind.TARGET : KINDS.get(key);
            String text = Operands.entityNameIn(Values.decode(value));
            if (kind != null && text != null) {
                found.put(
                        key,
                        kind.isEntity()
                                ? Mention.of(kind, text)
                                : new Mention(
                                        kind, text, owner, entry.get("node").asText()));
            }
        });
        return found;
    }

    /** The entities in its value or data. The engine's contact events have them as text. */
    static Stream<Mention> entitiesIn(Obj entry) {
        boolean contact =
                List.of("trigger", "collision").contains(entry.get("event").asText(""));
        Stream.Builder<Value> parties = Stream.builder();
        if (contact) {
            entry.get("data").asObj().without("phase").forEach((role, party) -> parties.add(party));
        }
        Values.rewrite(Values.decode(entry.get(entry.has("data") ? "data" : "value")), part -> {
            if (part instanceof EntityRef) {
                parties.add(part);
            }
            return part;
        });
        return parties.build()
                .flatMap(party -> Stream.ofNullable(Operands.entityNameIn(party)))
                .map(name -> Mention.of(NameKind.TARGET, name));
    }
}

package dev.tickwire.edit.level;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One change to the members of many bindings. Entities with the same members share a wrapper, and a wrapper that this
 * leaves unused goes.
 */
final class Rebinding {
    /** What an event's members become. */
    interface Change {
        List<Member> apply(String event, List<Member> members);
    }

    private final Document document;
    private final Level level;
    private final Catalog catalog;
    private final Map<String, Value> blueprints;
    private final Map<Value, String> wrapperNames = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Set<String> released = new HashSet<>();
    private final Set<String> rewritten = new HashSet<>();

    Rebinding(Document document, Catalog catalog) {
        this.document = document;
        this.level = Levels.of(document);
        this.catalog = catalog;
        this.blueprints = level.blueprints().toMap();
        blueprints.forEach((name, graph) -> {
            if (Wrappers.isWrapper(name, level)) {
                wrapperNames.putIfAbsent(graph, name);
            }
        });
        if (!wrapperNames.isEmpty()) {
            Uses.of(level, catalog).of(Naming.Subject.BLUEPRINT).stream()
                    .filter(use -> !use.declares())
                    .forEach(use -> uses.merge(use.text(), 1, Integer::sum));
        }
    }

    /** Changes each event that is bound, and also those in {@code more}. */
    Document apply(List<Targets> targets, Change change, String... more) {
        targets.forEach(some -> some.in(level)
                .forEach(entity -> changes(entity, change, more)
                        .keySet()
                        .forEach(event -> release(entity.events().get(event)))));
        Level changed = level;
        for (Targets some : targets) {
            changed = some.changed(changed, entity -> rebound(entity, changes(entity, change, more)));
        }
        if (changed.blueprints().has(LevelSettings.BLUEPRINT)) {
            blueprints.put(LevelSettings.BLUEPRINT, changed.blueprints().get(LevelSettings.BLUEPRINT));
        }
        Layout layout = new Layout(document.layout().graphs().minusAll(rewritten));
        return BlueprintEdits.without(
                document.withContent(changed.withBlueprints(Obj.of(blueprints))).withLayout(layout), released);
    }

    private Map<String, List<Member>> changes(Entity entity, Change change, String... more) {
        Map<String, List<Member>> changes = new LinkedHashMap<>();
        Stream.concat(entity.events().keys().stream(), Stream.of(more))
                .distinct()
                .forEach(event -> {
                    List<Member> before = Wrappers.members(entity, event, level);
                    List<Member> after = change.apply(event, before);
                    if (!after.equals(before)) {
                        changes.put(event, after);
                    }
                });
        return changes;
    }

    private void release(Value binding) {
        String name = binding.asText("");
        if (Wrappers.isWrapper(name, level) && uses.merge(name, -1, Integer::sum) == 0) {
            released.add(name);
        }
    }

    private Entity rebound(Entity entity, Map<String, List<Member>> changes) {
        Obj events = entity.events();
        for (Map.Entry<String, List<Member>> change : changes.entrySet()) {
            List<Member> members = change.getValue();
            String event = change.getKey();
            events = members.isEmpty()
                    ? events.without(event)
                    : events.with(event, members.size() == 1 ? members.get(0).json() : new Str(wrapperOf(members)));
        }
        return changes.isEmpty() ? entity : entity.withEvents(events);
    }

    private String wrapperOf(List<Member> members) {
        Obj graph = Wrappers.around(members, level, catalog).json();
        String name = wrapperNames.get(graph);
        if (name == null) {
            name = Ids.freeName(
                    Wrappers.nameFor(members), taken -> blueprints.containsKey(taken) && !released.contains(taken));
            wrapperNames.remove(blueprints.put(name, graph), name);
            wrapperNames.put(graph, name);
            rewritten.add(name);
        }
        released.remove(name);
        return name;
    }
}

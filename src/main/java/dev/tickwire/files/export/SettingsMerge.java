package dev.tickwire.files.export;

import static dev.tickwire.files.export.ExportPlan.Remark.CHANGE;
import static dev.tickwire.files.export.ExportPlan.Remark.LACK;

import dev.tickwire.edit.names.Needs;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.export.Receipts.Slot;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Naming.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Gives a level the variables, templates and tags that an exported blueprint needs. What the level has of its own
 * stays, and is named if it differs.
 */
record SettingsMerge(ExportSource source, Level level, Path path, ExportPlan plan) {
    private static final int LONGEST_VALUE = 40;

    private LevelSettings from() {
        return source.content().asLevel().settings();
    }

    /** Whether the level will have the source's template of that name. */
    boolean takesTemplate(String name) {
        Obj own = level.settings().templates();
        return !own.has(name)
                || isOurs(source.slot(path, "template " + name), own.get(name))
                || Values.same(own.get(name), from().templates().get(name));
    }

    LevelSettings with(Needs needs) {
        LevelSettings settings = level.settings()
                .withVariables(merged("variable", needs.of(Subject.VARIABLE), LevelSettings::variables))
                .withTemplates(merged("template", needs.of(Subject.TEMPLATE), LevelSettings::templates));
        if (needs.followsParents()
                && !from().parents().isEmpty()
                && !Values.same(from().parents(), settings.parents())) {
            plan.say(
                    LACK,
                    "Its tree events go by the entities' parents, which stay as they are in " + path.getFileName()
                            + ".");
        }
        Set<String> spawned = new HashSet<>(needs.of(Subject.TEMPLATE));
        spawned.removeIf(name -> !takesTemplate(name));
        return settings.withTags(tags(settings, Set.copyOf(needs.of(Subject.TAG)), spawned));
    }

    private boolean isOurs(Slot slot, Value held) {
        return plan.receipts().mayFill(slot, slot.mark(held));
    }

    private Obj merged(String kind, List<String> names, Function<LevelSettings, Obj> table) {
        Obj own = table.apply(level.settings());
        Obj offered = table.apply(from());
        Map<String, Value> merged = own.toMap();
        for (String name : names) {
            String what = "the " + kind + " \"" + name + "\"";
            boolean same = own.has(name) && Values.same(own.get(name), offered.get(name));
            Slot slot = source.slot(path, kind + " " + name);
            if (!own.has(name) || isOurs(slot, own.get(name))) {
                if (!same) {
                    plan.say(CHANGE, (own.has(name) ? "updates " : "adds ") + what);
                    merged.put(name, offered.get(name));
                }
                plan.receipts().add(slot, slot.mark(merged.get(name)));
            } else if (!same) {
                plan.say(
                        LACK,
                        path.getFileName() + " keeps its own version of " + what + ", which is "
                                + Phrases.shortened(Json.inline(own.get(name)), LONGEST_VALUE) + " there.");
            }
        }
        return Obj.of(merged);
    }

    /** A tag goes to whatever has its owner's name in the level. A template that goes along takes all of its own. */
    private Obj tags(LevelSettings settings, Set<String> needed, Set<String> spawned) {
        Set<String> present = new HashSet<>(settings.templates().keys());
        level.entities().stream().map(Entity::name).forEach(present::add);
        Map<String, Value> tags = settings.tags().toMap();
        tags.replaceAll(this::withoutWithdrawn);
        Map<String, List<String>> absent = new LinkedHashMap<>();
        from().tags().forEach((owner, given) -> {
            for (Value tag : given.items()) {
                String name = tag.asText("");
                Arr own = new Arr(tags.getOrDefault(owner, Arr.EMPTY).items());
                if (!(needed.contains(name) || spawned.contains(owner))
                        || own.items().contains(tag)) {
                    continue;
                }
                if (present.contains(owner)) {
                    plan.say(CHANGE, "gives the tag \"" + name + "\" to " + owner);
                    tags.put(owner, own.plus(tag));
                    plan.receipts().add(tagSlot(owner, tag), tagSlot(owner, tag).mark(tag));
                } else {
                    absent.computeIfAbsent(name, unused -> new ArrayList<>()).add(owner);
                }
            }
        });
        absent.forEach((tag, owners) -> plan.say(
                LACK,
                "The tag \"" + tag + "\" cannot go to " + ExportSource.listed(owners) + ": " + path.getFileName()
                        + " has nothing of that name. Give the tag to what should have it there."));
        return Obj.of(tags);
    }

    /** A tag that an earlier export gave goes again once the source has taken it from its owner. */
    private Value withoutWithdrawn(String owner, Value tags) {
        List<Value> kept = new ArrayList<>(tags.items());
        for (Value tag : tags.items()) {
            if (!from().tags().get(owner).items().contains(tag) && isOurs(tagSlot(owner, tag), tag)) {
                plan.say(CHANGE, "takes the tag \"" + tag.asText("") + "\" from " + owner);
                plan.receipts().add(tagSlot(owner, tag), Fingerprint.ABSENT);
                kept.remove(tag);
            }
        }
        return kept.size() == tags.items().size() ? tags : new Arr(kept);
    }

    private Slot tagSlot(String owner, Value tag) {
        return source.slot(path, "tag " + tag.asText("") + " of " + owner);
    }
}

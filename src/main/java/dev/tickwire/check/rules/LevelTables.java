package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Hierarchy;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The level's tables of parents, followers and tags. Their form is left to {@link SchemaChecks}. */
final class LevelTables {

    private LevelTables() {}

    static void check(BuiltLevel level) {
        Location parents = level.settings.at("parents");
        Spelling entities = new Spelling(level.entityNames);
        for (Location entry : parents.members()) {
            if (!level.mayBeEntity(entry.name())) {
                unknownKey(entry, "The level gives a parent to ", entities);
            } else if (entry.value() instanceof Str parent && !level.mayBeEntity(parent.value())) {
                String likely = entities.likely(parent.value());
                String cause = "The parent of " + quote(entry.name()) + " is " + quote(parent.value());
                Fix fix = likely != null ? entry.respell(likely) : entry.remove("Remove the entry");
                entry.report(
                        Code.UNKNOWN_NAME, cause + ", but the level has no such entity." + didYouMean(likely), fix);
            }
        }
        nesting(parents);
        for (Location entry : level.settings.at("follows").members()) {
            if (!parents.value().asObj().has(entry.name())) {
                String cause = "The level has " + quote(entry.name()) + " follow its parent, but gives it none.";
                entry.reportKey(
                        Code.UNKNOWN_NAME,
                        cause,
                        new Spelling(parents.value().asObj().keys()).likely(entry.name()),
                        "entry");
            }
        }
        Spelling taggable =
                new Spelling(level.entities.stream().map(BuiltEntity::name).toList());
        for (Location entry : level.settings.at("tags").members()) {
            if (!level.entityNames.contains(entry.name()) && !level.templateNames.contains(entry.name())) {
                unknownKey(entry, "The level gives tags to ", taggable);
            }
        }
    }

    private static void nesting(Location table) {
        Obj parents = table.value().asObj();
        Function<String, List<String>> parentOf =
                child -> Stream.ofNullable(parents.get(child).asText()).toList();
        Map<String, Integer> depths = new HashMap<>();
        for (Digraphs.Component<String> component : Digraphs.components(parents.keys(), parentOf)) {
            List<String> members = component.members();
            Location last = table.at(members.get(members.size() - 1));
            String name = quote(last.name());
            int depth = depths.getOrDefault(last.value().asText(), 0) + 1;
            depths.put(last.name(), depth);
            if (component.isLoop()) {
                String message = "The parents of " + Spelling.list(members) + " go round in a loop.";
                last.report(Code.BAD_PARENTS, message, last.remove("Give " + name + " no parent"));
            } else if (depth == Hierarchy.DEEPEST + 1) {
                last.report(Code.BAD_PARENTS, "Parents nest more than " + Hierarchy.DEEPEST + " deep at " + name + ".");
            }
        }
    }

    private static void unknownKey(Location entry, String start, Spelling spelling) {
        String cause = start + quote(entry.name()) + ", but has no such entity.";
        entry.reportKey(Code.UNKNOWN_NAME, cause, spelling.likely(entry.name()), "entry");
    }
}

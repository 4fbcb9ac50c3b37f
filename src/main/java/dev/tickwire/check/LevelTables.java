package dev.tickwire.check;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Hierarchy;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The level's tables of parents and tags. Their form is left to {@link FormChecks}. */
final class LevelTables {
    private LevelTables() {}

    static void parents(Roster roster, List<Problem> found) {
        Site table = roster.settings.at("parents");
        Obj parents = table.value().asObj();
        Spelling spelling = new Spelling(roster.entityNames());
        for (Site entry : table.members()) {
            if (!roster.mayBeEntity(entry.name())) {
                found.add(unknownKey(entry, "The level gives a parent to ", spelling));
            } else if (entry.value() instanceof Str parent && !roster.mayBeEntity(parent.value())) {
                String likely = spelling.likely(parent.value());
                found.add(entry.problem(
                        Code.UNKNOWN_NAME,
                        "The parent of " + Spelling.quote(entry.name()) + " is " + Spelling.quote(parent.value())
                                + ", but the level has no such entity." + Spelling.didYouMean(likely),
                        likely != null ? entry.respell(likely) : entry.remove("Remove the entry")));
            }
        }
        Map<String, Integer> depths = new HashMap<>();
        for (Components.Group<String> group : Components.<String>of(
                parents.keys(),
                child -> Stream.ofNullable(parents.get(child).asText()).toList())) {
            Site last = table.at(group.members().get(group.members().size() - 1));
            int depth = depths.getOrDefault(last.value().asText(), 0) + 1;
            depths.put(last.name(), depth);
            if (group.isLoop()) {
                found.add(last.problem(
                        Code.BAD_PARENTS,
                        "The parents of " + Spelling.list(group.members()) + " go round in a loop.",
                        last.remove("Give " + Spelling.quote(last.name()) + " no parent")));
            } else if (depth == Hierarchy.DEEPEST + 1) {
                found.add(last.problem(
                        Code.BAD_PARENTS,
                        "Parents nest more than " + Hierarchy.DEEPEST + " deep at " + Spelling.quote(last.name())
                                + "."));
            }
        }
    }

    static void tags(Roster roster, List<Problem> found) {
        Obj templates = roster.settings.at("templates").value().asObj();
        Spelling spelling = new Spelling(
                () -> roster.owners.stream().map(owner -> owner.name).toList());
        for (Site entry : roster.settings.at("tags").members()) {
            if (!roster.entityNames().contains(entry.name()) && !templates.has(entry.name())) {
                found.add(unknownKey(entry, "The level gives tags to ", spelling));
            }
        }
    }

    private static Problem unknownKey(Site entry, String start, Spelling spelling) {
        String likely = spelling.likely(entry.name());
        return entry.problem(
                Code.UNKNOWN_NAME,
                start + Spelling.quote(entry.name()) + ", but has no such entity." + Spelling.didYouMean(likely),
                likely != null ? entry.rekey(likely) : entry.remove("Remove the entry"));
    }
}

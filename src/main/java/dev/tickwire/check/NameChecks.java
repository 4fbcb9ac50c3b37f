package dev.tickwire.check;

import dev.tickwire.edit.names.NameScope;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.runtime.KeyNames;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.text.Spelling;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Entities, classes, tags, templates and keys that a node names, and that the level does not have. */
final class NameChecks {
    private NameChecks() {}

    static void run(Survey survey, List<Problem> found) {
        Uses uses = survey.uses;
        mentions(
                survey,
                Subject.KEY,
                name -> KeyNames.canonical(name).length() == 1 || KeyNames.NAMED.contains(KeyNames.canonical(name)),
                () -> KeyNames.NAMED,
                found);
        mentions(
                survey,
                Subject.TEMPLATE,
                name -> uses.isDeclared(Subject.TEMPLATE, name),
                () -> uses.declared(Subject.TEMPLATE),
                found);
        if (survey.isLone()) {
            return;
        }
        Set<String> tags = new LinkedHashSet<>(uses.declared(Subject.TAG));
        Set<String> classes = new LinkedHashSet<>();
        Roster roster = survey.roster;
        roster.owners.forEach(owner -> classes.add(owner.type.name()));
        survey.catalog.classes().forEach(type -> classes.add(type.name()));
        mentions(survey, Subject.ENTITY, roster::mayBeEntity, roster::entityNames, found);
        mentions(survey, Subject.CLASS, classes::contains, () -> classes, found);
        mentions(survey, Subject.TAG, tags::contains, () -> tags, found);
        mentions(
                survey,
                Subject.ENTITY_CLASS_OR_TAG,
                name -> classes.contains(name) || tags.contains(name) || roster.mayBeEntity(name),
                () -> Stream.of(classes, tags, roster.entityNames())
                        .flatMap(Set::stream)
                        .toList(),
                found);
    }

    static Problem needsLevel(Site site, String noun, String name) {
        return site.problem(
                Code.NEEDS_LEVEL,
                "This file has no " + noun + " " + Spelling.quote(name)
                        + ", so it works only in a level that has one.");
    }

    /** What the level's own tables mention is left to {@link LevelTables}. */
    private static void mentions(
            Survey survey,
            Subject subject,
            Predicate<String> exists,
            Supplier<Collection<String>> known,
            List<Problem> found) {
        List<Use> unknown = survey.uses.of(subject).stream()
                .filter(use -> !use.declares() && !use.scope().equals(NameScope.LEVEL) && !exists.test(use.text()))
                .distinct()
                .toList();
        if (unknown.isEmpty()) {
            return;
        }
        Spelling spelling = new Spelling(known.get());
        for (Use use : unknown) {
            Site site = survey.siteOf(use);
            String likely = spelling.likely(use.text());
            String cause = "There is no " + use.name().describe();
            if (subject == Subject.TEMPLATE) {
                found.add(
                        survey.isLone()
                                ? needsLevel(site, "template", use.text())
                                : site.problem(
                                        Code.UNKNOWN_TEMPLATE,
                                        cause + "." + Spelling.didYouMean(likely),
                                        survey.respell(use, likely)));
            } else if (subject != Subject.KEY || likely != null) {
                found.add(site.problem(
                        Code.UNKNOWN_NAME,
                        cause + (subject == Subject.KEY ? "." : " in the level.") + Spelling.didYouMean(likely),
                        survey.respell(use, likely)));
            }
        }
    }
}

package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.names.NameScope;
import dev.tickwire.edit.names.Use;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.text.Spelling;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Entities, classes, tags, templates, locals and keys that a node names, and that the level does not have. */
final class NameChecks {

    private NameChecks() {}

    static void check(BuiltLevel level) {
        check(level, Subject.KEY, KeyNames.NAMED, NameChecks::isKey);
        check(level, Subject.TEMPLATE, level.templateNames, name -> false);
        if (level.isLibrary()) {
            return;
        }
        Set<String> locals = level.uses.of(Subject.LOCAL).stream()
                .filter(use -> use.role() == Naming.Use.WRITES)
                .map(Use::text)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        check(
                level,
                Subject.LOCAL,
                locals,
                name -> !level.uses.unknown(Subject.LOCAL).isEmpty());
        if (level.isLone()) {
            return;
        }
        Set<String> tags = new LinkedHashSet<>(level.uses.declared(Subject.TAG));
        Set<String> classes = new LinkedHashSet<>();
        level.entities.forEach(entity -> classes.add(entity.type().name()));
        level.catalog.classes().forEach(type -> classes.add(type.name()));
        Set<String> labels = new LinkedHashSet<>();
        List.of(classes, tags, level.entityNames).forEach(labels::addAll);
        check(level, Subject.ENTITY, level.entityNames, level::mayBeEntity);
        check(level, Subject.CLASS, classes, name -> false);
        check(level, Subject.TAG, tags, name -> false);
        check(level, Subject.ENTITY_CLASS_OR_TAG, labels, level::mayBeEntity);
    }

    /** What a lone blueprint is told about something that it lacks. */
    static String needsLevel(String noun, String name) {
        return "This file has no " + noun + " " + quote(name) + ", so it works only in a level that has one.";
    }

    private static boolean isKey(String name) {
        return KeyNames.canonical(name).length() == 1 || KeyNames.NAMED.contains(KeyNames.canonical(name));
    }

    /** What the level's own tables mention is left to {@link LevelTables}. */
    private static void check(
            BuiltLevel level, Subject subject, Collection<String> known, Predicate<String> alsoKnown) {
        Spelling spelling = new Spelling(known);
        level.uses.of(subject).stream()
                .filter(use -> !use.declares()
                        && (subject == Subject.LOCAL || !use.scope().equals(NameScope.LEVEL)))
                .filter(use -> !known.contains(use.text()) && !alsoKnown.test(use.text()))
                .distinct()
                .forEach(use -> report(level, use, spelling.likely(use.text())));
    }

    private static void report(BuiltLevel level, Use use, @Nullable String likely) {
        Location at = level.locationOf(use);
        String cause = "There is no " + use.name().describe();
        Fix fix = level.respell(use, likely);
        if (use.subject() == Subject.TEMPLATE && (level.isLone() || level.isLibrary())) {
            at.report(Code.NEEDS_LEVEL, needsLevel("template", use.text()));
        } else if (use.subject() == Subject.TEMPLATE) {
            at.report(Code.UNKNOWN_TEMPLATE, cause + "." + didYouMean(likely), fix);
        } else if (use.subject() == Subject.LOCAL && level.isLone() && likely == null) {
            at.report(Code.NEEDS_LEVEL, needsLevel("Remember node for the local", use.text()));
        } else if (use.subject() == Subject.LOCAL) {
            at.report(
                    Code.UNSET_LOCAL,
                    "No Remember node sets the " + use.name().describe() + "." + didYouMean(likely),
                    fix);
        } else if (use.subject() != Subject.KEY) {
            at.report(Code.UNKNOWN_NAME, cause + " in the level." + didYouMean(likely), fix);
        } else if (likely != null) {
            at.report(Code.UNKNOWN_NAME, cause + "." + didYouMean(likely), fix);
        }
    }
}

package dev.tickwire.files.export;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.json.Json;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a blueprint takes from its level: other blueprints, templates, level variables and tags, at any remove. */
final class Needs {
    private final Uses uses;
    private final Map<Subject, Set<String>> declared;
    private final Map<String, Set<Use>> ofLevelVariable = new HashMap<>();
    private final Set<Name> found = new LinkedHashSet<>();
    private final Deque<Use> waiting;
    private final List<Use> inDefaults;
    private boolean followsParents;

    /** @param goesAlong whether a template is taken, so that what it needs in turn counts too */
    Needs(ExportSource source, String blueprint, Predicate<String> goesAlong) {
        uses = Uses.of(source.content(), source.catalog());
        LevelSettings settings = source.content().asLevel().settings();
        declared = Map.of(
                Subject.BLUEPRINT, new LinkedHashSet<>(source.content().blueprintNames()),
                Subject.TEMPLATE, new LinkedHashSet<>(settings.templates().keys()),
                Subject.VARIABLE, new LinkedHashSet<>(settings.variables().keys()),
                Subject.TAG, new LinkedHashSet<>(uses.declared(Subject.TAG)));
        Map<String, List<Use>> inTemplate = uses.all()
                .filter(use -> use.place() instanceof Place.OfTemplate && !use.declares())
                .collect(Collectors.groupingBy(use -> ((Place.OfTemplate) use.place()).name()));
        inDefaults = uses.all()
                .filter(use ->
                        use.place() instanceof Place.OfLevel && !use.declares() && use.subject() != Subject.BLUEPRINT)
                .toList();
        waiting = new ArrayDeque<>(uses.inBlueprint(blueprint));
        while (!waiting.isEmpty()) {
            for (Name name : newlyMeantBy(waiting.pop())) {
                if (name.subject() == Subject.BLUEPRINT) {
                    waiting.addAll(uses.inBlueprint(name.text()));
                } else if (name.subject() == Subject.TEMPLATE && goesAlong.test(name.text())) {
                    waiting.addAll(inTemplate.getOrDefault(name.text(), List.of()));
                } else if (name.subject() == Subject.VARIABLE) {
                    waiting.addAll(usesIn(settings.variables().get(name.text())));
                }
            }
        }
    }

    /** In the order in which they were met. */
    List<Name> all() {
        return List.copyOf(found);
    }

    /** In the level's order, since a variable may start from an earlier one. */
    List<String> of(Subject subject) {
        return declared.getOrDefault(subject, Set.of()).stream()
                .filter(text -> found.contains(Name.of(subject, text)))
                .toList();
    }

    /** Whether it sends or hears events that travel between parents and children. */
    boolean followsParents() {
        return followsParents;
    }

    /** A name that is computed in the run may turn out to be any of its kind. */
    private List<Name> newlyMeantBy(Use use) {
        followsParents |= use.subject() == Subject.TREE_EVENT;
        Subject subject = use.subject() == Subject.ENTITY_CLASS_OR_TAG ? Subject.TAG : use.subject();
        Set<String> known = declared.getOrDefault(subject, Set.of());
        Collection<String> meant = use.text().isEmpty() && use.role() != Naming.Use.HEARS
                ? known
                : known.contains(use.text()) && (subject != Subject.VARIABLE || meansTheLevels(use))
                        ? List.of(use.text())
                        : List.of();
        return meant.stream()
                .map(text -> Name.of(subject, text))
                .filter(found::add)
                .toList();
    }

    private boolean meansTheLevels(Use variable) {
        return ofLevelVariable
                .computeIfAbsent(variable.text(), text -> Set.copyOf(uses.of(Name.of(Subject.VARIABLE, text))))
                .contains(variable);
    }

    /** A default may be an expression, or the tag that one such as {@code count(vars.kind)} goes by. */
    private List<Use> usesIn(Value initial) {
        return Json.compact(initial).contains(Formula.KEY)
                ? inDefaults
                : initial.asText("").isEmpty() ? List.of() : uses.spelled(Subject.TAG, initial.asText(""));
    }
}

package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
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
import java.util.stream.Stream;

/** What a part of a level takes from the rest of it: other blueprints, templates, level variables and tags, at any remove. */
public final class Needs {
    private final Uses uses;
    private final Map<Subject, Set<String>> declared;
    private final Map<String, Set<Use>> ofLevelVariable = new HashMap<>();
    private final Set<Name> found = new LinkedHashSet<>();
    private final Deque<Use> waiting;
    private final List<Use> inDefaults;
    private boolean followsParents;

    /**
     * @param part tells the places that belong to it
     * @param goesAlong whether a template is taken, so that what it needs in turn counts too
     */
    public Needs(Uses uses, Predicate<Place> part, Predicate<String> goesAlong) {
        this.uses = uses;
        LevelSettings settings = uses.content().asLevel().settings();
        declared = Map.of(
                Subject.BLUEPRINT, new LinkedHashSet<>(uses.content().blueprintNames()),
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
        waiting = new ArrayDeque<>(uses.all()
                .filter(use -> part.test(use.place()) && !use.declares())
                .toList());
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
    public List<Name> all() {
        return List.copyOf(found);
    }

    /** In the level's order, since a variable may start from an earlier one. */
    public List<String> of(Subject subject) {
        return declared.getOrDefault(subject, Set.of()).stream()
                .filter(text -> found.contains(Name.of(subject, text)))
                .toList();
    }

    /** The blueprints and templates, of those that the file itself holds. */
    public List<Definition> definitions() {
        return Stream.concat(
                        of(Subject.BLUEPRINT).stream().map(Definition::blueprint),
                        of(Subject.TEMPLATE).stream().map(Definition::template))
                .toList();
    }

    /** Whether it sends or hears events that travel between parents and children. */
    public boolean followsParents() {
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

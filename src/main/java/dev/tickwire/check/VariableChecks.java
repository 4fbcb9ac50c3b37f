package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.OwnVariables;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.NameScope;
import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Variables that no instance of a graph can see, values given to variables that nothing has, and locals that are never set. */
final class VariableChecks {
    private final Survey survey;
    private final List<Problem> found;

    /** Where each variable is declared or given a value. */
    private final Map<String, Set<NameScope>> homes = new LinkedHashMap<>();

    private final Map<NameScope, Predicate<NameScope>> views = new HashMap<>();
    private final Map<Name, Boolean> visible = new HashMap<>();
    private final Spelling spelling = new Spelling(homes.keySet());

    private VariableChecks(Survey survey, List<Problem> found) {
        this.survey = survey;
        this.found = found;
    }

    static void run(Survey survey, List<Problem> found) {
        VariableChecks checks = new VariableChecks(survey, found);
        List<Use> uses = survey.uses.of(Subject.VARIABLE);
        for (Use use : uses) {
            if (gives(use)) {
                checks.homes
                        .computeIfAbsent(use.text(), unused -> new HashSet<>())
                        .add(use.scope());
            }
        }
        checks.unseen(uses).forEach(checks::undeclared);
        checks.overrides(uses);
        checks.locals();
    }

    private static boolean gives(Use use) {
        return use.declares() || use.role() == Naming.Use.OVERRIDES;
    }

    /** Uses of one name in one graph follow each other, and have one answer. */
    private Set<Use> unseen(List<Use> uses) {
        Set<Use> unseen = new LinkedHashSet<>();
        Use seen = null;
        for (Use use : uses) {
            if (gives(use)
                    || (seen != null
                            && seen.text().equals(use.text())
                            && seen.scope().equals(use.scope()))) {
                continue;
            }
            if (isVisible(use.name())) {
                seen = use;
            } else {
                unseen.add(use);
            }
        }
        return unseen;
    }

    private boolean isVisible(Name variable) {
        Set<NameScope> declared = homes.getOrDefault(variable.text(), Set.of());
        if (declared.isEmpty() || declared.contains(variable.scope())) {
            return !declared.isEmpty();
        }
        if (declared.contains(NameScope.LEVEL) && !variable.scope().equals(NameScope.ANY_ENTITY)) {
            return true;
        }
        return visible.computeIfAbsent(
                variable,
                unused ->
                        declared.stream().anyMatch(views.computeIfAbsent(variable.scope(), survey.uses::visibleFrom)));
    }

    private void undeclared(Use use) {
        Site site = survey.siteOf(use);
        String near = spelling.likely(use.text());
        String likely = near != null && isVisible(new Name(Subject.VARIABLE, near, use.scope())) ? near : null;
        String name = Spelling.quote(use.text());
        if (survey.isLone()) {
            Problem problem = NameChecks.needsLevel(site, "variable", use.text());
            found.add(site.problem(
                    problem.code(), problem.message() + Spelling.didYouMean(likely), survey.respell(use, likely)));
        } else if (use.scope().equals(NameScope.ANY_ENTITY)) {
            found.add(site.problem(
                    Code.UNDECLARED_VARIABLE,
                    "No entity has a variable " + name + "."
                            + Spelling.didYouMean(likely, " For one of the level's, leave \"entity\" unset."),
                    survey.respell(use, likely)));
        } else {
            String cause = homes.containsKey(use.text())
                    ? "The variable " + name + " is declared only in blueprints that this one cannot see."
                    : "The variable " + name + " is not declared.";
            found.add(site.problem(
                            Code.UNDECLARED_VARIABLE,
                            cause + Spelling.didYouMean(likely, " Declare it in a Variables node, or for the level."),
                            survey.respell(use, likely))
                    .orFixedBy(new Fix("Declare it for the level", VariableEdits.set(use.text(), Value.of(0))))
                    .orFixedBy(ownDeclaration(use)));
        }
    }

    private @Nullable Fix ownDeclaration(Use use) {
        Node user = survey.nodeAt(use.place());
        if (user == null) {
            return null;
        }
        Item beside = Item.node(user.json().id());
        return user.wiring.fix(
                "Declare it in this blueprint", graph -> OwnVariables.declare(graph, use.text(), Value.of(0), beside));
    }

    /** A value counts as used if its blueprint, or one nested in that, has the variable at all. */
    private void overrides(List<Use> uses) {
        if (survey.wirings.stream()
                .flatMap(wiring -> wiring.subgraphs.stream())
                .allMatch(
                        node -> StructureNodes.overriddenVariables(node.json()).isEmpty())) {
            return;
        }
        Map<String, Set<String>> mentioned = new HashMap<>();
        Set<String> reachedFromOutside = new HashSet<>();
        for (Use use : uses) {
            if (use.scope().equals(NameScope.ANY_ENTITY)) {
                reachedFromOutside.add(use.text());
            } else if (use.role() != Naming.Use.OVERRIDES && use.place() instanceof Place.InGraph place) {
                mentioned
                        .computeIfAbsent(place.blueprint(), unused -> new LinkedHashSet<>())
                        .add(use.text());
            }
        }
        Map<Wiring, Set<Wiring>> within = new HashMap<>();
        for (Wiring wiring : survey.inFileOrder()) {
            for (Node node : wiring.subgraphs) {
                Wiring nested = node.nested;
                for (Site value : nested == null
                        ? List.<Site>of()
                        : node.setting("variables").members()) {
                    boolean used = reachedFromOutside.contains(value.name())
                            || within
                                    .computeIfAbsent(nested, root -> Components.reached(List.of(root), Wiring::nested))
                                    .stream()
                                    .anyMatch(graph -> mentioned
                                            .getOrDefault(graph.name, Set.of())
                                            .contains(value.name()));
                    if (!used) {
                        String blueprint = String.valueOf(StructureNodes.nestedBlueprint(node.json()));
                        found.add(unusedValue(
                                value,
                                blueprint,
                                Spelling.among(mentioned.getOrDefault(blueprint, Set.of()), value.name())));
                    }
                }
            }
        }
    }

    private static Problem unusedValue(Site value, String blueprint, @Nullable String likely) {
        return value.problem(
                Code.UNUSED_OVERRIDE,
                "The blueprint " + Spelling.quote(blueprint) + " has no variable " + Spelling.quote(value.name())
                        + ", so this value is never used." + Spelling.didYouMean(likely),
                likely != null ? value.rekey(likely) : value.remove("Remove the value"));
    }

    private void locals() {
        List<Use> uses = survey.uses.of(Subject.LOCAL);
        Set<String> set = uses.stream()
                .filter(use -> use.role() == Naming.Use.WRITES)
                .map(Use::text)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (!survey.uses.unknown(Subject.LOCAL).isEmpty()) {
            return;
        }
        Spelling locals = new Spelling(set);
        uses.stream().filter(use -> !set.contains(use.text())).distinct().forEach(use -> {
            String likely = locals.likely(use.text());
            Site site = survey.siteOf(use);
            found.add(
                    survey.isLone() && likely == null
                            ? NameChecks.needsLevel(site, "Remember node for the local", use.text())
                            : site.problem(
                                    Code.UNSET_LOCAL,
                                    "No Remember node sets the local " + Spelling.quote(use.text()) + "."
                                            + Spelling.didYouMean(likely),
                                    survey.respell(use, likely)));
        });
    }
}

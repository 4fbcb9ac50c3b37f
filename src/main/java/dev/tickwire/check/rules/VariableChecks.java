package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.OwnVariables;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.NameScope;
import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Variables that no instance of a graph can see, and values given to variables that nothing has. */
final class VariableChecks {

    private final BuiltLevel level;
    /** Where each variable is declared or given a value. */
    private final SetMultimap<String, NameScope> homes = LinkedHashMultimap.create();

    private final Map<NameScope, Predicate<NameScope>> views = new HashMap<>();
    private final Spelling spelling = new Spelling(homes.keySet());

    private VariableChecks(BuiltLevel level) {
        this.level = level;
    }

    static void check(BuiltLevel level) {
        VariableChecks checks = new VariableChecks(level);
        List<Use> uses = level.uses.of(Subject.VARIABLE);
        SetMultimap<Name, Use> readers = LinkedHashMultimap.create();
        for (Use use : uses) {
            if (use.givesFirstValue()) {
                checks.homes.put(use.text(), use.scope());
            } else {
                readers.put(use.name(), use);
            }
        }
        readers.keySet().removeIf(variable -> checks.isVisible(variable.text(), variable.scope()));
        readers.asMap().values().forEach(unseen -> unseen.forEach(checks::undeclared));
        checks.overrides(uses);
    }

    private boolean isVisible(String variable, NameScope from) {
        Set<NameScope> declared = homes.get(variable);
        return declared.contains(from)
                || (declared.contains(NameScope.LEVEL) && !from.equals(NameScope.ANY_ENTITY))
                || declared.stream()
                        .anyMatch(home -> views.computeIfAbsent(from, level.uses::visibleFrom)
                                .test(home));
    }

    private void undeclared(Use use) {
        Location at = level.locationOf(use);
        String near = spelling.likely(use.text());
        String likely = near != null && isVisible(near, use.scope()) ? near : null;
        Fix respelling = level.respell(use, likely);
        String name = quote(use.text());
        if (level.isLibrary()) {
            return;
        }
        if (level.isLone()) {
            at.report(Code.NEEDS_LEVEL, NameChecks.needsLevel("variable", use.text()) + didYouMean(likely), respelling);
        } else if (use.scope().equals(NameScope.ANY_ENTITY)) {
            String advice = didYouMean(likely, " For one of the level's, leave \"entity\" unset.");
            at.report(Code.UNDECLARED_VARIABLE, "No entity has a variable " + name + "." + advice, respelling);
        } else {
            String cause = homes.containsKey(use.text())
                    ? "The variable " + name + " is declared only in blueprints that this one cannot see."
                    : "The variable " + name + " is not declared.";
            String advice = didYouMean(likely, " Declare it in a Variables node, or for the level.");
            Fix forLevel = new Fix("Declare it for the level", VariableEdits.set(use.text(), Value.of(0)));
            at.report(
                    Code.UNDECLARED_VARIABLE, cause + advice, respelling, asState(use), forLevel, ownDeclaration(use));
        }
    }

    /** For a States node beside the use that has no variable yet. */
    private @Nullable Fix asState(Use use) {
        BuiltNode user = level.nodeAt(use.place());
        return Stream.ofNullable(user)
                .flatMap(node -> node.graph.nodes().stream())
                .filter(node ->
                        node.type.does(Trait.KEEPS_STATE) && node.isUnset(node.type.settingFor(Trait.KEEPS_STATE)))
                .findFirst()
                .map(node -> node.graph.fix(
                        "Keep the state of " + node + " in it",
                        graph -> SettingEdits.set(
                                graph, node.json.id(), node.type.settingFor(Trait.KEEPS_STATE), Value.of(use.text()))))
                .orElse(null);
    }

    private @Nullable Fix ownDeclaration(Use use) {
        BuiltNode user = level.nodeAt(use.place());
        if (user == null) {
            return null;
        }
        Item beside = Item.node(user.json.id());
        return user.graph.fix(
                "Declare it in this blueprint", graph -> OwnVariables.declare(graph, use.text(), Value.of(0), beside));
    }

    /** A value counts as used if its blueprint, or one nested in that, has the variable at all. */
    private void overrides(List<Use> uses) {
        SetMultimap<String, String> mentioned = LinkedHashMultimap.create();
        Set<String> reachedFromOutside = new HashSet<>();
        for (Use use : uses) {
            if (use.scope().equals(NameScope.ANY_ENTITY)) {
                reachedFromOutside.add(use.text());
            } else if (use.role() != Naming.Use.OVERRIDES && use.place() instanceof Place.InGraph place) {
                mentioned.put(place.blueprint(), use.text());
            }
        }
        Function<BuiltGraph, Set<String>> variablesOf = graph -> mentioned.get(Objects.requireNonNull(graph.name));
        Map<BuiltGraph, Set<BuiltGraph>> within = new HashMap<>();
        level.nodes().filter(node -> node.nested != null).forEach(node -> {
            BuiltGraph nested = Objects.requireNonNull(node.nested);
            for (Location value : node.setting("variables").members()) {
                Set<BuiltGraph> graphs =
                        within.computeIfAbsent(nested, root -> Digraphs.reached(List.of(root), BuiltGraph::nested));
                if (!reachedFromOutside.contains(value.name())
                        && graphs.stream().map(variablesOf).noneMatch(names -> names.contains(value.name()))) {
                    unusedValue(value, String.valueOf(nested.name), variablesOf.apply(nested));
                }
            }
        });
    }

    private static void unusedValue(Location value, String blueprint, Set<String> variables) {
        String likely = Spelling.among(variables, value.name());
        String cause = "The blueprint " + quote(blueprint) + " has no variable " + quote(value.name());
        value.reportKey(Code.UNUSED_OVERRIDE, cause + ", so this value is never used.", likely, "value");
    }
}

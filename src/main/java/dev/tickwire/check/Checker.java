package dev.tickwire.check;

import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the problems of a document. Keep one for each open document. It remembers what it read from each node, link and entity, and what it found in each graph and in
 * the {@link Roster}, and does again only what an edit touched. */
public final class Checker {
    /** A check adds what it finds in its subject to a list. */
    private interface Check<T> extends BiConsumer<T, List<Problem>> {}

    /** Checks that need only one node, and which of its inputs are wired. */
    private static final List<Check<Node>> OF_NODE = List.of(SettingChecks::run, ExpressionChecks::ofNode);

    /** Checks that need only one blueprint or inline binding. */
    private static final List<Check<Wiring>> OF_GRAPH = List.of(
            FormChecks::ofGraph,
            LinkChecks::duplicateIds,
            LinkChecks::ends,
            LinkChecks::duplicateLinks,
            Checker::nodes,
            Cycles::run,
            Reachability::run);

    /** Checks that also depend on what the graph's inputs are given. */
    private static final List<Check<Flow>> OF_FLOW =
            List.of(ValueChecks::run, LateParameters::run, SharedParameters::run, OwnerRemoval::run);

    /** Checks that need no graph. */
    private static final List<Check<Roster>> OF_ROSTER = List.of(
            LoadChecks::entities,
            FormChecks::ofLevel,
            ObsoleteForms::run,
            UndeclaredTypes::classes,
            LevelTables::parents,
            LevelTables::tags,
            ExpressionChecks::ofLevel);

    private static final List<Check<Survey>> OF_LEVEL = List.of(
            LoadChecks::size,
            UndeclaredTypes::nodeTypes,
            BindingChecks::run,
            NestingChecks::missing,
            NestingChecks::loops,
            NestingChecks::unused,
            NameChecks::run,
            VariableChecks::run,
            EventChecks::run,
            ContactChecks::run,
            Cascades::run);

    /** What was found in one graph. It holds no flow, so that memory stays small. */
    private record Findings(
            List<Problem> ofGraph, Map<String, Carried> given, List<Problem> ofFlow, Map<Pin, Carried> handedOn) {}

    private @Nullable Survey last;
    private List<Problem> ofRoster = List.of();
    private Map<Wiring, Findings> findings = Map.of();

    /**
     * Errors first, then warnings.
     *
     * @param levelName the file's name without its extension, from which unnamed entities get theirs
     */
    public synchronized List<Problem> check(Content content, Catalog catalog, String levelName) {
        return check(last == null ? Uses.of(content, catalog) : last.uses.in(content, catalog), levelName);
    }

    /** The same for the document whose names are indexed already. */
    public synchronized List<Problem> check(Uses uses, String levelName) {
        Survey survey = new Survey(uses, levelName, last != null && last.catalog.equals(uses.catalog()) ? last : null);
        List<Problem> outside =
                last != null && last.roster.equals(survey.roster) ? ofRoster : run(OF_ROSTER, survey.roster);
        List<Problem> problems = new ArrayList<>(outside);
        problems.addAll(run(OF_LEVEL, survey));
        Map<Wiring, Map<String, Carried>> given = new HashMap<>();
        survey.bindings.forEach(bound -> give(given, bound.wiring(), Blueprint.ENTRY, bound.carried()));
        Map<Wiring, Findings> current = new HashMap<>();
        for (Wiring wiring : survey.wirings) {
            Findings own = findings(wiring, given.getOrDefault(wiring, Map.of()));
            own.handedOn()
                    .forEach((pin, carried) -> give(given, Objects.requireNonNull(pin.node.nested), pin.name, carried));
            current.put(wiring, own);
        }
        for (Wiring wiring : survey.inFileOrder()) {
            Findings own = Objects.requireNonNull(current.get(wiring));
            problems.addAll(own.ofGraph());
            problems.addAll(own.ofFlow());
        }
        last = survey;
        ofRoster = outside;
        findings = current;
        problems.sort(Comparator.comparing(Problem::severity));
        return Collections.unmodifiableList(problems);
    }

    private Findings findings(Wiring wiring, Map<String, Carried> given) {
        Findings known = findings.get(wiring);
        if (known != null && known.given().equals(given)) {
            return known;
        }
        Flow flow = new Flow(wiring, given);
        Map<Pin, Carried> handedOn = wiring.subgraphs.stream()
                .filter(node -> node.nested != null)
                .flatMap(node -> node.inputs.stream())
                .collect(Collectors.toMap(pin -> pin, flow::at));
        return new Findings(
                known != null ? known.ofGraph() : run(OF_GRAPH, wiring), given, run(OF_FLOW, flow), handedOn);
    }

    private static void nodes(Wiring wiring, List<Problem> found) {
        for (Node node : wiring.nodes) {
            if (!node.isKnownSound()) {
                List<Problem> own = run(OF_NODE, node);
                if (own.isEmpty()) {
                    node.rememberSound();
                }
                found.addAll(own);
            }
        }
    }

    private static void give(Map<Wiring, Map<String, Carried>> given, Wiring wiring, String input, Carried carried) {
        given.computeIfAbsent(wiring, unused -> new HashMap<>(2)).merge(input, carried, Carried::or);
    }

    private static <T> List<Problem> run(List<Check<T>> checks, T subject) {
        List<Problem> found = new ArrayList<>(0);
        checks.forEach(check -> check.accept(subject, found));
        return found;
    }
}

package dev.tickwire.check;

import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the problems of a document. Keep one for each open document. It remembers what it read from each node, link and entity, and what it found in each graph and in
 * the {@link Roster}, and does again only what an edit touched. */
public final class Checker {
    /** A check adds what it finds in its subject to a list. */
    private interface Check<T> extends BiConsumer<T, List<Problem>> {}

    /** Checks that need only one node, and which of its inputs are wired. */
    private static final List<Check<Node>> OF_NODE = List.of(SettingChecks::run, ExpressionChecks::ofNode);

    /** Checks of the entries of one blueprint or inline binding. */
    private static final List<Check<Wiring>> OF_ENTRIES =
            List.of(FormChecks::ofGraph, LinkChecks::duplicateIds, LinkChecks::ends, Checker::nodes);

    /** Passes over one graph. Of a node's settings they go by the {@link Steering} ones alone. */
    private static final List<Check<Wiring>> OF_GRAPH =
            List.of(LinkChecks::duplicateLinks, Cycles::run, Reachability::run);

    /** Passes that also depend on what the graph's inputs are given. */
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

    /**
     * What was found in one version of a graph. It holds no flow, so that memory stays small.
     *
     * @param silent the passes that found nothing, as they will again for as long as the wiring lasts
     */
    private record Findings(
            Reading reading,
            Map<String, Carried> given,
            List<Problem> problems,
            Set<Check<?>> silent,
            Map<Pin, Carried> handedOn) {}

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
            problems.addAll(Objects.requireNonNull(current.get(wiring)).problems());
        }
        last = survey;
        ofRoster = outside;
        findings = current;
        problems.sort(Comparator.comparing(Problem::severity));
        return Collections.unmodifiableList(problems);
    }

    private Findings findings(Wiring wiring, Map<String, Carried> given) {
        Findings known = findings.get(wiring);
        boolean sameFlow = known != null && known.given().equals(given);
        if (known != null && sameFlow && known.reading().equals(wiring.reading)) {
            return known;
        }
        Set<Check<?>> silent = known == null ? new HashSet<>() : new HashSet<>(known.silent());
        List<Problem> problems = run(OF_ENTRIES, wiring);
        runUnlessSilent(OF_GRAPH, wiring, silent, problems);
        if (known != null && sameFlow && silent.containsAll(OF_FLOW)) {
            return new Findings(wiring.reading, given, problems, Set.copyOf(silent), known.handedOn());
        }
        if (!sameFlow) {
            OF_FLOW.forEach(silent::remove);
        }
        Flow flow = new Flow(wiring, given);
        runUnlessSilent(OF_FLOW, flow, silent, problems);
        return new Findings(wiring.reading, given, problems, Set.copyOf(silent), flow.handedOn());
    }

    private static <T> void runUnlessSilent(
            List<Check<T>> passes, T subject, Set<Check<?>> silent, List<Problem> found) {
        for (Check<T> pass : passes) {
            int before = found.size();
            if (!silent.contains(pass)) {
                pass.accept(subject, found);
            }
            if (found.size() == before) {
                silent.add(pass);
            }
        }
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

package dev.tickwire.ui.debug;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.timeline.Breakpoint;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a user has set up to debug a level or a project. Of breakpoints that wait for the same thing, the last takes the place of the
 * first; blank and repeated watches are left out.
 */
public record Marks(List<Breakpoint> breakpoints, List<String> watches) {

    static final Marks NONE = new Marks(List.of(), List.of());

    public Marks {
        Map<Breakpoint, Breakpoint> byPlace = new LinkedHashMap<>();
        breakpoints.forEach(each -> byPlace.put(each.place(), each));
        breakpoints = List.copyOf(byPlace.values());
        watches = watches.stream()
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList();
    }

    /** The one that waits for the same thing. */
    public Optional<Breakpoint> find(Breakpoint other) {
        return breakpoints.stream()
                .filter(each -> each.place().equals(other.place()))
                .findFirst();
    }

    /** Those on the nodes of a blueprint, by node id. */
    public Map<String, Breakpoint> onNodesOf(String blueprint) {
        return breakpoints.stream()
                .filter(each ->
                        each.kind() == Breakpoint.Kind.NODE && each.blueprint().equals(blueprint))
                .collect(Collectors.toMap(Breakpoint::subject, each -> each));
    }

    /** Its breakpoints on nodes alone. */
    Marks onNodes() {
        return new Marks(without(each -> each.kind() != Breakpoint.Kind.NODE).breakpoints, List.of());
    }

    Marks plus(Marks more) {
        return new Marks(
                Stream.concat(breakpoints.stream(), more.breakpoints.stream()).toList(),
                Stream.concat(watches.stream(), more.watches.stream()).toList());
    }

    public Marks with(Breakpoint breakpoint) {
        return plus(new Marks(List.of(breakpoint), List.of()));
    }

    public Marks without(Predicate<Breakpoint> unwanted) {
        return new Marks(breakpoints.stream().filter(unwanted.negate()).toList(), watches);
    }

    /** Without breakpoints at these places if all have one, and otherwise with one at each. */
    public Marks toggling(List<Breakpoint> places) {
        Set<Breakpoint> bare = new LinkedHashSet<>(places);
        breakpoints.forEach(each -> bare.remove(each.place()));
        Set<Breakpoint> all = Set.copyOf(places);
        return bare.isEmpty()
                ? without(each -> all.contains(each.place()))
                : plus(new Marks(List.copyOf(bare), List.of()));
    }

    public Marks watching(String expression) {
        return plus(new Marks(List.of(), List.of(expression)));
    }

    public Marks notWatching(String expression) {
        return new Marks(
                breakpoints,
                watches.stream().filter(each -> !each.equals(expression)).toList());
    }

    /** Under the names that an edit has given, and on the nodes where it has put them. */
    Marks after(Intent intent) {
        return new Marks(
                breakpoints.stream().map(each -> moved(each, intent)).toList(),
                watches.stream()
                        .map(source -> Renaming.inExpression(source, intent))
                        .toList());
    }

    private static Breakpoint moved(Breakpoint old, Intent intent) {
        Place.OfItem node = intent.item(new Place.OfItem(old.blueprint(), Item.node(old.subject())));
        String subject = node.item().id();
        for (Naming.Subject kind : old.kind().subjects()) {
            subject = intent.name(kind, subject);
        }
        return new Breakpoint(
                old.kind(), node.blueprint(), subject, Renaming.inExpression(old.condition(), intent), old.enabled());
    }

    /** Without the breakpoints on nodes that are not there. */
    Marks fittedTo(Content content) {
        Map<String, Map<String, GraphNode>> nodes = Maps.toMap(
                content.blueprintNames(), name -> content.blueprintOrEmpty(name).nodesById());
        return without(each -> each.kind() == Breakpoint.Kind.NODE
                && !nodes.getOrDefault(each.blueprint(), Map.of()).containsKey(each.subject()));
    }
}

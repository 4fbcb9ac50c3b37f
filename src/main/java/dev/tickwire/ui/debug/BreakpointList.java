package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Breakpoint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.kordamp.ikonli.feather.Feather;

/** A window's breakpoints. */
public final class BreakpointList {
    private final ReadOnlyObjectWrapper<List<Breakpoint>> all = new ReadOnlyObjectWrapper<>(List.of());

    public ReadOnlyObjectProperty<List<Breakpoint>> all() {
        return all.getReadOnlyProperty();
    }

    /** Those on the nodes of a blueprint, by node id. */
    public Map<String, Breakpoint> onNodesOf(String blueprint) {
        return all.get().stream()
                .filter(each ->
                        each.kind() == Breakpoint.Kind.NODE && each.blueprint().equals(blueprint))
                .collect(Collectors.toMap(Breakpoint::subject, each -> each));
    }

    public boolean has(Breakpoint breakpoint) {
        return all.get().stream().anyMatch(breakpoint::isAt);
    }

    /** Adds one, in place of any that waits for the same thing. */
    public void put(Breakpoint breakpoint) {
        all.set(
                has(breakpoint)
                        ? all.get().stream()
                                .map(each -> each.isAt(breakpoint) ? breakpoint : each)
                                .toList()
                        : Stream.concat(all.get().stream(), Stream.of(breakpoint))
                                .toList());
    }

    public void remove(Breakpoint breakpoint) {
        all.set(all.get().stream().filter(each -> !each.isAt(breakpoint)).toList());
    }

    public void toggle(Breakpoint breakpoint) {
        toggle(List.of(breakpoint));
    }

    /** Removes them if all are there, and otherwise adds those that are not. */
    void toggle(List<Breakpoint> several) {
        Map<Breakpoint, Breakpoint> byPlace = byPlace(all.get());
        if (byPlace.keySet().containsAll(several)) {
            several.forEach(byPlace::remove);
        } else {
            several.forEach(each -> byPlace.putIfAbsent(each, each));
        }
        all.set(List.copyOf(byPlace.values()));
    }

    Command toggling(Breakpoint breakpoint) {
        return new Command(
                Feather.OCTAGON,
                (has(breakpoint) ? "Remove breakpoint: " : "Add breakpoint: ") + breakpoint.label(),
                () -> toggle(breakpoint));
    }

    /** Of several that wait for the same thing, the first stays. */
    void setAll(List<Breakpoint> breakpoints) {
        List<Breakpoint> distinct = List.copyOf(byPlace(breakpoints).values());
        if (!distinct.equals(all.get())) {
            all.set(distinct);
        }
    }

    private static Map<Breakpoint, Breakpoint> byPlace(List<Breakpoint> breakpoints) {
        Map<Breakpoint, Breakpoint> byPlace = new LinkedHashMap<>();
        breakpoints.forEach(each -> byPlace.putIfAbsent(each.when("").switched(true), each));
        return byPlace;
    }

    public void clear() {
        all.set(List.of());
    }
}

package dev.tickwire.ui.window;

import dev.tickwire.edit.Intent;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * The tabs of the centre, which of them is on show, and the way back and forward. A graph's tab is named after its
 * path's root, and remembers how deep the user went.
 */
final class OpenTabs {
    /** What the centre shows: a graph, or the scene for a null path. */
    record Stop(@Nullable GraphPath path) {
        static final Stop SCENE = new Stop(null);
    }

    private final Session session;
    private final ObservableList<String> roots = FXCollections.observableArrayList();
    private final Map<String, GraphPath> lastPaths = new HashMap<>();
    private final ObjectProperty<Stop> current = new SimpleObjectProperty<>(Stop.SCENE);
    private final Deque<Stop> behind = new ArrayDeque<>();
    private final Deque<Stop> ahead = new ArrayDeque<>();
    private final BooleanProperty canGoBack = new SimpleBooleanProperty();
    private final BooleanProperty canGoForward = new SimpleBooleanProperty();

    OpenTabs(Session session) {
        this.session = session;
        session.navigation().openBlueprint().addListener((property, old, path) -> {
            if (path != null) {
                go(new Stop(path));
            }
        });
        session.editing().onChange(change -> follow(change.intent()));
        session.navigation().onShow(panel -> {
            if (panel == Panel.SCENE) {
                go(Stop.SCENE);
            } else if (panel == Panel.GRAPH) {
                Optional.ofNullable(session.navigation().openBlueprint().get())
                        .or(() -> session.editing().content().blueprintNames().stream()
                                .findFirst()
                                .map(GraphPath::of))
                        .ifPresent(path -> go(new Stop(path)));
            }
        });
        session.editing().onLoad(() -> {
            GraphPath first = session.navigation().openBlueprint().get();
            behind.clear();
            ahead.clear();
            arrive(new Stop(first));
            roots.removeIf(root -> first == null || !root.equals(first.root()));
        });
    }

    ObservableList<String> roots() {
        return roots;
    }

    ObservableValue<Stop> current() {
        return current;
    }

    ObservableValue<Boolean> canGoBack() {
        return canGoBack;
    }

    ObservableValue<Boolean> canGoForward() {
        return canGoForward;
    }

    /** Shows a graph's tab, or the scene for null. */
    void select(@Nullable String root) {
        go(root == null ? Stop.SCENE : new Stop(lastPaths.getOrDefault(root, GraphPath.of(root))));
    }

    /** Moves along the tabs, of which the scene is the first, and around the end. */
    void cycle(int by) {
        GraphPath path = current.get().path();
        int next = Math.floorMod((path == null ? 0 : roots.indexOf(path.root()) + 1) + by, roots.size() + 1);
        select(next == 0 ? null : roots.get(next - 1));
    }

    void close(String root) {
        GraphPath shown = current.get().path();
        int index = roots.indexOf(root);
        if (shown != null && shown.root().equals(root)) {
            select(roots.size() == 1 ? null : roots.get(index == 0 ? 1 : index - 1));
        }
        GraphPath open = session.navigation().openBlueprint().get();
        if (open != null && open.root().equals(root)) {
            session.navigation().openBlueprint().set(null);
        }
        lastPaths.remove(root);
        roots.remove(root);
    }

    void back() {
        travel(behind, ahead);
    }

    void forward() {
        travel(ahead, behind);
    }

    void go(Stop stop) {
        if (!stop.equals(current.get())) {
            behind.push(current.get());
            ahead.clear();
        }
        arrive(stop);
    }

    private void travel(Deque<Stop> from, Deque<Stop> to) {
        if (!from.isEmpty()) {
            to.push(current.get());
            arrive(from.pop());
        }
    }

    private void arrive(Stop stop) {
        GraphPath path = stop.path();
        if (path != null) {
            lastPaths.put(path.root(), path);
            if (!roots.contains(path.root())) {
                roots.add(path.root());
            }
        }
        current.set(stop);
        if (path != null && !path.equals(session.navigation().openBlueprint().get())) {
            session.navigation().openBlueprint().set(path);
        }
        canGoBack.set(!behind.isEmpty());
        canGoForward.set(!ahead.isEmpty());
    }

    /** A renamed blueprint keeps its tab, and a deleted one loses it. */
    private void follow(Intent intent) {
        Function<Stop, Stream<Stop>> moved = stop -> stop.path() == null
                ? Stream.of(stop)
                : Stream.ofNullable(stop.path().after(intent, session.editing().content()))
                        .map(Stop::new);
        for (Deque<Stop> stops : List.of(behind, ahead)) {
            List<Stop> kept = stops.stream().flatMap(moved).toList();
            stops.clear();
            stops.addAll(kept);
        }
        List<GraphPath> paths = roots.stream()
                .map(lastPaths::get)
                .flatMap(path ->
                        Stream.ofNullable(path.after(intent, session.editing().content())))
                .toList();
        lastPaths.clear();
        paths.forEach(path -> lastPaths.put(path.root(), path));
        List<String> kept = paths.stream().map(GraphPath::root).toList();
        if (!roots.equals(kept)) {
            roots.setAll(kept);
        }
        Stop shown = moved.apply(current.get())
                .findFirst()
                .orElse(paths.isEmpty() ? Stop.SCENE : new Stop(paths.get(paths.size() - 1)));
        arrive(shown.equals(current.get()) ? current.get() : shown);
    }
}

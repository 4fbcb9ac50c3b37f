package dev.tickwire.ui.window;

import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
        session.editing()
                .document()
                .addListener((property, old, now) ->
                        follow(old.content().blueprintNames(), now.content().blueprintNames()));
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
        if (path != null) {
            session.navigation().openBlueprint().set(path);
        }
        canGoBack.set(!behind.isEmpty());
        canGoForward.set(!ahead.isEmpty());
    }

    /** Keeps a renamed blueprint's tab, which is told by its place among the names, and closes a deleted one's. */
    private void follow(List<String> before, List<String> after) {
        Set<String> gone = new HashSet<>(before);
        after.forEach(gone::remove);
        if (gone.isEmpty()) {
            return;
        }
        Predicate<Stop> lost =
                stop -> stop.path() != null && stop.path().blueprints().stream().anyMatch(gone::contains);
        behind.removeIf(lost);
        ahead.removeIf(lost);
        lastPaths.values().removeIf(path -> lost.test(new Stop(path)));
        UnaryOperator<String> renamed =
                name -> gone.contains(name) && before.size() == after.size() ? after.get(before.indexOf(name)) : name;
        GraphPath shown = current.get().path();
        List<String> kept = roots.stream()
                .map(renamed)
                .filter(root -> !gone.contains(root))
                .distinct()
                .toList();
        roots.setAll(kept);
        if (shown != null && lost.test(current.get())) {
            String root = renamed.apply(shown.root());
            arrive(
                    kept.isEmpty()
                            ? Stop.SCENE
                            : new Stop(GraphPath.of(kept.contains(root) ? root : kept.get(kept.size() - 1))));
        } else {
            arrive(current.get());
        }
    }
}

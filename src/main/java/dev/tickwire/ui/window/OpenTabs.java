package dev.tickwire.ui.window;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * The tabs of the centre, which of them is on show, and the way back and forward. A graph's tab is named after its
 * path's root, and remembers how deep the user went. Throughout, a null path stands for the scene.
 */
final class OpenTabs {
    private final Editing editing;
    private final Navigation navigation;
    final ObservableList<String> roots = FXCollections.observableArrayList();
    private final Map<String, GraphPath> lastPaths = new HashMap<>();
    final ObjectProperty<@Nullable GraphPath> current = new SimpleObjectProperty<>();
    private final ObservableList<@Nullable GraphPath> behind = FXCollections.observableArrayList();
    private final ObservableList<@Nullable GraphPath> ahead = FXCollections.observableArrayList();

    OpenTabs(Editing editing, Navigation navigation, Actions actions) {
        this.editing = editing;
        this.navigation = navigation;
        navigation
                .openBlueprint()
                .subscribe((old, path) -> Optional.ofNullable(path).ifPresent(this::go));
        navigation.onShow(this::show);
        editing.onChange(change -> follow(change.intent()));
        editing.onLoad(() -> {
            GraphPath first = navigation.openBlueprint().get();
            behind.clear();
            ahead.clear();
            arrive(first);
            roots.removeIf(root -> first == null || !root.equals(first.root()));
        });
        actions.handle(Action.BACK, () -> travel(behind, ahead), Bindings.isNotEmpty(behind));
        actions.handle(Action.FORWARD, () -> travel(ahead, behind), Bindings.isNotEmpty(ahead));
        actions.handle(Action.NEXT_TAB, () -> cycle(1));
        actions.handle(Action.PREVIOUS_TAB, () -> cycle(-1));
        actions.handle(Action.CLOSE_TAB, () -> close(roots.get(index() - 1)), current.isNotNull());
        actions.handle(
                Action.LEAVE_SUBGRAPH,
                this::leaveSubgraph,
                current.map(path -> !path.hops().isEmpty()).orElse(false));
    }

    /** That of the tab on show, where the scene's is the first. */
    int index() {
        GraphPath path = current.get();
        return path == null ? 0 : roots.indexOf(path.root()) + 1;
    }

    void select(@Nullable String root) {
        go(root == null ? null : lastPaths.getOrDefault(root, GraphPath.of(root)));
    }

    void close(String root) {
        int index = roots.indexOf(root);
        if (index() == index + 1) {
            select(roots.size() == 1 ? null : roots.get(index == 0 ? 1 : index - 1));
        }
        GraphPath open = navigation.openBlueprint().get();
        if (open != null && open.root().equals(root)) {
            navigation.openBlueprint().set(null);
        }
        lastPaths.remove(root);
        roots.remove(root);
    }

    /** Goes out to the graph after so many of a path's hops, and selects the Subgraph node that leads on from there. */
    void goUpTo(GraphPath inner, int depth) {
        GraphPath outer = inner.upTo(depth);
        go(outer);
        navigation.reveal(
                new Place.OfNode(outer.blueprint(), inner.hops().get(depth).node()));
    }

    private void leaveSubgraph() {
        GraphPath inner = Objects.requireNonNull(current.get());
        goUpTo(inner, inner.hops().size() - 1);
    }

    private void cycle(int by) {
        int next = Math.floorMod(index() + by, roots.size() + 1);
        select(next == 0 ? null : roots.get(next - 1));
    }

    private void show(Panel panel) {
        if (panel.equals(Panel.SCENE)) {
            go(null);
        } else if (panel.equals(Panel.GRAPH)) {
            Optional.ofNullable(navigation.openBlueprint().get())
                    .or(() -> editing.content().blueprintNames().stream()
                            .findFirst()
                            .map(GraphPath::of))
                    .ifPresent(this::go);
        }
    }

    private void go(@Nullable GraphPath path) {
        if (!Objects.equals(path, current.get())) {
            behind.add(current.get());
            ahead.clear();
        }
        arrive(path);
    }

    private void travel(List<@Nullable GraphPath> from, List<@Nullable GraphPath> to) {
        to.add(current.get());
        arrive(from.remove(from.size() - 1));
    }

    private void arrive(@Nullable GraphPath path) {
        if (path != null) {
            lastPaths.put(path.root(), path);
            if (!roots.contains(path.root())) {
                roots.add(path.root());
            }
        }
        current.set(path);
        if (path != null && !path.equals(navigation.openBlueprint().get())) {
            navigation.openBlueprint().set(path);
        }
    }

    /** A renamed blueprint keeps its tab, and a deleted one loses it. */
    private void follow(Intent intent) {
        Function<@Nullable GraphPath, Stream<@Nullable GraphPath>> moved =
                path -> path == null ? Stream.of(path) : Stream.ofNullable(path.after(intent, editing.content()));
        behind.setAll(behind.stream().flatMap(moved).toList());
        ahead.setAll(ahead.stream().flatMap(moved).toList());
        List<GraphPath> kept = roots.stream().map(lastPaths::get).flatMap(moved).toList();
        lastPaths.clear();
        kept.forEach(path -> lastPaths.put(path.root(), path));
        roots.setAll(kept.stream().map(GraphPath::root).toList());
        if (current.get() != null) {
            arrive(moved.apply(current.get()).findFirst().orElse(kept.isEmpty() ? null : kept.get(kept.size() - 1)));
        }
    }
}

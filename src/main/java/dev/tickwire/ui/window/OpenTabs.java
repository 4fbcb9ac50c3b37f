package dev.tickwire.ui.window;

import com.google.common.collect.Iterables;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * The tabs of the centre, which of them is on show, and the way back and forward, through any of the window's files. A
 * graph's tab is named after its path's root, and remembers how deep the user went.
 */
final class OpenTabs {
    /** What a graph's tab stands for. */
    record Root(OpenFile file, String blueprint) {}

    /**
     * Somewhere that the user has been.
     *
     * @param home the file in which the path's names are looked up
     * @param path null for the scene
     */
    record Spot(OpenFile home, @Nullable GraphPath path) {}

    private final Editing editing;
    private final Navigation navigation;
    private final Predicate<OpenFile> isRunning;
    final ObservableList<Root> roots = FXCollections.observableArrayList();
    private final Map<Root, Spot> lastSpots = new HashMap<>();
    final ObjectProperty<Spot> spot;

    /** The graph on show; null for the scene. */
    final ObservableValue<@Nullable GraphPath> current;

    private final ObservableList<Spot> behind = FXCollections.observableArrayList();
    private final ObservableList<Spot> ahead = FXCollections.observableArrayList();
    private boolean arriving;

    /** @param isRunning whether the run is in a level just now */
    OpenTabs(Editing editing, Navigation navigation, Actions actions, Predicate<OpenFile> isRunning) {
        this.isRunning = isRunning;
        this.editing = editing;
        this.navigation = navigation;
        spot = new SimpleObjectProperty<>(scene());
        current = spot.map(Spot::path);
        navigation.openBlueprint().subscribe((old, path) -> {
            if (path != null && !arriving) {
                go(new Spot(navigation.home(), path));
            }
        });
        navigation.onShow(this::show);
        editing.onAnyChange(change -> follow(change.file(), change.intent()));
        editing.onUpdate(() -> follow(null, Intent.NONE));
        editing.onSwitch(this::followSwitch);
        editing.onLoad(() -> {
            arrive(new Spot(editing.current().get(), navigation.openBlueprint().get()));
            behind.clear();
            ahead.clear();
        });
        actions.handle(Action.BACK, () -> travel(behind, ahead), Bindings.isNotEmpty(behind));
        actions.handle(Action.FORWARD, () -> travel(ahead, behind), Bindings.isNotEmpty(ahead));
        actions.handle(Action.NEXT_TAB, () -> cycle(1));
        actions.handle(Action.PREVIOUS_TAB, () -> cycle(-1));
        actions.handle(Action.CLOSE_TAB, () -> close(roots.get(index() - 1)), spot.map(now -> now.path() != null));
        actions.handle(
                Action.LEAVE_SUBGRAPH,
                this::leaveSubgraph,
                current.map(path -> !path.hops().isEmpty()).orElse(false));
    }

    /** That of the tab on show, where the scene's is the first. */
    int index() {
        return roots.indexOf(rootOf(spot.get())) + 1;
    }

    /** @param root null for the scene */
    void select(@Nullable Root root) {
        go(
                root == null
                        ? scene()
                        : lastSpots.getOrDefault(root, new Spot(root.file(), GraphPath.of(root.blueprint()))));
    }

    void close(Root root) {
        int index = roots.indexOf(root);
        if (index() == index + 1) {
            select(roots.size() == 1 ? null : roots.get(index == 0 ? 1 : index - 1));
        }
        if (root.equals(
                rootOf(new Spot(navigation.home(), navigation.openBlueprint().get())))) {
            navigation.openBlueprint().set(null);
        }
        lastSpots.remove(root);
        roots.remove(root);
    }

    /** Goes out to the graph after so many of a path's hops, and selects the Subgraph node that leads on from there. */
    void goUpTo(OpenFile home, GraphPath inner, int depth) {
        GraphPath outer = inner.upTo(depth);
        go(new Spot(home, outer));
        navigation.reveal(
                new Place.OfNode(outer.blueprint(), inner.hops().get(depth).node()));
    }

    private void leaveSubgraph() {
        GraphPath inner = Objects.requireNonNull(spot.get().path());
        goUpTo(spot.get().home(), inner, inner.hops().size() - 1);
    }

    private void cycle(int by) {
        int next = Math.floorMod(index() + by, roots.size() + 1);
        select(next == 0 ? null : roots.get(next - 1));
    }

    private void show(Panel panel) {
        if (panel.equals(Panel.SCENE)) {
            go(scene());
        } else if (panel.equals(Panel.GRAPH)) {
            Optional.ofNullable(navigation.openBlueprint().get())
                    .map(path -> new Spot(navigation.home(), path))
                    .or(this::lastGraph)
                    .or(this::firstGraph)
                    .ifPresent(this::go);
        }
    }

    /** Going from level to level opens no tabs: it stays with the scene, unless that level has a tab already. Only the run takes a graph along, so that the small scene keeps the keys. */
    private void followSwitch() {
        if (!arriving && !navigation.isOpening()) {
            OpenFile shown = editing.current().get();
            Optional<Spot> graph = shown.role() == OpenFile.Role.LIBRARY
                    ? lastGraph().or(this::firstGraph)
                    : lastGraph()
                            .or(() -> firstGraph().filter(unused -> isRunning.test(shown)))
                            .filter(unused -> spot.get().path() != null);
            go(graph.orElse(new Spot(shown, null)));
        }
    }

    /** Of the tabs that show a graph of the current file, the one that the user left last. */
    private Optional<Spot> lastGraph() {
        return roots.stream()
                .map(lastSpots::get)
                .filter(each -> fileOf(each).equals(editing.current().get()))
                .max(Comparator.comparing(behind::lastIndexOf));
    }

    private Optional<Spot> firstGraph() {
        return editing.content().blueprintNames().stream()
                .findFirst()
                .map(name -> new Spot(editing.current().get(), GraphPath.of(name)));
    }

    private Spot scene() {
        return new Spot(editing.played().get(), null);
    }

    private OpenFile fileOf(Spot at) {
        return at.path() == null
                ? at.home()
                : editing.holderOf(at.home(), at.path().blueprint());
    }

    private @Nullable Root rootOf(Spot at) {
        return at.path() == null
                ? null
                : new Root(
                        editing.holderOf(at.home(), at.path().root()), at.path().root());
    }

    private void go(Spot to) {
        if (!to.equals(spot.get())) {
            behind.add(spot.get());
            ahead.clear();
        }
        arrive(to);
    }

    private void travel(List<Spot> from, List<Spot> to) {
        to.add(spot.get());
        arrive(from.remove(from.size() - 1));
    }

    private void arrive(Spot at) {
        Root root = rootOf(at);
        if (root != null) {
            lastSpots.put(root, at);
            if (!roots.contains(root)) {
                roots.add(root);
            }
        }
        arriving = true;
        if (at.path() == null) {
            editing.show(at.home());
        } else {
            navigation.open(at.home(), at.path());
        }
        arriving = false;
        spot.set(at);
    }

    /** A renamed blueprint keeps its tab, and a deleted one loses it, as do those of a file that has left the project. */
    private void follow(@Nullable OpenFile changed, Intent intent) {
        if (arriving || navigation.isOpening() || (changed != null && intent.equals(Intent.NONE))) {
            return;
        }
        Function<Spot, Stream<Spot>> moved = at -> Stream.ofNullable(after(at, changed, intent));
        behind.setAll(behind.stream().flatMap(moved).toList());
        ahead.setAll(ahead.stream().flatMap(moved).toList());
        Map<Root, Spot> kept = new LinkedHashMap<>();
        roots.stream()
                .map(lastSpots::get)
                .flatMap(moved)
                .forEach(at -> kept.put(Objects.requireNonNull(rootOf(at)), at));
        lastSpots.clear();
        lastSpots.putAll(kept);
        if (!Iterables.elementsEqual(roots, kept.keySet())) {
            roots.setAll(kept.keySet());
        }
        arrive(moved.apply(spot.get())
                .findFirst()
                .or(this::lastGraph)
                .orElse(new Spot(editing.current().get(), null)));
    }

    private @Nullable Spot after(Spot at, @Nullable OpenFile changed, Intent intent) {
        GraphPath path = at.path();
        if (!editing.files().contains(at.home()) || path == null) {
            return editing.files().contains(at.home()) ? at : null;
        }
        boolean leadsIntoLibrary = at.home().content().blueprint(path.blueprint()) == null;
        boolean concerned = at.home().equals(changed)
                || (leadsIntoLibrary && changed != null && changed.role() == OpenFile.Role.LIBRARY);
        GraphPath now =
                changed == null || concerned ? path.after(intent, at.home().content()) : path;
        return now == null ? null : new Spot(at.home(), now);
    }
}

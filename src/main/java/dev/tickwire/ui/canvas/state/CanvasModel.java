package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.geometry.HitTest;
import dev.tickwire.ui.canvas.paint.ChangeMarks;
import dev.tickwire.ui.canvas.paint.GraphProblems;
import dev.tickwire.ui.canvas.paint.Highlights;
import dev.tickwire.ui.canvas.paint.Preview;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the canvas shows: the open blueprint, and what is selected in it. A small graph is laid out before the edit
 * returns. A large one is laid out in the background, and if that takes more than a moment, its last version stays on show meanwhile.
 */
public final class CanvasModel {
    /** So many nodes and links are laid out within a frame. */
    private static final int SMALL = 1000;

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final List<Runnable> graphListeners = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> lookListeners = new ArrayList<>();
    private final CanvasView view = new CanvasView();
    private final LatestJob layingOut = new LatestJob("tickwire-canvas");
    private final Geometry nothing =
            new Geometry(Graph.of(Document.of(Blueprint.EMPTY), Content.LONE, Catalog.standard()));

    /** The open blueprint as it is now, which {@link #geometry} may lag behind. */
    private @Nullable Graph latest;

    private Geometry geometry = nothing;
    private Set<Item> selected = Set.of();
    private Set<GraphLink> selectedLinks = Set.of();
    private @Nullable DrawnPin pin;
    private GraphProblems problems = GraphProblems.NONE;
    private ChangeMarks changes = ChangeMarks.NONE;
    private Preview preview = Preview.NONE;
    private Point liftedBy = Point.ORIGIN;

    public CanvasModel(Editing editing, Navigation navigation, Shell shell) {
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        editing.document().subscribe(this::follow);
        navigation.openBlueprint().subscribe(this::follow);
        editing.catalog().subscribe(this::follow);
        navigation.selection().subscribe(() -> showSelection(loneLink(), null));
        editing.problems().subscribe(this::followProblems);
        editing.busy().subscribe(this::repaint);
        editing.onLoad(view::forgetOthers);
        navigation.onReveal(this::reveal);
        follow();
    }

    public Editing editing() {
        return editing;
    }

    public Navigation navigation() {
        return navigation;
    }

    public Shell shell() {
        return shell;
    }

    /** Whether a blueprint is on show. Until then, the graph is an empty one. */
    public boolean isOpen() {
        return !geometry.equals(nothing);
    }

    /** Whether that blueprint is the one on the canvas, if only loading. */
    public boolean isOn(String name) {
        return latest != null && latest.name().equals(name);
    }

    /** Whether what is on show lags behind the document. */
    public boolean isLoading() {
        return latest != null && !latest.equals(graph());
    }

    public Graph graph() {
        return geometry.graph();
    }

    public Geometry geometry() {
        return geometry;
    }

    public Highlights highlights() {
        return new Highlights(geometry, selected, selectedLinks, problems, changes, preview);
    }

    public CanvasView view() {
        return view;
    }

    /** What is under a point of the canvas, at the present zoom. */
    public Hit hitAt(Point point) {
        return HitTest.at(geometry, point, view.camera().scale());
    }

    /** Runs after another graph, or another version of it, has come on show. */
    public void onGraphChange(Runnable listener) {
        graphListeners.add(listener);
    }

    /** Runs after the graph, the selection or the keyboard's pin has changed. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Runs after anything has changed that is drawn. */
    public void onLookChange(Runnable listener) {
        lookListeners.add(listener);
    }

    /** Says that something has changed that is drawn, such as an overlay. */
    public void repaint() {
        lookListeners.forEach(Runnable::run);
    }

    /** The selected items that are on the canvas, the latest last. */
    public Set<Item> selected() {
        return selected;
    }

    /** The selected items without the stand-ins for missing nodes, which cannot be moved or copied. */
    public List<Item> selectedPresent() {
        return selected.stream()
                .filter(item -> geometry.node(item) == null || graph().has(item))
                .toList();
    }

    public Set<GraphLink> selectedLinks() {
        return selectedLinks;
    }

    public Optional<Box> selectionBounds() {
        return selected.stream()
                .flatMap(item -> Stream.ofNullable(geometry.box(item)))
                .reduce(Box::union);
    }

    /** The selected item if there is just one. */
    public Optional<Item> onlySelected() {
        return selected.size() == 1 ? selected.stream().findFirst() : Optional.empty();
    }

    /** Likewise a node or terminal. */
    public Optional<DrawnNode> onlyNode() {
        return onlySelected().map(geometry::node);
    }

    public Optional<DrawnLink> onlyLink() {
        return selectedLinks.size() == 1 ? selectedLinks.stream().findFirst().map(geometry::link) : Optional.empty();
    }

    /** The pin that has the keyboard. */
    public Optional<DrawnPin> pin() {
        return Optional.ofNullable(pin);
    }

    public void select(Collection<Item> items) {
        select(items, Set.of(), null);
    }

    /** Gives a pin the keyboard, and selects its node. */
    public void select(DrawnPin chosen) {
        select(List.of(chosen.item()), Set.of(), chosen);
    }

    public void select(Collection<Item> items, Set<GraphLink> links, @Nullable DrawnPin chosen) {
        if (isOpen()) {
            String name = graph().name();
            Selection selection = items.isEmpty() && links.size() == 1
                    ? new Selection.OfLink(name, links.iterator().next())
                    : Selection.ofItems(name, items);
            navigation.selection().set(selection);
            showSelection(links, chosen);
        }
    }

    public Preview preview() {
        return preview;
    }

    /** How far what is lifted is shown from its place. */
    public Point liftedBy() {
        return liftedBy;
    }

    public void show(Preview shown, Point offset) {
        preview = shown;
        liftedBy = offset;
        repaint();
    }

    void show(ChangeMarks shown) {
        changes = shown;
        repaint();
    }

    /**
     * Makes an edit of the open graph one undo step, as {@link Editing#applyInBackground} does.
     *
     * @param edit runs on another thread, so it must not read this model
     */
    public void apply(String label, Function<Graph, Edit> edit) {
        apply(label, edit, made -> {});
    }

    /** @param applied runs if the edit was accepted and its graph is still open */
    public <E extends Edit> void apply(String label, Function<Graph, E> edit, Consumer<E> applied) {
        Graph graph = graph();
        if (isOpen()) {
            editing.applyInBackground(label, document -> edit.apply(graph.in(document)), made -> {
                if (isOn(graph.name())) {
                    applied.accept(made);
                }
            });
        }
    }

    /** Like {@link #apply}, and then selects what is new. */
    public void add(String label, Function<Graph, Addition> addition) {
        add(label, addition, () -> {});
    }

    /** @param shown runs once what is new is on show */
    public void add(String label, Function<Graph, Addition> addition, Runnable shown) {
        apply(label, addition, made -> {
            select(made.items());
            view.whenReady(shown);
        });
    }

    private void follow() {
        GraphPath path = navigation.openBlueprint().get();
        Graph graph = path == null || editing.content().blueprint(path.blueprint()) == null
                ? null
                : editing.graph(path.blueprint());
        if (Objects.equals(graph, latest)) {
            return;
        }
        boolean same = graph != null && isOn(graph.name());
        latest = graph;
        layingOut.forget();
        view.follow(graph == null ? null : Map.entry(editing.current().get(), graph.name()), null);
        if (!same) {
            pin = null;
            selectedLinks = Set.of();
            changes = ChangeMarks.NONE;
            followProblems();
            display(nothing);
        }
        if (graph != null
                && graph.blueprint().nodes().size() + graph.blueprint().links().size() <= SMALL) {
            display(new Geometry(graph));
        } else if (graph != null) {
            editing.checks().hold(this);
            layingOut.runPromptly(() -> new Geometry(graph), this::display);
        }
    }

    private void display(Geometry laidOut) {
        geometry = laidOut;
        editing.checks().release(this);
        Set<GraphLink> links = new HashSet<>(selectedLinks);
        links.addAll(loneLink());
        showSelection(links, pin == null ? null : geometry.pin(pin.port(), pin.side()));
        if (isOpen()) {
            view.follow(Map.entry(editing.current().get(), graph().name()), geometry);
        }
        graphListeners.forEach(Runnable::run);
    }

    private void showSelection(Set<GraphLink> links, @Nullable DrawnPin chosen) {
        Set<Item> items = new LinkedHashSet<>(navigation.selection().get().itemsOf(graph().name()));
        items.removeIf(item -> geometry.box(item) == null);
        selected = Collections.unmodifiableSet(items);
        selectedLinks =
                links.stream().filter(link -> geometry.link(link) != null).collect(Collectors.toSet());
        pin = chosen;
        listeners.forEach(Runnable::run);
        repaint();
    }

    /** The link that is the window's whole selection, if it is of this blueprint. */
    private Set<GraphLink> loneLink() {
        return navigation.selection().get() instanceof Selection.OfLink chosen && isOn(chosen.blueprint())
                ? Set.of(chosen.link())
                : Set.of();
    }

    private void followProblems() {
        problems = latest == null ? GraphProblems.NONE : GraphProblems.of(editing.problems(), latest);
        repaint();
    }

    private void reveal(Place place) {
        if (place instanceof Place.InGraph inGraph && isOn(inGraph.blueprint())) {
            view.whenReady(() -> selectionBounds().ifPresent(view::reveal));
        }
    }
}

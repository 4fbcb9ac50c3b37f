package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.paint.Damage;
import dev.tickwire.ui.canvas.paint.GraphProblems;
import dev.tickwire.ui.canvas.paint.Highlights;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a session's open blueprint. While none is open, or a huge one is still loading, it holds an empty graph. */
public final class CanvasModel {
    /** More nodes than this are made in the background, as they would hold up the window for a third of a second. */
    public static final int MOST_NODES_AT_ONCE = 30_000;

    private final Session session;
    private final Damage damage = new Damage();
    private final List<Runnable> graphListeners = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final CanvasView view = new CanvasView();
    private final LatestJob loader = new LatestJob("tickwire-canvas");
    private Highlights highlights;
    private @Nullable String blueprint;
    private @Nullable DrawnPin pin;

    public CanvasModel(Session session) {
        this.session = session;
        highlights = new Highlights(new Geometry(emptyGraph()), damage);
        session.editing().document().subscribe(this::follow);
        session.navigation().openBlueprint().subscribe(this::follow);
        session.editing().catalog().subscribe(this::follow);
        session.navigation().selection().subscribe(this::followSelection);
        session.editing().problems().subscribe(this::followProblems);
        session.editing().onLoad(view::forgetOthers);
        session.navigation().onReveal(this::reveal);
        follow();
    }

    public Session session() {
        return session;
    }

    public boolean isOpen() {
        return blueprint != null && !isLoading();
    }

    /** Whether that blueprint is the one on the canvas, if only loading. */
    public boolean isOn(String name) {
        return name.equals(blueprint);
    }

    public boolean isLoading() {
        return session.editing().drawing().get();
    }

    public Graph graph() {
        return geometry().graph();
    }

    public Geometry geometry() {
        return highlights.geometry();
    }

    public Highlights highlights() {
        return highlights;
    }

    public Damage damage() {
        return damage;
    }

    public CanvasView view() {
        return view;
    }

    /** Runs after the document has changed, or another graph was opened. */
    public void onGraphChange(Runnable listener) {
        graphListeners.add(listener);
    }

    /** Runs after the graph, the selection or the keyboard's pin has changed. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The selected items that are on the canvas, the latest last. */
    public Set<Item> selected() {
        return highlights.selected();
    }

    /** The selected items without the stand-ins for missing nodes, which cannot be moved or copied. */
    public List<Item> selectedPresent() {
        return selected().stream()
                .filter(item -> geometry().node(item) == null || graph().has(item))
                .toList();
    }

    public Set<GraphLink> selectedLinks() {
        return highlights.selectedLinks();
    }

    /** The selected item if there is just one. */
    public Optional<Item> onlySelected() {
        return selected().size() == 1 ? selected().stream().findFirst() : Optional.empty();
    }

    public Optional<GraphLink> onlyLink() {
        return selectedLinks().size() == 1 ? selectedLinks().stream().findFirst() : Optional.empty();
    }

    /** The pin that has the keyboard. */
    public Optional<DrawnPin> pin() {
        return Optional.ofNullable(pin);
    }

    public void select(Collection<Item> items) {
        select(items, Set.of(), null);
    }

    /** Gives a pin the keyboard, and selects its node. */
    public void select(DrawnPin pin) {
        select(List.of(pin.port().item()), Set.of(), pin);
    }

    public void select(Collection<Item> items, Set<GraphLink> links, @Nullable DrawnPin pin) {
        if (blueprint != null) {
            session.navigation()
                    .selection()
                    .set(
                            items.isEmpty() && links.size() == 1
                                    ? new Selection.OfLink(
                                            blueprint, links.iterator().next())
                                    : Selection.ofItems(blueprint, items));
            highlights.selectLinks(links);
            this.pin = pin;
            listeners.forEach(Runnable::run);
        }
    }

    /** Makes an edit of the open graph one undo step, and tells whether it was accepted. */
    public boolean apply(String label, Function<Graph, Edit> edit) {
        Graph graph = graph();
        return isOpen()
                && session.editing().apply(label, document -> edit.apply(graph).apply(document));
    }

    /** Like {@link #apply}, and then selects what is new. */
    public boolean add(String label, Function<Graph, Addition> addition) {
        List<Item> added = new ArrayList<>();
        boolean accepted = apply(label, graph -> {
            Addition made = addition.apply(graph);
            added.addAll(made.items());
            return made;
        });
        if (accepted) {
            select(added);
        }
        return accepted;
    }

    /**
     * Like {@link #apply}, for an edit whose time grows with the selection or the clipboard.
     *
     * @param edit runs on another thread, so it must not read this model
     */
    public void applyInBackground(String label, Function<Graph, Edit> edit) {
        applyInBackground(label, edit, made -> {});
    }

    /** @param applied runs if the edit was accepted and its graph is still open */
    public <E extends Edit> void applyInBackground(String label, Function<Graph, E> edit, Consumer<E> applied) {
        Graph graph = graph();
        if (isOpen()) {
            session.editing().applyInBackground(label, document -> edit.apply(graph.in(document)), made -> {
                if (isOn(graph.name())) {
                    applied.accept(made);
                }
            });
        }
    }

    /** Like {@link #add}, in the background. */
    public void addInBackground(String label, Function<Graph, Addition> addition) {
        applyInBackground(label, addition, made -> select(made.items()));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing documents by value would cost as much as the update.
    private void follow() {
        Document document = session.editing().document().get();
        GraphPath path = session.navigation().openBlueprint().get();
        String open = path == null || document.content().blueprint(path.blueprint()) == null ? null : path.blueprint();
        if (!session.editing().catalog().get().equals(graph().catalog()) || !Objects.equals(open, blueprint)) {
            blueprint = open;
            pin = null;
            startOver();
        } else if (open == null || isLoading() || document == graph().document()) {
            return;
        } else if (!geometry().update(session.editing().graph(open), MOST_NODES_AT_ONCE)) {
            startOver();
        }
        announce();
    }

    private void startOver() {
        Graph graph = blueprint == null ? emptyGraph() : session.editing().graph(blueprint);
        session.editing().drawing().set(graph.blueprint().nodes().size() > MOST_NODES_AT_ONCE);
        loader.forget();
        show(new Geometry(isLoading() ? emptyGraph() : graph));
        if (isLoading()) {
            loader.run(() -> new Geometry(graph), loaded -> {
                session.editing().drawing().set(false);
                show(loaded);
                announce();
                follow();
            });
        }
    }

    private void show(Geometry geometry) {
        highlights = new Highlights(geometry, damage);
        damage.addAll();
        followProblems();
    }

    private void announce() {
        pin = pin == null ? null : geometry().pin(pin.port(), pin.side());
        highlights.selectLinks(Stream.concat(selectedLinks().stream(), loneLink().stream())
                .filter(link -> geometry().link(link) != null)
                .collect(Collectors.toSet()));
        highlights.select(selectionOnCanvas());
        view.follow(blueprint, isLoading() ? null : geometry());
        graphListeners.forEach(Runnable::run);
        listeners.forEach(Runnable::run);
    }

    private Graph emptyGraph() {
        return Graph.of(
                Document.of(Blueprint.EMPTY),
                Content.LONE,
                session.editing().catalog().get());
    }

    private void followSelection() {
        highlights.select(selectionOnCanvas());
        highlights.selectLinks(loneLink());
        pin = null;
        listeners.forEach(Runnable::run);
    }

    /** The link that is the session's whole selection, if it is on the canvas. */
    private Set<GraphLink> loneLink() {
        return session.navigation().selection().get() instanceof Selection.OfLink chosen
                        && isOn(chosen.blueprint())
                        && geometry().link(chosen.link()) != null
                ? Set.of(chosen.link())
                : Set.of();
    }

    private Set<Item> selectionOnCanvas() {
        Set<Item> items =
                new LinkedHashSet<>(session.navigation().selection().get().itemsOf(graph().name()));
        items.removeIf(item -> geometry().box(item) == null);
        return Collections.unmodifiableSet(items);
    }

    private void followProblems() {
        highlights.show(isOpen() ? GraphProblems.of(session.editing().problems(), graph()) : GraphProblems.NONE);
    }

    private void reveal(Place place) {
        if (place instanceof Place.InGraph inGraph && isOn(inGraph.blueprint())) {
            Set<Item> items = session.navigation().selection().get().itemsOf(inGraph.blueprint());
            view.whenReady(() -> geometry().bounds(items).ifPresent(view::reveal));
        }
    }
}

package dev.tickwire.edit.graph;

import dev.tickwire.edit.Carryover;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The wires of a blueprint by the box at either end. Like a {@link NodeIndex}, it may be a patch on a base. */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
final class LinkIndex {
    static final LinkIndex EMPTY = new LinkIndex(Blueprint.EMPTY, List.of(), null);

    private record Ends(List<GraphLink> arriving, List<GraphLink> leaving) {
        static Ends none() {
            return new Ends(new ArrayList<>(1), new ArrayList<>(1));
        }
    }

    private final List<Value> entries;
    private final Obj inputs;
    private final Obj outputs;
    private final List<GraphLink> links;
    private final List<GraphLink> wires;
    private final @Nullable LinkIndex base;

    /** With a base, only the boxes that differ from it. */
    private final Map<Item, Ends> ends;

    private LinkIndex(Blueprint blueprint, List<GraphLink> links, @Nullable LinkIndex base) {
        this.entries = entriesOf(blueprint);
        this.inputs = blueprint.inputs();
        this.outputs = blueprint.outputs();
        this.links = links;
        this.base = base;
        wires = ties(inputs, Item.Kind.INPUT);
        wires.addAll(links);
        wires.addAll(ties(outputs, Item.Kind.OUTPUT));
        ends = new HashMap<>(base == null ? 2 * wires.size() : 0);
    }

    LinkIndex in(Blueprint version) {
        if (entriesOf(version) == entries && version.inputs() == inputs && version.outputs() == outputs) {
            return this;
        }
        LinkIndex whole = base != null ? base : this;
        Carryover carryover = Carryover.between(whole.entries, entriesOf(version));
        List<GraphLink> newLinks = whole.carry(carryover, version);
        List<GraphLink> changed = carryover.changed(whole.links, newLinks);
        whole.addChangedTies(version, changed);
        boolean isPatch = changed.size() <= Math.min(NodeIndex.MOST_CHANGES, whole.wires.size());
        LinkIndex index = new LinkIndex(version, newLinks, isPatch ? whole : null);
        if (isPatch) {
            changed.forEach(index::forgetEnds);
        }
        index.wires.forEach(index::add);
        return index;
    }

    /** The wire of each entry of a version's {@code links}. Only the entries that differ from this one's are read. */
    List<GraphLink> linksOf(Blueprint version) {
        return entriesOf(version) == entries ? links : carry(Carryover.between(entries, entriesOf(version)), version);
    }

    private List<GraphLink> carry(Carryover carryover, Blueprint version) {
        List<Link> written = version.links();
        return carryover.carry(links, i -> GraphLink.of(written.get(i)));
    }

    private void addChangedTies(Blueprint version, List<GraphLink> changed) {
        if (version.inputs() != inputs || version.outputs() != outputs) {
            changed.addAll(ties(inputs, Item.Kind.INPUT));
            changed.addAll(ties(outputs, Item.Kind.OUTPUT));
            changed.addAll(ties(version.inputs(), Item.Kind.INPUT));
            changed.addAll(ties(version.outputs(), Item.Kind.OUTPUT));
        }
    }

    private void forgetEnds(GraphLink wire) {
        ends.put(wire.from().item(), Ends.none());
        ends.put(wire.to().item(), Ends.none());
    }

    private void add(GraphLink wire) {
        Ends source = endsToFill(wire.from().item());
        if (source != null) {
            source.leaving().add(wire);
        }
        Ends target = endsToFill(wire.to().item());
        if (target != null) {
            target.arriving().add(wire);
        }
    }

    private @Nullable Ends endsToFill(Item item) {
        return base == null ? ends.computeIfAbsent(item, unused -> Ends.none()) : ends.get(item);
    }

    private static List<Value> entriesOf(Blueprint blueprint) {
        return blueprint.json().get("links").items();
    }

    private static List<GraphLink> ties(Obj ties, Item.Kind kind) {
        List<GraphLink> wires = new ArrayList<>();
        ties.forEach((name, pin) -> wires.add(Terminals.tie(new Item(kind, name), pin)));
        return wires;
    }

    List<GraphLink> all() {
        return wires;
    }

    List<GraphLink> at(Item item, Side side) {
        Ends own = ends.get(item);
        if (own == null) {
            return base != null ? base.at(item, side) : List.of();
        }
        return side == Side.IN ? own.arriving() : own.leaving();
    }
}

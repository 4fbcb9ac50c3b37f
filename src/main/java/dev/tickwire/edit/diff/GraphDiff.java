package dev.tickwire.edit.diff;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.diff.Change.Kind;
import dev.tickwire.edit.graph.Terminals;
import dev.tickwire.json.Json;
import dev.tickwire.json.Matching;
import dev.tickwire.json.Matching.Match;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares two versions of a blueprint: nodes by id, links by their ends, terminals by name. */
final class GraphDiff {

    private static final int MOST_NAMED = 8;

    private final Notes notes;

    private final String name;
    private final GraphMarks marks = new GraphMarks(new LinkedHashMap<>(), new LinkedHashMap<>());

    GraphDiff(Notes notes, String name) {
        this.notes = notes;

        this.name = name;
    }

    GraphMarks compare(Blueprint before, Blueprint after) {
        ObjectDiff graph = notes.between(before.json(), after.json());
        graph.listOfObjects("nodes", () -> nodes(new Matching<>(before.nodes(), after.nodes()).by(GraphNode::id)));
        graph.listOfObjects("links", () -> links(new Matching<>(before.links(), after.links()).by(GraphLink::of)));
        graph.object("inputs", () -> terminals(Item::input, before.inputs(), after.inputs()));
        graph.object("outputs", () -> terminals(Item::output, before.outputs(), after.outputs()));
        graph.allBut("nodes", "links", "inputs", "outputs");
        return marks;
    }

    private void nodes(Matching<GraphNode> matching) {
        matching.forEachRemoved((old, index) -> {
            notes.removed(summary(old));
            marks.items().put(Item.node(old.id()), Kind.REMOVED);
        });
        for (Match<GraphNode> match : matching.differing()) {
            GraphNode now = match.now();
            GraphNode old = match.old();
            Notes own = notes.at(new Place.OfNode(name, now.id()));
            if (old == null) {
                own.added(summary(now));
                marks.items().put(Item.node(now.id()), Kind.ADDED);
            } else if (own.found(() -> node(own.within(title(now)), old, now, match.move()))) {
                marks.items().put(Item.node(now.id()), Kind.CHANGED);
            }
        }
    }

    private static void node(Notes own, GraphNode before, GraphNode after, @Nullable String move) {
        ObjectDiff node = own.between(before.json(), after.json());
        node.allBut("settings");
        node.object("settings", own.between(before.settings(), after.settings())::allBut);
        own.changed(move);
    }

    /** Their order is part of the program only among those that leave one output. */
    private void links(Matching<Link> matching) {
        matching.forEachRemoved((old, index) -> {
            notes.removed(title(old));
            marks.links().put(GraphLink.of(old), Kind.REMOVED);
        });
        List<Match<Link>> all = matching.all();
        Map<PinRef, List<Match<Link>>> byOutput = all.stream()
                .collect(Collectors.groupingBy(link -> link.now().from(), LinkedHashMap::new, Collectors.toList()));
        boolean firesOtherwise = false;
        for (List<Match<Link>> siblings : byOutput.values()) {
            IntStream.range(0, siblings.size()).forEach(turn -> link(siblings.get(turn), turn, siblings.size()));
            firesOtherwise |= reordered(
                    siblings.stream().filter(link -> link.old() != null).toList());
        }
        if (!firesOtherwise && all.stream().anyMatch(link -> link.move() != null)) {
            notes.changed("the links are listed in another order, but each output fires its own as before");
        }
    }

    private void link(Match<Link> link, int turn, int siblings) {
        Notes own = notes.at(new Place.OfLink(name, link.index()));
        if (link.old() == null) {
            own.added(title(link.now())
                    + (siblings > 1 ? ", number " + (turn + 1) + " of " + siblings + " to fire" : ""));
            marks.links().put(GraphLink.of(link.now()), Kind.ADDED);
        } else if (link.differs()) {
            own.within(title(link.now()))
                    .between(link.old().json(), link.now().json())
                    .allBut();
        }
    }

    /** @param kept the links of one output that both versions have */
    private boolean reordered(List<Match<Link>> kept) {
        List<Link> now = kept.stream().map(Match::now).toList();
        List<Link> old = kept.stream()
                .sorted(Comparator.comparingInt(Match::oldIndex))
                .map(Match::now)
                .toList();
        int[] changed = IntStream.range(0, now.size())
                .filter(turn -> !now.get(turn).to().equals(old.get(turn).to()))
                .toArray();
        if (changed.length == 0) {
            return false;
        }
        IntStream.of(changed).forEach(turn -> marks.links().put(GraphLink.of(now.get(turn)), Kind.CHANGED));
        int from = now.size() > MOST_NAMED ? changed[0] : 0;
        String orders = "now " + targets(now, from) + "; before " + targets(old, from);
        Notes own = notes.at(new Place.OfLink(name, kept.get(0).index()));
        own.changed(pin(now.get(0).from()) + " fires its links in another order: " + orders);
        return true;
    }

    private String targets(List<Link> links, int from) {
        List<String> pins =
                links.stream().skip(from).map(link -> pin(link.to())).toList();
        return (from > 0 ? "…, " : "") + Phrases.openList(pins, MOST_NAMED);
    }

    private void terminals(Function<String, Item> terminal, Obj before, Obj after) {
        before.without(after.keys()).forEach((key, old) -> {
            Item item = terminal.apply(key);
            notes.removed(title(item) + ", which stood for " + pin(PinRef.of(old)));
            mark(item, old, Kind.REMOVED);
        });
        after.forEach((key, now) -> {
            Item item = terminal.apply(key);
            Notes own = notes.at(new Place.OfItem(name, item));
            if (!before.has(key)) {
                own.added(title(item) + ", which stands for " + pin(PinRef.of(now)));
                mark(item, now, Kind.ADDED);
            } else if (!Values.same(before.get(key), now)) {
                retied(own, item, before.get(key), now);
                marks.items().put(item, Kind.CHANGED);
            }
        });
    }

    private void retied(Notes own, Item terminal, Value before, Value after) {
        String title = title(terminal);
        if (PinRef.of(before).equals(PinRef.of(after))) {
            own.between(Obj.of(title, before), Obj.of(title, after)).allBut();
            return;
        }
        own.changed(title + " now stands for " + pin(PinRef.of(after)) + ", and stood for " + pin(PinRef.of(before)));
        own.within(title).between(before.asObj(), after.asObj()).allBut("node", "pin");
        mark(terminal, before, Kind.REMOVED);
        mark(terminal, after, Kind.ADDED);
    }

    /** Marks a terminal, and its link to the pin that it stands for. */
    private void mark(Item terminal, Value pin, Kind kind) {
        marks.links().put(Terminals.tie(terminal, pin), kind);
        marks.items().put(terminal, kind);
    }

    private static String title(Item terminal) {
        return Terminals.word(terminal) + " " + Json.quote(terminal.id());
    }

    private String title(GraphNode node) {
        return "node " + notes.wording().node().apply(node);
    }

    private String title(Link link) {
        return "link " + pin(link.from()) + " → " + pin(link.to());
    }

    private String pin(PinRef pin) {
        return notes.wording().pin().apply(name, pin);
    }

    private String summary(GraphNode node) {
        Obj settings = notes.wording().settingsBesidesName(node);
        return title(node) + (settings.isEmpty() ? "" : " with " + notes.brief(settings));
    }
}

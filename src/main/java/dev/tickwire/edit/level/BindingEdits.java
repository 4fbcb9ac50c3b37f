package dev.tickwire.edit.level;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Relays;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes what runs on entities' events. Binding to {@link Entity#ATTACH_EVENT} attaches. */
public record BindingEdits(Targets targets, String event, Catalog catalog) {
    /** What becomes of whatever the event already runs. */
    public enum Existing {
        /** It goes on running, after the new member, so that a binding which removes its entity cuts nothing short. */
        KEEP,
        /** An inline binding becomes a node of the new blueprint, fired last. */
        TAKE_IN,
        REPLACE
    }

    private static final Port ENTRY = Port.terminal(Item.input(Blueprint.ENTRY));
    private static final double GAP = 48;

    /** What it runs now on each of the targets that have it bound, each once. */
    public List<Member> existing(Level level) {
        return targets.in(level).stream()
                .flatMap(entity -> Wrappers.members(entity, event, level).stream())
                .distinct()
                .toList();
    }

    /** The node that {@link Existing#TAKE_IN} would take; null unless that is all that the event runs. */
    public @Nullable Member soleInline(Level level) {
        List<Member> existing = existing(level);
        return existing.size() == 1
                        && existing.get(0).blueprint() == null
                        && existing.get(0).entryPin(level, catalog) != null
                ? existing.get(0)
                : null;
    }

    /** A blueprint that is bound to an event and has no input {@code in} gets one. */
    public Edit bind(String blueprint, Existing existing) {
        return document -> {
            Member inline = existing == Existing.TAKE_IN ? soleInline(Levels.of(document)) : null;
            Document prepared = inline != null
                    ? takeIn(document, blueprint, inline)
                    : event.equals(Entity.ATTACH_EVENT) ? document : withEntry(document, blueprint);
            return add(Member.ofBlueprint(blueprint), existing == Existing.REPLACE || inline != null)
                    .apply(prepared);
        };
    }

    /** Binds one node, in the shortest form that the engine reads as a node. */
    public Edit bindNode(String type, Existing existing) {
        return document -> {
            Level level = Levels.of(document);
            Value json = level.resolver().blueprint(type) != null ? Obj.EMPTY.with("type", type) : new Str(type);
            return add(Member.of(json, level), existing == Existing.REPLACE).apply(document);
        };
    }

    private Edit add(Member added, boolean replacing) {
        return change(members -> {
            List<Member> same = members.stream()
                    .filter(member -> member.title().equals(added.title()))
                    .toList();
            if (!same.isEmpty()) {
                return replacing ? same : members;
            }
            List<Member> all = new ArrayList<>(replacing ? List.of() : members);
            all.add(event.equals(Entity.ATTACH_EVENT) ? all.size() : 0, added);
            return all;
        });
    }

    /** Unbinds the member of that {@link Member#title title}. */
    public Edit unbind(String title) {
        return change(members ->
                members.stream().filter(member -> !member.title().equals(title)).toList());
    }

    /** Changes the member of that {@link Member#title title}. */
    public Edit update(String title, UnaryOperator<Member> update) {
        return change(members -> members.stream()
                .map(member -> member.title().equals(title) ? update.apply(member) : member)
                .toList());
    }

    /** Puts a new blueprint that does the same in place of an inline binding. */
    public Edit turnIntoGraph(Member inline, String blueprint) {
        return BlueprintEdits.add(blueprint, catalog)
                .then(document -> takeIn(document, blueprint, inline))
                .then(update(
                        inline.title(),
                        member -> member.binding().equals(inline.binding()) ? Member.ofBlueprint(blueprint) : member));
    }

    private Edit change(UnaryOperator<List<Member>> change) {
        return document -> new Rebinding(document, catalog)
                .apply(
                        List.of(targets),
                        (bound, members) -> bound.equals(event) ? change.apply(members) : members,
                        event);
    }

    private Document withEntry(Document document, String blueprint) {
        Blueprint borrowed = document.content().blueprint(blueprint) == null
                ? document.content().resolver().blueprint(blueprint)
                : null;
        if (borrowed != null) {
            EditRefused.throwIf(
                    borrowed.inputs().has(Blueprint.ENTRY)
                            ? null
                            : "The library's blueprint \"" + blueprint
                                    + "\" has no input \"in\" for the event to fire. Add one there, or attach it.");
            return document;
        }
        Graph graph = Graph.of(document, blueprint, catalog);
        return graph.blueprint().inputs().has(Blueprint.ENTRY)
                ? document
                : fireFromEntry(graph, GraphNode.of("", Relays.TYPE), "in");
    }

    /** A blueprint that has the node already, from binding an earlier entity, stays as it is. */
    private Document takeIn(Document document, String blueprint, Member inline) {
        Graph graph = Graph.of(document, blueprint, catalog);
        GraphNode node = inline.node();
        String pin = inline.entryPin(Levels.of(document), catalog);
        if (node == null || pin == null) {
            throw new EditRefused("The engine skips the binding " + inline.title() + ", so no graph does the same.");
        }
        boolean has = graph.blueprint().nodes().stream()
                .anyMatch(other -> other.type().equals(node.type()) && Values.same(other.settings(), node.settings()));
        return has ? withEntry(document, blueprint) : fireFromEntry(graph, node, pin);
    }

    /** Adds a node below the others, and wires the input {@code in} to it, last. */
    private static Document fireFromEntry(Graph graph, GraphNode node, String pin) {
        Box all = graph.bounds(graph.items());
        Point row = NodeMetrics.snapped(new Point(all.x(), all.bottom() + GAP));
        Document document = graph.document();
        if (!graph.has(ENTRY.item())) {
            double header = NodeMetrics.ofNode(node, graph.signature(node)).header();
            document =
                    TerminalEdits.add(graph, ENTRY.item(), row.plus(0, header)).apply(document);
        }
        Graph entered = graph.in(document);
        Point corner = NodeMetrics.snapped(new Point(entered.box(ENTRY.item()).right() + 2 * GAP, row.y()));
        Addition addition = GraphEdits.add(entered, node.type(), node.settings(), corner);
        Document wired = addition.then(LinkEdits.connect(entered, new GraphLink(ENTRY, new Port(addition.item(), pin))))
                .apply(document);
        return graph.unplaced().isEmpty()
                ? wired
                : wired.withLayout(graph.document().layout());
    }
}

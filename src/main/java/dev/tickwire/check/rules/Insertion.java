package dev.tickwire.check.rules;

import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import java.util.List;

/** The fix that puts a new node before an input, so that all that came there passes through it. */
final class Insertion {

    private Insertion() {}

    /**
     * @param added has the pins {@code in} and {@code out}
     * @param blueprint the name for the graph that an inline binding becomes
     */
    static Fix before(BuiltPin pin, String label, GraphNode added, String blueprint) {
        PinRef target = new PinRef(pin.node.json.id(), pin.name);
        Blueprint checked = pin.node.graph.json;
        Fix inBlueprint = pin.node.graph.fix(
                label,
                graph -> graph.edit(draft -> {
                    if (!linksTo(target, graph.blueprint()).equals(linksTo(target, checked))) {
                        throw new EditRefused("That has changed since it was checked.");
                    }
                    String id = new Ids(graph).next(added.type());
                    Port entrance = new Port(Item.node(id), "in");
                    draft.addNodes(List.of(added.withId(id)));
                    draft.rewire(
                            link -> link.to().equals(Port.of(target)) ? new GraphLink(link.from(), entrance) : link);
                    draft.addLinks(List.of(Link.of(new PinRef(id, "out"), target)));
                }));
        return inBlueprint != null ? inBlueprint : new Fix(label, asBlueprint(pin, added, blueprint));
    }

    private static List<Link> linksTo(PinRef pin, Blueprint graph) {
        return graph.links().stream().filter(link -> link.to().equals(pin)).toList();
    }

    /** Bindings that need the same graph share it. */
    private static Edit asBlueprint(BuiltPin pin, GraphNode added, String usualName) {
        Location binding = pin.node.location();
        GraphNode old = pin.node.json.withId("remove");
        Blueprint graph = Blueprint.EMPTY
                .withNodes(List.of(added, old))
                .withLinks(List.of(Link.of(new PinRef(added.id(), "out"), new PinRef(old.id(), pin.name))))
                .withInputs(Obj.of(Blueprint.ENTRY, new PinRef(added.id(), "in").toJson()));
        return document -> {
            Obj blueprints = document.content().asLevel().blueprints();
            String name = Ids.freeName(
                    usualName,
                    other -> blueprints.has(other) && !blueprints.get(other).equals(graph.json()));
            Edit bind = binding.replace("", new Str(name)).edit();
            return bind.apply(document.withContent(document.content().withBlueprint(name, graph)));
        };
    }
}

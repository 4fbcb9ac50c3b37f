package dev.tickwire.check;

import dev.tickwire.edit.Edit;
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
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.Spelling;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Values that cannot fit the pin that they reach. */
final class ValueChecks {
    private static final Carried STANDS_FOR_ENTITY =
            Carried.of(ValueType.COLLISION).or(Carried.of(ValueType.TEXT)).or(Carried.BUS_DATA);
    private static final String FINDER = "FindEntity";

    private ValueChecks() {}

    static void run(Flow flow, List<Problem> found) {
        for (Pin.Arc arc : flow.wiring.arcs) {
            arrival(arc.to(), flow.at(arc.from()), arc::site, found);
        }
        flow.wiring.entries.forEach(
                (name, pin) -> arrival(pin, flow.atEntry(name), () -> flow.wiring.terminal(Item.input(name)), found));
    }

    private static void arrival(Pin pin, Carried carried, Supplier<Site> wire, List<Problem> found) {
        Node node = pin.node;
        if (pin.input == null) {
            return;
        }
        if (node.is("RemoveEntity")) {
            removal(pin, carried, wire, found);
        } else if (carried.neverFits(pin.input.type())) {
            found.add(wire.get()
                    .problem(
                            Code.WRONG_VALUE,
                            "The " + Spelling.quote(pin.name) + " pin of " + node + " takes "
                                    + Mismatch.words(pin.input.type()) + ", but gets " + carried.words() + "."));
        } else if (pin.isTrigger()) {
            for (Setting setting : node.signature.settings()) {
                if (setting.incoming() && carried.neverFits(setting.type()) && node.isUnset(setting.name())) {
                    found.add(wire.get()
                            .problem(
                                    Code.WRONG_VALUE,
                                    node + " has no " + Spelling.quote(setting.name())
                                            + ", so it takes the incoming value. That must be "
                                            + Mismatch.words(setting.type()) + ", but it gets " + carried.words()
                                            + "."));
                }
            }
        }
    }

    /** The engine's own node takes a real entity, where ours also take what stands for one. */
    private static void removal(Pin pin, Carried carried, Supplier<Site> wire, List<Problem> found) {
        String cause = pin.node + " does nothing here: it takes only a real entity, but gets ";
        if (carried.has(STANDS_FOR_ENTITY)) {
            String given = carried.has(Carried.of(ValueType.COLLISION))
                    ? "a collision record"
                    : carried.has(Carried.BUS_DATA)
                            ? "the data of a bus event, where an entity travels as its name"
                            : "a name";
            found.add(wire.get()
                    .problem(
                            Code.NOT_AN_ENTITY,
                            cause + given + ". FindEntity turns that into the entity.",
                            findFirst(pin)));
        } else if (!carried.equals(Carried.NONE)
                && !carried.types().contains(ValueType.ANY)
                && !carried.types().contains(ValueType.ENTITY)) {
            found.add(wire.get()
                    .problem(Code.NOT_AN_ENTITY, cause + carried.words() + ". To remove the owner, use Destroy."));
        }
    }

    private static @Nullable Fix findFirst(Pin pin) {
        String label = "Put a FindEntity before it";
        Wiring wiring = pin.node.wiring;
        if (wiring.name == null) {
            return new Fix(label, asBlueprint(wiring.site, pin.node.json()));
        }
        Port removal = new Port(Item.node(pin.node.json().id()), pin.name);
        return wiring.fix(
                label,
                graph -> graph.edit(draft -> {
                    String id = new Ids(graph).next(FINDER);
                    draft.addNodes(List.of(GraphNode.of(id, FINDER)));
                    draft.rewire(wire -> wire.to().equals(removal)
                            ? new GraphLink(wire.from(), new Port(Item.node(id), "in"))
                            : wire);
                    draft.addLinks(List.of(Link.of(new PinRef(id, "out"), removal.toPinRef())));
                }));
    }

    /** Bindings that need the same graph share it. */
    private static Edit asBlueprint(Site binding, GraphNode removal) {
        Blueprint graph = Blueprint.EMPTY
                .withNodes(List.of(GraphNode.of("find", FINDER), removal.withId("remove")))
                .withLinks(List.of(Link.of(new PinRef("find", "out"), new PinRef("remove", "entity"))))
                .withInputs(Obj.of(Blueprint.ENTRY, new PinRef("find", "in").toJson()));
        return document -> {
            Obj blueprints = document.content().asLevel().blueprints();
            String name = Ids.freeName(
                    "removeOther",
                    other -> blueprints.has(other) && !blueprints.get(other).equals(graph.json()));
            return binding.replace("", new Str(name))
                    .edit()
                    .apply(document.withContent(document.content().withBlueprint(name, graph)));
        };
    }
}

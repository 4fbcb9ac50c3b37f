package dev.tickwire.check.analysis;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Loops;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Works out what each pin may carry, by following values from where they are made along the links. */
final class ValueFlow {

    private final Deque<BuiltPin> changed = new ArrayDeque<>();

    private ValueFlow() {}

    /** @param graphs each before those that it nests */
    static void spread(List<BuiltEntity> entities, List<BuiltGraph> graphs) {
        for (BuiltEntity entity : entities) {
            entity.behaviours().forEach((event, graph) -> give(graph, Blueprint.ENTRY, givenBy(entity.type(), event)));
        }
        graphs.forEach(new ValueFlow()::spread);
    }

    private void spread(BuiltGraph graph) {
        graph.entries.forEach((name, pin) -> add(pin, graph.givenTo(name)));
        Loops.filter(graph.pins, pin -> !pin.isInput && !pin.passes()).forEach(pin -> add(pin, givenBy(pin)));
        while (!changed.isEmpty()) {
            BuiltPin pin = changed.remove();
            if (!pin.isInput) {
                pin.links.forEach(link -> add(link.to(), pin.carries));
            } else if (pin.isTrigger() && pin.node.nestedName == null) {
                Loops.filter(pin.node.outputs.values(), BuiltPin::passes).forEach(output -> add(output, pin.carries));
            }
        }
        for (BuiltPin pin : graph.pins) {
            if (pin.isInput && pin.node.nested != null) {
                give(pin.node.nested, pin.name, pin.carries);
            }
        }
    }

    private void add(BuiltPin pin, PossibleValues more) {
        PossibleValues all = pin.carries.or(more);
        if (!all.equals(pin.carries)) {
            pin.carries = all;
            changed.add(pin);
        }
    }

    private static void give(BuiltGraph graph, String entry, PossibleValues values) {
        graph.given.merge(entry, values, PossibleValues::or);
    }

    private static PossibleValues givenBy(EntityClass type, String eventName) {
        PossibleValues open = PossibleValues.of(ValueType.ANY, PossibleValues.Source.GAME_EVENT);
        EntityClass.Event event = type.event(eventName);
        if (event == null) {
            return type.origin() == Origin.ENGINE ? PossibleValues.NONE : open;
        }
        boolean mayGiveSelf = type.origin() != Origin.ENGINE
                && event.cause() == EntityClass.Cause.NONE
                && (event.type() == ValueType.ANY || event.type() == ValueType.ENTITY);
        return event.givesSelf() ? PossibleValues.OWNER : mayGiveSelf ? open : PossibleValues.of(event.type());
    }

    /** What an output gives that does not pass its trigger's value on. */
    private static PossibleValues givenBy(BuiltPin pin) {
        if (pin.node.type.does(Trait.GIVES_OWNER) || pin.node.says(Trait.GIVES, "self")) {
            return PossibleValues.OWNER;
        }
        Value constant = pin.node.constant(Trait.GIVES);
        if (constant != null) {
            return PossibleValues.of(ValueType.of(Values.decode(constant)));
        }
        ValueType type = pin.output == null ? ValueType.ANY : pin.output.type();
        boolean isBusData = pin.output != null && type == ValueType.ANY && pin.node.busEvent(Naming.Use.HEARS) != null;
        return PossibleValues.of(type, isBusData ? PossibleValues.Source.BUS : PossibleValues.Source.OTHER);
    }
}

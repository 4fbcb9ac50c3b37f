package dev.tickwire.edit.graph;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.function.Predicate;

/**
 * Makes a variable of a pin. A parameter's value becomes the variable's first, and the parameter reads the variable from
 * then on. An output sets the variable, before it fires its other links.
 */
public record Promotion(Graph graph, Port port, Side side) {

    /** Not for a parameter that is linked or worked out in each run, since no first value could stand for that. */
    public boolean isPossible() {
        if (side == Side.OUT) {
            return graph.has(port.item()) && pin().declared() && pin().type() != ValueType.NOTHING;
        }
        Setting setting = graph.parameter(port);
        return setting != null
                && !setting.fixed()
                && graph.links(port, side).isEmpty()
                && !FormulaLine.isFormula(setting, written());
    }

    /** The pin's name, where that says something, made different from those that are taken. */
    public String suggestedName(Predicate<String> taken) {
        boolean telling = side == Side.IN && Character.isLetter(port.pin().charAt(0));
        return Ids.freeName(telling ? port.pin() : "result", taken);
    }

    /** What the variable starts as: the parameter's value or default, else the nothing of the pin's type. */
    public Value initial() {
        Setting setting = side == Side.IN ? graph.parameter(port) : null;
        Value value = setting == null ? Null.NULL : written().isNull() ? setting.fallback() : written();
        if (pin().type() == ValueType.ENTITY && value instanceof Str name) {
            return Values.encode(new EntityRef(name.value()));
        }
        if (pin().type() == ValueType.TEMPLATE && value instanceof Str text) {
            return new Str(text.value().replace("{{", "{").replace("}}", "}"));
        }
        return value.isNull() ? blank() : value;
    }

    private Value blank() {
        return switch (pin().type()) {
            case BOOLEAN -> Bool.FALSE;
            case NUMBER, ANY -> Value.of(0);
            case TEXT, TEMPLATE -> new Str("");
            case VECTOR ->
                new Vec(0, 0, 0)
                        .toJson(Dimensions.isThreeD(graph.document().content().asLevel()));
            case ENTITY -> side == Side.IN ? Obj.of(Formula.KEY, new Str("self")) : Null.NULL;
            case LIST -> Arr.EMPTY;
            case OBJECT -> Obj.EMPTY;
            case NOTHING, COLLISION -> Null.NULL;
        };
    }

    /**
     * Declares the variable in this blueprint, and wires it.
     *
     * @param place where the node that sets it has its trigger; a parameter needs no node
     */
    public Addition to(String name, Point place) {
        Obj named = Obj.of("name", new Str(name));
        Addition wired =
                GraphEdits.addWired(graph, side == Side.IN ? "GetVariable" : "SetVariable", named, place, port, side);
        return wired.then(document -> side == Side.IN ? document : firingFirst(graph.in(document), wired.item()))
                .then(document -> OwnVariables.declare(graph.in(document), name, initial(), port.item())
                        .apply(document));
    }

    private static Document firingFirst(Graph now, Item setter) {
        GraphLink link = now.links(setter, Side.IN).get(0);
        return link.from().isTerminal()
                ? now.document()
                : LinkEdits.reorder(now, link, 0).apply(now.document());
    }

    private Pin pin() {
        return graph.pin(port, side);
    }

    private Value written() {
        return graph.requireNode(port.item().id()).settings().get(port.pin());
    }
}

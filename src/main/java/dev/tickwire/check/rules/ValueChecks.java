package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.check.analysis.PossibleValues;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Values that cannot fit the pin that they reach. */
final class ValueChecks {

    private ValueChecks() {}

    static void check(BuiltGraph graph) {
        graph.links.forEach(link -> arrival(link.to(), link.from().carries(), link.location()));
        graph.entries.forEach((name, pin) -> {
            Location at = graph.name == null
                    ? graph.location
                    : graph.location.at("inputs").at(name);
            arrival(pin, graph.givenTo(name), at);
        });
    }

    private static void arrival(BuiltPin pin, PossibleValues values, Location at) {
        BuiltNode node = pin.node;
        if (pin.input == null) {
            return;
        }
        if (node.type.removesIncoming()) {
            removal(pin, values, at);
        } else if (values.neverFits(pin.input.type())) {
            String cause = "The " + quote(pin.name) + " pin of " + node + " takes " + Mismatch.words(pin.input.type());
            at.report(Code.WRONG_VALUE, cause + ", but gets " + words(values) + ".");
        } else if (pin.input.equals(node.signature.defaultPin())) {
            for (Setting setting : node.signature.settings()) {
                if (setting.incoming() && values.neverFits(setting.type()) && node.isUnset(setting.name())) {
                    String cause = node + " has no " + quote(setting.name()) + ", so it takes the incoming value.";
                    String mismatch = Mismatch.words(setting.type()) + ", but it gets " + words(values);
                    at.report(Code.WRONG_VALUE, cause + " That must be " + mismatch + ".");
                }
            }
        }
    }

    /** The engine's own node takes a real entity, where ours also take what stands for one. */
    private static void removal(BuiltPin pin, PossibleValues values, Location at) {
        String cause = pin.node + " does nothing here: it takes only a real entity, but gets ";
        String standIn = standIn(values);
        if (standIn != null) {
            String finder = pin.node.graph.level.typeThat(Trait.FINDS_ENTITY);
            Fix fix = Insertion.before(
                    pin, "Put a " + finder + " before it", GraphNode.of("find", finder), "removeOther");
            at.report(Code.NOT_AN_ENTITY, cause + standIn + ". " + finder + " turns that into the entity.", fix);
        } else if (!values.types().isEmpty()
                && Collections.disjoint(values.types(), List.of(ValueType.ANY, ValueType.ENTITY))) {
            at.report(Code.NOT_AN_ENTITY, cause + words(values) + ". To remove the owner, use Destroy.");
        }
    }

    private static @Nullable String standIn(PossibleValues values) {
        if (values.types().contains(ValueType.COLLISION)) {
            return "a collision record";
        }
        if (values.sources().contains(PossibleValues.Source.BUS)) {
            return "the data of a bus event, where an entity travels as its name";
        }
        return values.types().contains(ValueType.TEXT) ? "a name" : null;
    }

    private static String words(PossibleValues values) {
        return values.types().stream().sorted().map(Mismatch::words).collect(Collectors.joining(" or "));
    }
}

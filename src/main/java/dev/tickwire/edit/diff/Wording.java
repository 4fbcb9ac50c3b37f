package dev.tickwire.edit.diff;

import dev.tickwire.edit.PlaceNames;
import dev.tickwire.json.Json;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.PinRef;

/** How changes name nodes and their pins. */
sealed interface Wording {

    String node(GraphNode node);

    String pin(String blueprint, PinRef pin);

    /** For a reader of the files. */
    record ById() implements Wording {
        @Override
        public String node(GraphNode node) {
            return node.type() + " " + Json.quote(node.id());
        }

        @Override
        public String pin(String blueprint, PinRef pin) {
            return pin.toString();
        }
    }

    /** For a reader of the canvas. A node that has gone is named as it was. */
    record AsShown(PlaceNames before, PlaceNames after) implements Wording {
        @Override
        public String node(GraphNode node) {
            return after.node(node);
        }

        @Override
        public String pin(String blueprint, PinRef pin) {
            return (after.find(blueprint, pin.node()) != null ? after : before).pin(blueprint, pin);
        }
    }
}

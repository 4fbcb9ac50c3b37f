package dev.tickwire.edit;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.Map;

/** A rough count of the bytes by which an edit makes the history grow: what the new document does not share with the old. */
@SuppressWarnings("ReferenceEquality") // What is shared is the very same object.
final class Footprint {
    private static final int REFERENCE = 4;
    private static final int VALUE = 64;
    private static final int POSITION = 160;

    /** A node or link, with its parts. */
    private static final int ENTRY = 4 * VALUE;

    private Footprint() {}

    static long ofChange(Document before, Document after) {
        long bytes = ofChange(before.content().json(), after.content().json());
        for (String blueprint : after.layout().graphs().keySet()) {
            Map<Item, Point> old = before.layout().graph(blueprint).positions();
            Map<Item, Point> now = after.layout().graph(blueprint).positions();
            if (old != now) {
                bytes += POSITION
                        * now.entrySet().stream()
                                .filter(entry -> entry.getValue() != old.get(entry.getKey()))
                                .count();
            }
        }
        return bytes;
    }

    private static long ofChange(Value before, Value after) {
        if (before == after) {
            return 0;
        }
        Obj members = after.asObj();
        List<Value> items = after.items();
        long bytes = VALUE + (long) REFERENCE * (members.size() + items.size());
        for (int i = 0; i < members.size(); i++) {
            bytes += ofChange(before.get(members.key(i)), members.value(i));
        }
        // Where the length differs the items have shifted, and those that are still there are taken to be shared.
        int added = items.size() - before.items().size();
        for (int i = 0; added == 0 && i < items.size(); i++) {
            bytes += ofChange(before.items().get(i), items.get(i));
        }
        return bytes + (long) ENTRY * Math.max(0, added);
    }
}

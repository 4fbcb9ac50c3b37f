package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Js;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSObject;

/** Functions of the game's, by name. Those of a call are fixed when it starts, and a removal holds at once. */
final class Listeners {
    private static final class Entry {
        final JSObject function;
        final boolean once;
        boolean ended;

        Entry(JSObject function, boolean once) {
            this.function = function;
            this.once = once;
        }
    }

    private final Map<String, List<Entry>> byName = new HashMap<>();

    /** Gives the function that ends this one subscription. */
    Js.Action add(String name, JSObject function, boolean once) {
        Entry entry = new Entry(Arguments.function(function, "a listener"), once);
        byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(entry);
        return () -> end(name, entry);
    }

    /** Ends one function's subscriptions to a name or, without a function, all of them. */
    void remove(String name, JSObject function) {
        for (Entry entry : entries(name)) {
            if (Js.isNothing(function) || Js.same(function, entry.function)) {
                end(name, entry);
            }
        }
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    /** Each listener gets a copy of its own. */
    void tell(String name, Value value, JsValues values) {
        for (Entry entry : entries(name)) {
            if (!entry.ended) {
                if (entry.once) {
                    end(name, entry);
                }
                Js.tell(entry.function, values.write(value));
            }
        }
    }

    private List<Entry> entries(String name) {
        return new ArrayList<>(byName.getOrDefault(name, List.of()));
    }

    private void end(String name, Entry entry) {
        entry.ended = true;
        List<Entry> entries = byName.get(name);
        if (entries != null && entries.remove(entry) && entries.isEmpty()) {
            byName.remove(name);
        }
    }
}

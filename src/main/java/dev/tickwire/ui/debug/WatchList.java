package dev.tickwire.ui.debug;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A window's watched expressions, whose values each moment holds. */
final class WatchList {
    private final ReadOnlyObjectWrapper<List<String>> all = new ReadOnlyObjectWrapper<>(List.of());

    ReadOnlyObjectProperty<List<String>> all() {
        return all.getReadOnlyProperty();
    }

    void add(String expression) {
        setAll(Stream.concat(all.get().stream(), Stream.of(expression)).toList());
    }

    void remove(String expression) {
        setAll(all.get().stream().filter(each -> !each.equals(expression)).toList());
    }

    /** Leaves out blanks and repeats. */
    void setAll(List<String> expressions) {
        List<String> distinct = expressions.stream()
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList();
        if (!distinct.equals(all.get())) {
            all.set(distinct);
        }
    }
}

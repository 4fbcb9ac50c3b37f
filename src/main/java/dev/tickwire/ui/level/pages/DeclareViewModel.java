package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Declarations;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Declarations while the user goes over them. */
final class DeclareViewModel {
    /** One entry, and whether it is to be written. */
    record Draft(ObjectProperty<Declarations.Entry> entry, BooleanProperty wanted) {
        Value get(String... path) {
            return PropertyEdits.get(new Entity(entry.get().json()), List.of(path));
        }

        /** JSON null and empty text remove the value. */
        void set(Value value, String... path) {
            entry.set(entry.get().with(List.of(path), value.isNull() || value.equals(new Str("")) ? null : value));
        }

        /** An event with nothing said about it is still declared. */
        void setOfEvent(String event, String key, Value value) {
            Obj old = get("events", event).asObj();
            set(value.asText("").isEmpty() ? old.without(key) : old.with(key, value), "events", event);
        }
    }

    private final List<Draft> drafts;
    private final boolean threeD;

    DeclareViewModel(List<Declarations.Entry> entries, boolean threeD) {
        this.drafts = entries.stream()
                .map(entry -> new Draft(new SimpleObjectProperty<>(entry), new SimpleBooleanProperty(true)))
                .toList();
        this.threeD = threeD;
    }

    List<Draft> drafts() {
        return drafts;
    }

    /** The one with most to decide. */
    Draft first() {
        return drafts.stream()
                .filter(draft -> !draft.get("events").isNull())
                .findFirst()
                .orElse(drafts.get(0));
    }

    boolean isThreeD() {
        return threeD;
    }

    List<Declarations.Entry> chosen() {
        return drafts.stream()
                .filter(draft -> draft.wanted().get())
                .map(draft -> draft.entry().get())
                .toList();
    }
}

package dev.tickwire.ui.find;

import dev.tickwire.edit.names.Renaming;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What is being looked for, and what is found. The results follow the documents, and are worked out off the UI thread. */
final class FindModel {
    private final Editing editing;
    final StringProperty query = new SimpleStringProperty("");

    /** The name whose uses are listed; null while the list shows what has the query's text. */
    final ObjectProperty<@Nullable FoundName> chosen = new SimpleObjectProperty<>();

    final ObjectProperty<Results> results = new SimpleObjectProperty<>(Results.NONE);
    private final LatestJob finding = new LatestJob("tickwire-find");

    FindModel(Editing editing) {
        this.editing = editing;
        query.subscribe((old, now) -> chosen.set(null));
        editing.onUpdate(this::refresh);
        query.subscribe((old, now) -> refresh());
        chosen.subscribe((old, now) -> refresh());
        editing.onAnyChange(change -> change.intent().moves().forEach(move -> {
            FoundName listed = chosen.get();
            if (move instanceof Renaming renaming
                    && listed != null
                    && renaming.from().equals(listed.name())) {
                showUsesOf(new FoundName(listed.file(), renaming.from().called(renaming.to())));
            }
        }));
        editing.onLoad(() -> query.set(""));
    }

    void showUsesOf(FoundName name) {
        query.set(name.text());
        chosen.set(name);
    }

    private void refresh() {

        String text = query.get();
        FoundName name = chosen.get();
        if (text.isBlank()) {
            finding.forget();
            results.set(Results.NONE);
        } else {
            FileIndex index = FileIndex.of(editing);
            finding.run(() -> Results.of(index, text, name), results::set);
        }
    }
}

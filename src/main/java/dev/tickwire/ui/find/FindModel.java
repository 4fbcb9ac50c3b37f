package dev.tickwire.ui.find;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.LatestJob;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What is being looked for, and what is found. The results follow the document, and are worked out off the UI thread. */
final class FindModel {
    private final Editing editing;
    final StringProperty query = new SimpleStringProperty("");

    /** The name whose uses are listed; null while the list shows what has the query's text. */
    final ObjectProperty<@Nullable Name> chosen = new SimpleObjectProperty<>();

    final ObjectProperty<Results> results = new SimpleObjectProperty<>(Results.NONE);
    private final LatestJob finding = new LatestJob("tickwire-find");

    FindModel(Editing editing) {
        this.editing = editing;
        query.subscribe((old, now) -> chosen.set(null));
        Stream.of(query, chosen, editing.document(), editing.catalog())
                .forEach(source -> source.subscribe((old, now) -> refresh()));
        editing.onChange(change -> change.intent().moves().forEach(move -> {
            if (move instanceof Renaming renaming && renaming.from().equals(chosen.get())) {
                showUsesOf(renaming.from().called(renaming.to()));
            }
        }));
        editing.onLoad(() -> query.set(""));
    }

    void showUsesOf(Name name) {
        query.set(name.text());
        chosen.set(name);
    }

    private void refresh() {
        Document document = editing.document().get();
        Supplier<Uses> uses = editing.usesLater();
        String text = query.get();
        Name name = chosen.get();
        if (text.isBlank()) {
            finding.forget();
            results.set(Results.NONE);
        } else {
            finding.run(() -> Results.of(document, uses.get(), text, name), results::set);
        }
    }
}

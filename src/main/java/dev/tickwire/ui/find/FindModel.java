package dev.tickwire.ui.find;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.concurrent.Service;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** What is being looked for, and what is found. The results follow the document, and are worked out off the UI thread. */
final class FindModel {
    private final Editing editing;
    private final StringProperty query = new SimpleStringProperty("");
    private final ObjectProperty<@Nullable Name> chosen = new SimpleObjectProperty<>();
    private final ObjectProperty<Results> results = new SimpleObjectProperty<>(Results.NONE);
    private final Finder finder = new Finder();

    FindModel(Editing editing, Shell shell) {
        this.editing = editing;
        query.subscribe((old, now) -> {
            chosen.set(null);
            refresh();
        });
        chosen.subscribe((old, now) -> refresh());
        editing.document().subscribe((old, now) -> refresh());
        editing.catalog().subscribe((old, now) -> refresh());
        editing.onLoad(() -> query.set(""));
        finder.setOnSucceeded(event -> results.set(finder.getValue()));
        finder.setOnFailed(event -> shell.notifyError("Finding failed", String.valueOf(finder.getException())));
    }

    StringProperty query() {
        return query;
    }

    /** The name whose uses are listed; null while the list shows what has the query's text. */
    ObjectProperty<@Nullable Name> chosen() {
        return chosen;
    }

    ReadOnlyObjectProperty<Results> results() {
        return results;
    }

    void showUsesOf(Name name) {
        query.set(name.text());
        chosen.set(name);
    }

    private void refresh() {
        if (query.get().isBlank()) {
            finder.cancel();
            results.set(Results.NONE);
        } else {
            finder.restart();
        }
    }

    private final class Finder extends Service<Results> {
        @Override
        protected Task<Results> createTask() {
            Document document = editing.document().get();
            Supplier<Uses> uses = editing.usesLater();
            String text = query.get();
            Name name = chosen.get();
            return new Task<>() {
                @Override
                protected Results call() {
                    return Results.of(document, uses.get(), text, name);
                }
            };
        }
    }
}

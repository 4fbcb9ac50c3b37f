package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.fxml.FXMLLoader;

/**
 * A form whose arrangement and words are in {@code fxml/}. Java gives it only what depends on data, by name: the file
 * uses a control, a text or a button's action as {@code $name}, and a value that changes as <code>${name}</code>.
 */
public final class FormLayout {
    private final FXMLLoader loader;
    private final Form form = new Form();

    /** @param name of a file whose top element is an {@code fx:root} of type {@link Form} */
    public FormLayout(String name) {
        loader = new FXMLLoader(Views.resource("/fxml/" + name + ".fxml"));
        loader.setRoot(form);
    }

    public FormLayout put(String name, Object part) {
        loader.getNamespace().put(name, part);
        return this;
    }

    /** A value that is read again at each {@link Live#refresh}. The file can compare only a {@code long} with a whole number. */
    public FormLayout follow(String name, Supplier<?> read) {
        Live.follow(form, same -> put(name, read.get()));
        return this;
    }

    public FormLayout on(String name, Runnable action) {
        EventHandler<ActionEvent> handler = event -> action.run();
        return put(name, handler);
    }

    public Form load() {
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

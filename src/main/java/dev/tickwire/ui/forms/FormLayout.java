package dev.tickwire.ui.forms;

import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A form whose arrangement and words are in {@code fxml/}. Java gives it only what depends on data, by name: the file
 * uses a control, a text or a button's action as {@code $name}, and a value that changes as <code>${name}</code>.
 */
public final class FormLayout {
    private final String file;
    private final Form form = new Form();
    private final List<ObservableValue<?>> observed = new ArrayList<>();
    private Map<String, Object> parts = new HashMap<>();
    private @Nullable Actions actions;

    /** @param name of a file whose top element is an {@code fx:root} of type {@link Form} */
    public FormLayout(String name) {
        file = name;
    }

    public FormLayout put(String name, Object part) {
        parts.put(name, part);
        return this;
    }

    /** A value that is read again at each {@link Live#refresh}. The file can compare only a {@code long} with a whole number. */
    public FormLayout follow(String name, Supplier<?> read) {
        Live.follow(form, same -> put(name, read.get()));
        return this;
    }

    /** A value that the file sees change as it changes. */
    public FormLayout follow(String name, ObservableValue<?> value) {
        value.subscribe(now -> put(name, now));
        observed.add(value);
        return this;
    }

    /** Connects each button whose {@code fx:id} is the name of an action. */
    public FormLayout buttons(Actions of) {
        actions = of;
        return this;
    }

    public FormLayout on(String name, Runnable action) {
        EventHandler<ActionEvent> handler = event -> action.run();
        return put(name, handler);
    }

    public Form load() {
        return loadInto(form);
    }

    /** Lays out a panel, whose class is the type of the file's {@code fx:root}. */
    public <T extends Node> T loadInto(T root) {

        // A binding listens weakly to what it is made of, and so lasts only as long as something holds it.
        root.getProperties().put(FormLayout.class, observed);
        parts = Views.load(root, file, parts);
        if (actions != null) {
            actions.connectButtons(parts);
        }
        return root;
    }
}

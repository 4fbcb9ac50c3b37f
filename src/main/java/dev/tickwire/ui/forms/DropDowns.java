package dev.tickwire.ui.forms;

import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.SearchableComboBox;

/** Fields that choose from a list. */
public final class DropDowns {
    /** A value, and the words for it. */
    public record Option(Value value, String label) {
        /** The text as a value; empty text is the option to unset. */
        public static Option of(String text, String label) {
            return new Option(text.isEmpty() ? Null.NULL : new Str(text), label);
        }

        @Override
        public String toString() {
            return label;
        }
    }

    private static final int MOST_WITHOUT_SEARCH = 10;

    private DropDowns() {}

    public static List<Option> optionsOf(List<String> texts) {
        return texts.stream().map(text -> Option.of(text, text)).toList();
    }

    /** A drop-down that fills its row. A long one is searched by typing. */
    public static <T> ComboBox<T> of(String name, List<T> items) {
        ComboBox<T> box = items.size() > MOST_WITHOUT_SEARCH ? new SearchableComboBox<>() : new ComboBox<>();
        box.getItems().setAll(items);
        box.setAccessibleText(name);
        box.setMinWidth(0);
        box.setMaxWidth(Double.MAX_VALUE);
        // A closed drop-down has no use for Esc, yet would keep it from the panel or editor around it.
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !box.isShowing()) {
                event.consume();
                box.getParent().fireEvent(event.copyFor(null, null));
            }
        });
        return box;
    }

    /** Sets a value to one of the options, when the list closes. A value that is none of them shows as it is. */
    public static ComboBox<Option> choice(Editable value, List<Option> options) {
        ComboBox<Option> box = of(value.name(), options);
        Supplier<Option> current =
                () -> value.isMixed() ? new Option(Null.NULL, "Mixed") : optionFor(value.get(), options);
        Runnable commit = () -> {
            Option chosen = box.getValue();
            if (!box.isShowing() && !current.get().equals(chosen)) {
                if (chosen != null) {
                    value.set(chosen.value());
                }
                Live.refresh(box);
            }
        };
        Live.follow(box, same -> box.setValue(box.isShowing() ? box.getValue() : current.get()));
        box.valueProperty().addListener((property, old, now) -> commit.run());
        box.showingProperty().addListener((property, old, now) -> commit.run());
        return box;
    }

    private static Option optionFor(Value value, List<Option> options) {
        return options.stream()
                .filter(option -> option.value().equals(value))
                .findFirst()
                .orElse(new Option(value, value.isNull() ? "" : Values.display(value)));
    }

    /** ControlsFX's own opens only by the mouse. */
    public static void openByKeys(CheckComboBox<?> box) {
        box.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.SPACE) {
                event.consume();
                box.show();
            }
        });
    }

    /** A button that drops down a list of words to tick. */
    public static Node ticks(
            String name, List<String> words, Supplier<List<String>> ticked, BiConsumer<String, Boolean> tick) {
        CheckComboBox<String> box = new CheckComboBox<>(FXCollections.observableArrayList(words));
        box.setTitle("");
        box.setAccessibleText(name);
        // Its skin replaces its style classes.
        box.setId("ticks");
        Views.tooltip(box, name);
        openByKeys(box);
        for (String word : words) {
            box.getItemBooleanProperty(word).addListener((property, was, now) -> {
                if (now != ticked.get().contains(word)) {
                    tick.accept(word, now);
                }
            });
        }
        return Live.follow(box, same -> {
            List<String> now = ticked.get();
            words.forEach(word -> box.getItemBooleanProperty(word).set(now.contains(word)));
        });
    }
}

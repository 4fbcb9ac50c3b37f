package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import java.util.function.Supplier;
import javafx.scene.control.Label;

/** A muted remark in a form. It wraps, and takes no room while it is empty. */
public final class Note extends Label {
    public Note() {
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        getStyleClass().addAll("muted", "note");
        textProperty().subscribe(text -> Views.showIf(this, !text.isEmpty()));
    }

    /** A note that is read again at each {@link Live#refresh}. */
    public static Note of(Supplier<String> text) {
        return Live.follow(new Note(), note -> note.setText(text.get()));
    }
}

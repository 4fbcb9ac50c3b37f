package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Shows one form at a time, and keeps the last few to show again, since making and styling controls takes many times
 * longer than filling them in. A form that has had the focus is not kept: it may hold text that belongs to its subject.
 */
public final class FormShelf<F> extends VBox {
    private static final int MOST_KEPT = 12;

    private final Function<F, Node> viewOf;

    /** By what decides their fields, the one shown longest ago first. */
    private final Map<Object, F> kept = new LinkedHashMap<>();

    private @Nullable Object look;
    private @Nullable F shown;
    private boolean touched;

    public FormShelf(Function<F, Node> viewOf) {
        this.viewOf = viewOf;
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(focus -> touched |= Views.hasFocusIn(this));
    }

    /**
     * Puts a form on show, which the caller then turns to its new subject.
     *
     * @param wanted all that decides which fields it has; null for a form that is not to be kept
     */
    public F show(@Nullable Object wanted, Supplier<F> make) {
        if (shown != null && wanted != null && wanted.equals(look) && !touched) {
            return shown;
        }
        F form = wanted == null ? null : kept.remove(wanted);
        clear();
        if (form == null) {
            form = make.get();
            getChildren().add(viewOf.apply(form));
        }
        Views.showIf(viewOf.apply(form), true);
        look = wanted;
        shown = form;
        return form;
    }

    /** Shows none. */
    public void clear() {
        F old = shown;
        shown = null;
        if (old != null && (touched || look == null)) {
            getChildren().remove(viewOf.apply(old));
        } else if (old != null) {
            Views.showIf(viewOf.apply(old), false);
            kept.put(look, old);
        }
        touched = false;
        if (kept.size() > MOST_KEPT) {
            Iterator<F> oldest = kept.values().iterator();
            getChildren().remove(viewOf.apply(oldest.next()));
            oldest.remove();
        }
    }
}

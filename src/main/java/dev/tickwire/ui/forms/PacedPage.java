package dev.tickwire.ui.forms;

import com.google.common.collect.Lists;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.Views;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Refreshes a {@link Live} form. When it turns to a new page, that gets its rows as the {@link FrameBudget} has time for them. Rows
 * that replace others later come at once, as they would otherwise blink.
 */
public final class PacedPage {
    /** Takes the rows that are asked for, while a page whose rows may wait is being refreshed or built. */
    private static @Nullable List<Runnable> asked;

    private final Node form;

    /** The rows in a row come before those after it. */
    private final Deque<Runnable> unbuilt = new ArrayDeque<>();

    private boolean isNew;

    public PacedPage(Node form) {
        this.form = form;
    }

    /** Builds a column's new rows and shows it, or shows it without them and leaves them to the page that it is on. */
    static <K> void build(List<K> keys, Consumer<K> buildRow, Runnable show) {
        for (K key : keys) {
            if (asked == null) {
                buildRow.accept(key);
            } else {
                asked.add(() -> {
                    buildRow.accept(key);
                    show.run();
                });
            }
        }
        show.run();
    }

    /** Says that the next refresh brings a new page. */
    public void turn() {
        isNew = true;
    }

    /** Builds nothing more until the next refresh. Call it as soon as what the form shows has changed, as a row could be of a thing that is gone. */
    public void hold() {
        unbuilt.clear();
    }

    /** A page that takes over the focus comes at once, so that typing goes on in it. */
    public void refresh() {
        if (isNew && !Views.hasFocusIn(form)) {
            hold();
            FrameBudget.begin();
            collectRows(() -> Live.refresh(form));
            isNew = !unbuilt.isEmpty();
            buildSome();
        } else {
            refreshWhole();
        }
    }

    public void refreshWhole() {
        hold();
        isNew = false;
        Live.refresh(form);
    }

    private void buildSome() {
        while (!unbuilt.isEmpty()) {
            collectRows(unbuilt.remove());
            form.applyCss();
            isNew = !unbuilt.isEmpty();
            if (isNew && FrameBudget.isSpent()) {
                FrameBudget.later(this::buildSome);
                return;
            }
        }
    }

    private void collectRows(Runnable work) {
        List<Runnable> rows = new ArrayList<>();
        asked = rows;
        try {
            work.run();
        } finally {
            asked = null;
        }
        Lists.reverse(rows).forEach(unbuilt::push);
    }
}

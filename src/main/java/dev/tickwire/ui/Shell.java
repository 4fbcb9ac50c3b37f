package dev.tickwire.ui;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.files.ErrorLog;
import dev.tickwire.files.FileProblem;
import dev.tickwire.model.FormatException;
import dev.tickwire.runtime.plan.LoadRefused;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The window around the panels: its menus and keys, its status bar with notices and tasks, and the owner of dialogs. It
 * knows no document, and belongs to the UI thread.
 */
public final class Shell {
    /**
     * Something to tell the user in the status bar.
     *
     * @param detail what a dialog says under that text; null for no dialog
     */
    public record Notice(
            String text, boolean alert, @Nullable String detail) {}

    private final Actions actions = new Actions();
    private final Tasks tasks = new Tasks(this::notifyFailure);
    private final Assembly assembly = new Assembly();
    private final List<Consumer<Notice>> noticeListeners = new ArrayList<>();
    private final List<Runnable> closeListeners = new ArrayList<>();
    private final ObjectProperty<Theme> theme;
    private final @Nullable Window window;

    Shell(ObjectProperty<Theme> theme, @Nullable Window window) {
        this.theme = theme;
        this.window = window;
    }

    public Actions actions() {
        return actions;
    }

    public Tasks tasks() {
        return tasks;
    }

    public Assembly assembly() {
        return assembly;
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** The owner for dialogs and file choosers. */
    public @Nullable Window window() {
        return window;
    }

    public void notifyStatus(String text) {
        post(new Notice(text, false, null));
    }

    /** A status message that stands out, such as why something cannot be done. */
    public void notifyWarning(String text) {
        post(new Notice(text, true, null));
    }

    /** Shows a dialog, without waiting for the user. */
    public void notifyError(String title, String detail) {
        post(new Notice(title, true, detail));
    }

    /** Tells why the work of this title came to nothing. What no user could have caused also goes to the error log. */
    void notifyFailure(String title, Throwable failure) {
        if (failure instanceof EditRefused) {
            notifyWarning(String.valueOf(failure.getMessage()));
        } else if (failure instanceof FileProblem
                || failure instanceof FormatException
                || failure instanceof LoadRefused
                || failure instanceof IOException) {
            notifyError(title + " failed", String.valueOf(failure.getMessage()));
        } else {
            notifyError(title + " failed", ErrorLog.record(failure));
        }
    }

    private void post(Notice notice) {
        noticeListeners.forEach(listener -> listener.accept(notice));
    }

    public void onNotice(Consumer<Notice> listener) {
        noticeListeners.add(listener);
    }

    /** Runs when the window has closed: the place to stop timers and threads. */
    public void onClose(Runnable listener) {
        closeListeners.add(listener);
    }

    /** Cancels what is running, as the window has closed. */
    public void close() {
        List.copyOf(tasks.running()).forEach(task -> task.cancel());
        assembly.abandon();
        closeListeners.forEach(Runnable::run);
    }
}

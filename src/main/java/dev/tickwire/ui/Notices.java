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

/** Passes what the user is to be told on to those who show it. */
final class Notices {
    private final List<Consumer<Notice>> listeners = new ArrayList<>();

    void listen(Consumer<Notice> listener) {
        listeners.add(listener);
    }

    void status(String text) {
        post(new Notice(Notice.Kind.INFO, text, ""));
    }

    void warning(String text) {
        post(new Notice(Notice.Kind.WARNING, text, ""));
    }

    void error(String title, String detail) {
        post(new Notice(Notice.Kind.ERROR, title, detail));
    }

    /** Tells why the work of this title came to nothing. What no user could have caused also goes to the error log. */
    void failure(String title, Throwable failure) {
        if (failure instanceof EditRefused) {
            warning(String.valueOf(failure.getMessage()));
        } else if (failure instanceof FileProblem
                || failure instanceof FormatException
                || failure instanceof LoadRefused
                || failure instanceof IOException) {
            error(title + " failed", String.valueOf(failure.getMessage()));
        } else {
            error(title + " failed", ErrorLog.record(failure));
        }
    }

    private void post(Notice notice) {
        listeners.forEach(listener -> listener.accept(notice));
    }
}

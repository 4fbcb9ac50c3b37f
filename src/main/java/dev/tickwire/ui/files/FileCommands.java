package dev.tickwire.ui.files;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.Windows;
import dev.tickwire.ui.debug.Debugger;
import java.nio.file.Path;

/** Handles the File actions. */
public final class FileCommands {
    public FileCommands(Session session, Debugger debugger, Windows windows) {}
    /** Opens a file in a vacant window, or brings forward the window that has it. */
    public void open(Path file) {}
    /** Asks about unsaved changes; false if the window must stay open. */
    public boolean mayClose() {
        return true;
    }
    /** Offers the work that a crash left behind. */
    public void offerRecovery() {}
}

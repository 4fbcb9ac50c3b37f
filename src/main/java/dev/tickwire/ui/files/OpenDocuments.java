package dev.tickwire.ui.files;

import java.util.List;

/** The file commands of all windows, as a file is open in one window at most. */
public interface OpenDocuments {
    List<FileCommands> all();

    /** Those of a window that has no document yet, which is opened if there is none. */
    FileCommands vacant();
}

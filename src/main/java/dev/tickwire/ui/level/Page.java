package dev.tickwire.ui.level;

import java.util.List;

/** A form that follows what it edits without being built again, so that the focus stays where it is. */
interface Page {
    /** All that decides which fields there are and what they edit. The form is built again when this changes. */
    List<Object> structure();

    void build(Fields fields);
}

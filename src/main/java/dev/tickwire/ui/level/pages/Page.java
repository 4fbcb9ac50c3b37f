package dev.tickwire.ui.level.pages;

import java.util.List;

/** A form that follows what it edits without being built again, so that the focus stays where it is. */
interface Page {
    /** All that decides which fields there are. The form is built again when this changes. */
    List<Object> structure();

    /** What it is about, where that is not part of its structure. */
    default Object subject() {
        return "";
    }

    /** Makes the form that this has built serve the subject of another page, whose structure is the same. */
    default void turnTo(Page other) {}

    void build(Fields fields);
}

package dev.tickwire.ui.forms;

/**
 * A way to go on typing: {@code insert} replaces the text at {@code [start, end)}.
 *
 * @param note what it is, shown beside the label
 */
public record Suggestion(String label, String note, String insert, int start, int end) {
    public String appliedTo(String text) {
        return text.substring(0, start) + insert + text.substring(end);
    }
}

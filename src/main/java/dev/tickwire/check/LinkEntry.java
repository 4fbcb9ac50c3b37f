package dev.tickwire.check;

/** What one entry of {@code links} says by itself. Versions of a graph share it for as long as they share the entry. */
final class LinkEntry {
    /** The slots that the ids of its two nodes have in the {@link Reading}. */
    final int fromSlot;

    final int toSlot;
    final String fromPin;
    final String toPin;

    /** Whether its form was checked and found right. */
    boolean isWellFormed;

    LinkEntry(int fromSlot, String fromPin, int toSlot, String toPin) {
        this.fromSlot = fromSlot;
        this.fromPin = fromPin;
        this.toSlot = toSlot;
        this.toPin = toPin;
    }
}

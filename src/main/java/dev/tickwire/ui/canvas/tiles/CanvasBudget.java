package dev.tickwire.ui.canvas.tiles;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Limits the graphics memory that the canvases of all windows hold together. JavaFX allows itself 512 MB of textures, and
 * frees those of windows and images when it runs short, but never a canvas's. So the canvases that were painted longest ago
 * give theirs up.
 */
final class CanvasBudget {
    /** Two windows' worth at 4K. The rest of JavaFX's memory is for the windows themselves. */
    static final CanvasBudget SHARED = new CanvasBudget(192L << 20);

    private record Holding(long bytes, long turn) {}

    private final long mostBytes;
    /** Weak, so that a closed window is not kept. */
    private final Map<SharpCanvas, Holding> holdings = new WeakHashMap<>();

    private long turns;

    CanvasBudget(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Notes that a canvas is being painted, and makes room for it among the others. A canvas's texture never shrinks. */
    void charge(SharpCanvas canvas, long bytes) {
        Holding before = holdings.remove(canvas);
        long held = before == null ? 0 : before.bytes;
        if (bytes > held) {
            makeRoom(bytes);
        }
        holdings.put(canvas, new Holding(Math.max(held, bytes), turns++));
    }

    private void makeRoom(long bytes) {
        long excess = holdings.values().stream().mapToLong(Holding::bytes).sum() + bytes - mostBytes;
        if (excess <= 0) {
            return;
        }
        List<Map.Entry<SharpCanvas, Holding>> oldestFirst = Map.copyOf(holdings).entrySet().stream()
                .sorted(Comparator.comparingLong(each -> each.getValue().turn))
                .toList();
        for (int i = 0; i < oldestFirst.size() && excess > 0; i++) {
            SharpCanvas oldest = oldestFirst.get(i).getKey();
            excess -= oldestFirst.get(i).getValue().bytes;
            holdings.remove(oldest);
            oldest.giveUpTexture();
        }
    }
}

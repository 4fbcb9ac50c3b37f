package dev.tickwire.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the editor knows of the game at one time.
 *
 * @param origin that of the game's page, empty if it has none; null while no game is connected
 * @param held whether the editor or a breakpoint holds its world
 * @param feeds in the order in which it loaded them
 * @param fault why the last game was dismissed; otherwise empty
 */
public record GameState(@Nullable String origin, boolean held, List<Feed> feeds, String fault) {
    public static final GameState NONE = new GameState(null, false, List.of(), "");

    public boolean isConnected() {
        return origin != null;
    }
}

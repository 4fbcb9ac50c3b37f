package dev.tickwire.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * Describes a part of the window. Its tab or title, its menu item, its shortcut and its place all come from this. The
 * constants are for {@link Navigation#show}; a panel that no other brings into view keeps its own beside its code.
 *
 * @param side where it is docked; null for the centre
 * @param share its usual part of the height at the left or right, relative to its neighbours'
 */
public record Panel(
        @Override String label,
        @Override Feather icon,
        @Nullable Side side,
        double share,
        @Override List<KeyCombination> keys)
        implements MenuCommand {
    public static final Panel GRAPH = of("Graph", Feather.SHARE_2, null, 0, "Shortcut+1");
    public static final Panel LEVEL = of("Level", Feather.LAYERS, Side.LEFT, 0.62, "Shortcut+2");
    public static final Panel NODES = of("Nodes", Feather.GRID, Side.LEFT, 0.38, "Shortcut+3");
    public static final Panel DETAILS = of("Details", Feather.SLIDERS, Side.RIGHT, 0.48, "Shortcut+4");
    public static final Panel SCENE = of("Scene", Feather.BOX, Side.RIGHT, 0.22, "Shortcut+5");
    public static final Panel WATCH = of("Watch", Feather.EYE, Side.RIGHT, 0.3);
    public static final Panel BUS = tab("Event bus", Feather.RADIO, "Shortcut+6");
    public static final Panel PROBLEMS = tab("Problems", Feather.ALERT_TRIANGLE, "Shortcut+7");
    public static final Panel LOG = tab("Log", Feather.TERMINAL, "Shortcut+8");
    public static final Panel TESTS = tab("Tests", Feather.CHECK_CIRCLE, "Shortcut+9");
    public static final Panel EXPLORE = tab("Explore", Feather.COMPASS);
    public static final Panel FIND = tab("Find", Feather.SEARCH);
    public static final Panel CHANGES = tab("Changes", Feather.GIT_COMMIT);
    public static final Panel CONFLICTS = tab("Conflicts", Feather.GIT_MERGE);

    public static Panel of(String label, Feather icon, @Nullable Side side, double share, String... keys) {
        return new Panel(
                label,
                icon,
                side,
                share,
                Stream.of(keys).map(KeyCombination::valueOf).toList());
    }

    /** A tab under the canvas. */
    public static Panel tab(String label, Feather icon, String... keys) {
        return of(label, icon, Side.BOTTOM, 0, keys);
    }

    @Override
    public Action.Group group() {
        return Action.Group.PANELS;
    }
}

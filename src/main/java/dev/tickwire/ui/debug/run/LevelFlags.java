package dev.tickwire.ui.debug.run;

import com.google.common.collect.Lists;
import dev.tickwire.sim.timeline.replay.Overview;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.control.Label;

/** A line on the timeline wherever the run goes to another level, with that level's name where there is room. */
final class LevelFlags extends Group {
    private static final double NEAREST = 4;
    private static final double NARROWEST_WITH_A_NAME = 24;

    LevelFlags() {
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
    }

    /** Words for a tick that ends in another level; empty for any other. */
    static String describe(Overview run, int tick) {
        return run.arrivals().stream()
                .filter(each -> each.tick() == tick)
                .map(each -> ", goes to level " + each.level())
                .collect(Collectors.joining());
    }

    void show(List<Overview.Arrival> arrivals, TickScale scale, double width, double height) {
        int shown = 0;
        double right = width;
        for (Overview.Arrival arrival : Lists.reverse(arrivals)) {
            double left = width * scale.fractionOf(arrival.tick());
            if (arrival.tick() >= scale.first() && right - left >= NEAREST) {
                Label flag = flag(shown++);
                flag.setText(right - left < NARROWEST_WITH_A_NAME ? "" : arrival.level());
                flag.resizeRelocate(Math.rint(left), 0, right - left, height);
                right = left;
            }
        }
        getChildren().remove(shown, getChildren().size());
    }

    private Label flag(int index) {
        if (index == getChildren().size()) {
            Label added = new Label();
            added.getStyleClass().add("level-flag");
            getChildren().add(added);
            added.applyCss();
        }
        return (Label) getChildren().get(index);
    }
}

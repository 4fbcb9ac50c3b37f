package dev.tickwire.ui.debug.run;

import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** One kind of the timeline's bars. Each is a shape on whole pixels, so that a frame of play draws only the one that grew. */
final class TimelineBars extends Group {
    private static final double NARROWEST = 2;

    TimelineBars() {
        setManaged(false);
    }

    void show(List<TickScale.Bar> bars, double width, double bottom, ToDoubleFunction<TickScale.Bar> heights) {
        double pitch = width / bars.size();
        int shown = 0;
        for (int i = 0; i < bars.size(); i++) {
            double height = Math.ceil(heights.applyAsDouble(bars.get(i)));
            if (height > 0) {
                Rectangle shape = shape(shown++);
                double left = Math.rint(i * pitch);
                shape.setX(left);
                shape.setY(bottom - height);
                shape.setWidth(Math.max(NARROWEST, Math.rint((i + 1) * pitch) - left - 1));
                shape.setHeight(height);
            }
        }
        getChildren().remove(shown, getChildren().size());
    }

    private Rectangle shape(int index) {
        if (index == getChildren().size()) {
            getChildren().add(new Rectangle());
        }
        return (Rectangle) getChildren().get(index);
    }
}

package dev.tickwire.ui.debug.run;

import com.google.common.collect.Maps;
import dev.tickwire.model.Phrases;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.TickSummary;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The run's ticks as bars. A click or drag goes to a tick, the wheel zooms, and the arrow keys step. */
final class TimelineView extends Pane {
    private static final double BAR_WIDTH = 3;
    private static final double MARK = 4;
    private static final double BANDS = 14;
    private static final double SNAP_PIXELS = 3;

    private final Debugger debugger;
    private final Label caption = new Label();
    private final StateBands bands;
    private final Map<String, TimelineBars> layers =
            Maps.toMap(List.of("firings", "events", "errors", "inputs", "breakpoints"), kind -> new TimelineBars());
    private final LevelFlags levels = new LevelFlags();

    /** Null while the whole run is in view. */
    private @Nullable TickScale zoom;

    private double wheel;

    @FXML
    private Region past;

    @FXML
    private Region future;

    @FXML
    private Region cursor;

    TimelineView(Debugger debugger, Navigation navigation) {
        this.debugger = debugger;
        bands = new StateBands(navigation);
        navigation.selection().subscribe(selection -> requestLayout());
        FormLayout layout = new FormLayout("timeline");
        layers.forEach(layout::put);
        layout.put("caption", caption).put("bands", bands).put("levels", levels).loadInto(this);
        Tooltip tip = new Tooltip();
        Tooltip.install(this, tip);

        debugger.moment().subscribe(moment -> {
            zoom = zoom == null || !moment.hasStarted()
                    ? null
                    : zoom.showing(moment.position().tick());
            requestLayout();
        });
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
        setOnMouseMoved(event -> tip.setText(describe(tickUnder(event))));
        setOnMouseEntered(getOnMouseMoved());
        setOnScroll(this::zoom);
        setOnKeyPressed(this::press);
    }

    private Overview run() {
        return debugger.moment().get().overview();
    }

    private TickScale scale() {
        return zoom != null ? zoom : whole();
    }

    private TickScale whole() {
        Footage footage = debugger.footage().get();
        return footage == null || footage.grows()
                ? TickScale.whole(run().horizon())
                : TickScale.exactly(footage.take().size());
    }

    private int tickUnder(MouseEvent event) {
        return TickScale.snap(
                run(), scale().tickAt(event.getX() / getWidth()), (int) (SNAP_PIXELS * scale().count() / getWidth()));
    }

    private String describe(int tick) {
        if (tick < 0) {
            return "The timeline fills as the level runs.";
        }
        TickSummary summary = run().ticks().get(tick);
        String length = run().clock().isEmpty() || tick == 0
                ? ""
                : String.format(
                        Locale.ROOT, "%.1f ms, ", 1000 * (run().secondsUpTo(tick) - run().secondsUpTo(tick - 1)));
        return "Tick " + tick + ": " + length + Phrases.count(summary.firings(), "firing") + ", "
                + Phrases.count(summary.events(), "event")
                + (summary.errors() > 0 ? ", " + Phrases.count(summary.errors(), "error") : "")
                + (summary.hasInput() ? ", input" : "") + (run().hits().get(tick) ? ", breakpoint" : "")
                + LevelFlags.describe(run(), tick)
                + debugger.labelled(bands.describe(debugger.moment().get(), tick))
                + "\nDrag to scrub, scroll to zoom.";
    }

    private void scrub(MouseEvent event) {
        requestFocus();
        debugger.goTo(RunPosition.endOf(tickUnder(event)));
    }

    private void zoom(ScrollEvent event) {
        wheel += event.getDeltaY();
        TickScale zoomed = scale().zoomed(Math.pow(0.99, wheel), event.getX() / getWidth(), whole());
        wheel = zoomed.equals(scale()) && Math.abs(wheel) < 40 ? wheel : 0;
        zoom = zoomed.equals(whole()) ? null : zoomed;
        requestLayout();
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT, RIGHT -> debugger.step(Stride.TICK, event.getCode() == KeyCode.RIGHT);
            case HOME -> debugger.goTo(RunPosition.endOf(Math.min(0, run().horizon())));
            case END ->
                debugger.goTo(RunPosition.endOf(debugger.take()
                        .map(take -> take.size() - 1)
                        .orElse(run().horizon())
                        .getValue()));
            default -> {
                return;
            }
        }
        event.consume();
    }

    @Override
    protected void layoutChildren() {
        TickScale scale = scale();
        double width = getWidth();
        double height = getHeight();
        int tick = debugger.moment().get().position().tick();
        caption.setText(run().horizon() < 0 ? "Timeline" : String.valueOf(scale.first() + scale.count()));
        caption.setAlignment(run().horizon() < 0 ? Pos.CENTER : Pos.TOP_RIGHT);
        caption.resizeRelocate(0, 0, width, height);
        double now = width * scale.fractionOf(tick + 1);
        past.resizeRelocate(0, 0, now, height);
        future.resizeRelocate(now, 0, width * scale.fractionOf(run().horizon() + 1) - now, height);
        cursor.resizeRelocate(Math.round(width * scale.fractionOf(tick + 0.5)) - 0.5, -2, 1, height + 4);
        cursor.setVisible(tick >= scale.first() && tick < scale.first() + scale.count());
        bands.show(debugger.moment().get(), scale, width, BANDS);
        double taken = Math.max(
                cursor.isVisible() ? cursor.getLayoutX() : 0,
                bands.getChildren().isEmpty() ? 0 : width * scale.fractionOf(run().horizon() + 1));
        caption.setVisible(taken < width - caption.prefWidth(height));
        levels.show(run().arrivals(), scale, width, height);
        List<TickScale.Bar> bars = scale.bars(run(), (int) (width / BAR_WIDTH));
        double room = height - MARK - (bands.getChildren().isEmpty() ? MARK + 2 : BANDS);
        double tallest = Math.log1p(bars.stream()
                .mapToInt(bar -> Math.max(bar.firings(), bar.events()))
                .max()
                .orElse(0));
        double floor = height - MARK;
        draw("firings", bars, floor, bar -> bar.firings() == 0 ? 0 : room * Math.log1p(bar.firings()) / tallest);
        draw(
                "events",
                bars,
                floor,
                bar -> bar.events() == 0
                        ? 0
                        : Math.max(MARK, room * Math.log1p(Math.max(bar.firings(), bar.events())) / tallest));
        draw("errors", bars, floor, bar -> bar.error() ? room : 0);
        draw("inputs", bars, height, bar -> bar.input() ? MARK - 1 : 0);
        draw("breakpoints", bars, MARK + 1, bar -> bar.breakpoint() ? MARK : 0);
    }

    private void draw(String layer, List<TickScale.Bar> bars, double bottom, ToDoubleFunction<TickScale.Bar> heights) {
        Objects.requireNonNull(layers.get(layer)).show(bars, getWidth(), bottom, heights);
    }
}

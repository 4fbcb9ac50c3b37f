package dev.tickwire.ui.debug.run;

import com.google.common.collect.Streams;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.RunState.Machine;
import dev.tickwire.sim.timeline.replay.StateHistory.Span;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.control.Label;

/** The timeline's ground: a lane for each States node in view, with a stretch of colour for each state that it was in. */
final class StateBands extends Group {
    private static final int MOST_LANES = 2;
    private static final int COLOURS = 6;

    /** In pixels. Changes that come faster than this share a stretch. */
    private static final double NARROWEST = 2;

    private static final double NARROWEST_WITH_A_NAME = 24;

    StateBands() {
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
    }

    /** Those of the behaviour on the canvas, or if it has none, the first of the run. */
    private static List<Machine> inView(Moment moment) {
        List<Machine> all = moment.state().machines();
        List<Machine> near = all.stream()
                .filter(each -> each.site().instance().sharesBehaviourWith(moment.instance()))
                .limit(MOST_LANES)
                .toList();
        return near.isEmpty() ? all.stream().limit(1).toList() : near;
    }

    private static List<Span> spansOf(Machine machine, Moment moment) {
        return moment.overview().states().getOrDefault(machine.site(), List.of());
    }

    /** A line for each lane, about the end of a tick. */
    static String describe(Moment moment, int tick) {
        return inView(moment).stream()
                .flatMap(machine ->
                        Streams.findLast(spansOf(machine, moment).stream().takeWhile(span -> span.firstTick() <= tick))
                                .filter(span -> !span.state().isEmpty())
                                .map(span -> "\n" + machine.site().entity() + " is in the state " + span.state())
                                .stream())
                .collect(Collectors.joining());
    }

    void show(Moment moment, TickScale scale, double width, double height) {
        List<Machine> machines = inView(moment);
        int end = moment.overview().horizon() + 1;
        int shown = 0;
        for (int lane = 0; lane < machines.size(); lane++) {
            List<Span> spans = spansOf(machines.get(lane), moment);
            double left =
                    spans.isEmpty() ? 0 : width * scale.fractionOf(spans.get(0).firstTick());
            for (int i = 0; i < spans.size(); i++) {
                boolean last = i + 1 == spans.size();
                double right = width
                        * scale.fractionOf(
                                last ? end : Math.min(end, spans.get(i + 1).firstTick()));
                if (right - left >= NARROWEST || (last && right > left)) {
                    Label band = band(shown++, spans.get(i).state(), machines.get(lane));
                    band.setText(
                            right - left < NARROWEST_WITH_A_NAME
                                    ? ""
                                    : spans.get(i).state());
                    band.resizeRelocate(left, lane * height / machines.size(), right - left, height / machines.size());
                    left = right;
                }
            }
        }
        getChildren().remove(shown, getChildren().size());
    }

    /** The labels are used again, as this runs in every frame of a play. */
    private Label band(int index, String state, Machine machine) {
        if (index == getChildren().size()) {
            getChildren().add(new Label());
        }
        Label band = (Label) getChildren().get(index);
        List<String> styles =
                List.of("label", "state-band", "state-band-" + machine.states().indexOf(state) % COLOURS);
        if (!band.getStyleClass().equals(styles)) {
            band.getStyleClass().setAll(styles);
            band.applyCss();
        }
        return band;
    }
}

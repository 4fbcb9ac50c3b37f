package dev.tickwire.ui.debug.run;

import com.google.common.collect.Streams;
import dev.tickwire.edit.Item;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.RunState.Machine;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.StateHistory.Span;
import dev.tickwire.ui.Navigation;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.control.Label;

/** The timeline's ground: a stretch of colour for each state that one States node was in. */
final class StateBands extends Group {

    private static final int COLOURS = 6;

    /** In pixels. Changes that come faster than this share a stretch. */
    private static final double NARROWEST = 2;

    private static final double NARROWEST_WITH_A_NAME = 24;

    private final Navigation navigation;

    StateBands(Navigation navigation) {
        this.navigation = navigation;
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
    }

    /** The selected one; or else the first of the behaviour on the canvas; or else the first of the run. */
    private Optional<Machine> inView(Moment moment) {
        List<Machine> all = moment.state().machines();
        List<Machine> near = all.stream()
                .filter(each -> each.site().instance().sharesBehaviourWith(moment.instance()))
                .toList();
        return Streams.concat(near.stream().filter(this::isSelected), near.stream(), all.stream())
                .findFirst();
    }

    private boolean isSelected(Machine machine) {
        NodeSite site = machine.site();
        return navigation
                .selection()
                .get()
                .itemsOf(String.valueOf(site.instance().blueprint()))
                .contains(Item.node(site.node()));
    }

    private static List<Span> spansOf(Machine machine, Moment moment) {
        return moment.overview().states().getOrDefault(machine.site(), List.of());
    }

    /** A further line about the end of a tick, or nothing. */
    String describe(Moment moment, int tick) {
        return inView(moment)
                .flatMap(machine -> Streams.findLast(
                                spansOf(machine, moment).stream().takeWhile(span -> span.firstTick() <= tick))
                        .filter(span -> !span.state().isEmpty())
                        .map(span -> "\n" + machine.site().entity() + " is in the state " + span.state()))
                .orElse("");
    }

    void show(Moment moment, TickScale scale, double width, double height) {
        Machine machine = inView(moment).orElse(null);
        List<Span> spans = machine == null ? List.of() : spansOf(machine, moment);
        int end = moment.overview().horizon() + 1;
        int shown = 0;
        double left =
                spans.isEmpty() ? 0 : width * scale.fractionOf(spans.get(0).firstTick());
        for (int i = 0; machine != null && i < spans.size(); i++) {
            boolean last = i + 1 == spans.size();
            double right = width
                    * scale.fractionOf(
                            last ? end : Math.min(end, spans.get(i + 1).firstTick()));
            if (right - left >= NARROWEST || (last && right > left)) {
                Label band = band(shown++, spans.get(i).state(), machine);
                band.setText(
                        right - left < NARROWEST_WITH_A_NAME ? "" : spans.get(i).state());
                band.resizeRelocate(left, 0, right - left, height);
                left = right;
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

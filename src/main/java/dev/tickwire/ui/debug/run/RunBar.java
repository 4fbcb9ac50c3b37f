package dev.tickwire.ui.debug.run;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.TickOutline;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import java.util.Locale;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Play, step and scrub. */
public final class RunBar extends HBox {

    private static final List<Double> SPEEDS =
            List.of(0.02, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, Double.POSITIVE_INFINITY);

    private static final String REAL_PHYSICS =
            "Nothing is simulated in a recording: things are where the game had them.";

    /** The tick that a replay has come to, if it lasts from one look to the next; otherwise 0. Pause ends it. */
    private final IntegerProperty replaying = new SimpleIntegerProperty();

    private boolean wasWorking;

    public RunBar(Session session, Debugger debugger) {
        Actions actions = session.shell().actions();
        ChoiceBox<String> speed = new ChoiceBox<>();
        SPEEDS.forEach(factor -> speed.getItems().add(factor.isInfinite() ? "Max" : Words.of(Value.of(factor)) + "×"));
        speed.getSelectionModel().select(SPEEDS.indexOf(1.0));
        speed.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> debugger.player().setSpeed(SPEEDS.get(index.intValue())));
        Views.tooltip(speed, "Speed of play");
        ToggleButton physics = new ToggleButton();
        debugger.physics().subscribe(physics::setSelected);
        physics.setOnAction(event -> {
            if (debugger.footage().get() == null) {
                debugger.setPhysics(physics.isSelected());
            } else {
                physics.setSelected(false);
                session.shell().notifyWarning(REAL_PHYSICS);
            }
        });
        debugger.footage().subscribe(take -> {
            speed.setDisable(take != null && take.grows());
            Views.setState(physics, "inert", take != null);
            Views.tooltip(
                    physics,
                    take != null
                            ? REAL_PHYSICS
                            : "Physics. Off, bodies keep their velocities and the Player is carried");
        });

        BooleanBinding busy = debugger.playing().or(replaying.greaterThan(0));

        ObservableValue<Report> report = debugger.report();
        new FormLayout("run-bar")
                .buttons(actions)
                .follow("playText", busy.map(now -> now ? "Pause" : "Play"))
                .follow("playIcon", busy.map(now -> new FontIcon(now ? Feather.PAUSE : Feather.PLAY)))
                .put("speed", speed)
                .put("physics", physics)
                .put("timeline", new TimelineView(debugger, session.navigation()))
                .follow("readout", Bindings.createStringBinding(() -> readout(report.getValue()), report, replaying))
                .loadInto(this);
        report.subscribe(now -> Views.setState(this, "stopped", !(now.refusal() + now.breakReason()).isEmpty()));

        Timeline progress = new Timeline(new KeyFrame(Duration.millis(200), event -> {
            int tick = Math.max(0, debugger.player().tickInWork());
            replaying.set(wasWorking ? tick : 0);
            wasWorking = tick > 0;
        }));
        progress.setCycleCount(Animation.INDEFINITE);
        progress.play();
        session.shell().onClose(progress::stop);
    }

    /** The position on show, in words. */
    private String readout(Report report) {
        RunPosition position = report.moment().position();
        TickOutline outline = report.moment().outline();
        if (replaying.get() > 0) {
            return "replaying tick " + replaying.get() + "…";
        }
        if (!report.moment().hasStarted()) {
            return report.refusal().isEmpty() ? "not started" : "cannot load";
        }
        String tick = "tick " + position.tick() + " · ";
        if (position.isEnd()) {
            return tick
                    + (report.hasEnded()
                            ? "ended"
                            : String.format(
                                    Locale.ROOT,
                                    "%.2f s",
                                    report.moment().overview().secondsUpTo(position.tick())));
        }
        int round = outline.happenings().stream()
                .filter(each -> each.round() > 0 && each.position().compareTo(position) <= 0)
                .mapToInt(Happening::round)
                .reduce(0, (earlier, later) -> later);
        String of = "round " + round + " of " + outline.rounds();
        return tick + (round == 0 ? "mid-tick" : round > Bus.ROUNDS ? "dropping" : of);
    }
}

package dev.tickwire.ui.debug;

import dev.tickwire.model.Value;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Play, step and scrub. */
public final class RunBar extends HBox {
    private static final List<Double> SPEEDS =
            List.of(0.02, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, Double.POSITIVE_INFINITY);

    private final Debugger debugger;
    private final Button play;
    private boolean wasWorking;

    @FXML
    private HBox transport;

    @FXML
    private ChoiceBox<String> speed;

    @FXML
    private HBox strides;

    @FXML
    private Label readout;

    @FXML
    private StackPane timeline;

    public RunBar(Session session, Debugger debugger) {
        this.debugger = debugger;
        Actions actions = session.shell().actions();
        new RunCommands(session, debugger).register();
        play = actions.button(Action.PLAY_PAUSE);
        Views.load(this, "run-bar");
        play.getStyleClass().setAll("button", "accent", "play-button");
        transport.getChildren().addAll(play, actions.button(Action.RESET));
        strides.getChildren()
                .addAll(
                        stride(actions, "Node", Action.BACK_NODE, Action.STEP_NODE),
                        stride(actions, "Event", Action.BACK_EVENT, Action.STEP_EVENT),
                        stride(actions, "Round", Action.BACK_ROUND, Action.STEP_ROUND),
                        stride(actions, "Tick", Action.BACK_TICK, Action.STEP_TICK),
                        new HBox(actions.button(Action.PREVIOUS_BREAKPOINT), actions.button(Action.NEXT_BREAKPOINT)));
        timeline.getChildren().add(new TimelineView(debugger));

        Views.tooltip(speed, "Speed of play");
        speed.getItems()
                .setAll(SPEEDS.stream()
                        .map(factor -> factor.isInfinite() ? "Max" : Words.of(Value.of(factor)) + "×")
                        .toList());
        speed.getSelectionModel().select(SPEEDS.indexOf(1.0));
        speed.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> debugger.setSpeed(SPEEDS.get(index.intValue())));

        debugger.playing().subscribe(playing -> showPlaying(playing));
        debugger.report().subscribe(this::show);

        Timeline progress = new Timeline(new KeyFrame(Duration.millis(200), event -> showProgress()));
        progress.setCycleCount(Animation.INDEFINITE);
        progress.play();
        session.shell().onClose(progress::stop);
    }

    private static HBox stride(Actions actions, String name, Action back, Action forward) {
        Button left = Icons.button(actions, back, Feather.CHEVRON_LEFT);
        Button right = Icons.button(actions, forward, Feather.CHEVRON_RIGHT);
        right.setText(name);
        right.getStyleClass().add("forward");
        HBox pair = new HBox(left, right);
        pair.getStyleClass().add("stride");
        return pair;
    }

    private void showPlaying(boolean playing) {
        play.setText(playing ? "Pause" : "Play");
        play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY));
    }

    private void show(Report report) {
        readout.setText(Readout.of(report));
        readout.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("stopped"),
                !report.refusal().isEmpty() || !report.breakReason().isEmpty());
    }

    /** A replay that lasts from one look to the next shows how far it is, and Pause ends it. */
    private void showProgress() {
        int tick = debugger.tickInWork();
        if (wasWorking) {
            showPlaying(tick > 0 || debugger.playing().get());
            readout.setText(
                    tick > 0
                            ? "replaying tick " + tick + "…"
                            : Readout.of(debugger.report().get()));
        }
        wasWorking = tick > 0;
    }
}

package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Difference;
import dev.tickwire.sim.timeline.EventFilter;
import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The inspector: a tick's events round by round, a filter over the whole run, and who is listening. */
public final class BusPanel extends VBox {
    /** Opening the side pane moves the rounds, which must not happen between the clicks of a double click. */
    private static final Duration SIDE_DELAY = Duration.millis(350);

    private final Debugger debugger;
    private final BusViewModel model;
    private final LateView rounds;
    private final LateView listeners;
    private final LateView found;

    @FXML
    private Label status;

    @FXML
    private HBox tools;

    @FXML
    private TextField words;

    @FXML
    private ChoiceBox<EventFilter.Outcomes> outcomes;

    @FXML
    private ToggleButton listening;

    @FXML
    private HBox banner;

    @FXML
    private Label bannerText;

    @FXML
    private HBox body;

    @FXML
    private StackPane views;

    @FXML
    private Label advice;

    public BusPanel(Session session, Debugger debugger) {
        this.debugger = debugger;
        model = new BusViewModel(debugger);
        Views.load(this, "bus-panel");
        rounds = new LateView(views, () -> new RoundsView(model));
        listeners = new LateView(views, () -> new ListenerTable(debugger, model));
        found = new LateView(views, this::matches);
        showSideWhenWanted(new LateView(
                body,
                () -> new SidePane(
                        debugger, model, () -> session.shell().actions().run(Action.SHOW_BUS))));
        Views.tooltip(listening, "Listeners: who is listening at this moment");
        for (Label clipped : List.of(status, bannerText)) {
            clipped.textProperty().subscribe(text -> clipped.setAccessibleHelp(text.isEmpty() ? null : text));
            Views.helpAsTooltip(clipped);
        }

        Actions actions = session.shell().actions();
        Button why = actions.button(Action.WHY);
        why.setText("Why?");
        tools.getChildren()
                .addAll(
                        why,
                        new InputMenu(session, debugger),
                        Icons.button(actions, Action.PREVIOUS_BUSY_TICK, Feather.CHEVRONS_LEFT),
                        Icons.button(actions, Action.NEXT_BUSY_TICK, Feather.CHEVRONS_RIGHT),
                        Icons.button(actions, Action.SAVE_LOG, Feather.SAVE));

        outcomes.getItems().setAll(EventFilter.Outcomes.values());
        outcomes.getSelectionModel().selectFirst();
        model.filter.bind(Bindings.createObjectBinding(
                () -> new EventFilter(words.getText(), outcomes.getValue()),
                words.textProperty(),
                outcomes.valueProperty()));

        Stream.of(
                        model.found,
                        model.rounds,
                        debugger.report(),
                        debugger.playing(),
                        debugger.findings().difference,
                        listening.selectedProperty())
                .forEach(source -> source.addListener((property, old, now) -> show()));
        show();
    }

    private Node matches() {
        LineList<Happening> list = new LineList<>(
                "Matching events",
                debugger::labelled,
                model::foundLine,
                model::commands,
                happening -> model.pick(happening, happening.sender()));
        list.setId("found");
        list.setPlaceholder(Views.text("Nothing in the run so far matches.", "muted"));
        model.found.subscribe(all -> list.show(all == null ? List.of() : all));
        return list;
    }

    private void showSideWhenWanted(LateView side) {
        Runnable follow = () -> side.showIf(debugger.findings().causes.get() != null || model.selected.get() != null);
        PauseTransition wait = new PauseTransition(SIDE_DELAY);
        wait.setOnFinished(event -> follow.run());
        debugger.findings().causes.subscribe(causes -> follow.run());
        model.selected.subscribe((old, selected) -> {
            if (selected == null) {
                follow.run();
            } else {
                wait.playFromStart();
            }
        });
    }

    private void show() {
        Report report = debugger.report().get();
        boolean filtered = model.found.get() != null;
        boolean plain = !listening.isSelected() && !filtered;
        listeners.showIf(listening.isSelected());
        found.showIf(!listening.isSelected() && filtered);
        rounds.showIf(plain && !model.rounds.get().isEmpty());
        advice.setVisible(plain && model.rounds.get().isEmpty());
        advice.setText(report.refusal().isEmpty() ? model.advice() : Readout.ofRefusal(report));
        advice.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("refused"), !report.refusal().isEmpty());
        status.setText(debugger.labelled(model.status()));
        status.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("stopped"), !report.breakReason().isEmpty());
        Difference difference = debugger.findings().difference.get();
        Views.showIf(banner, difference != null);
        if (difference != null) {
            bannerText.setText(debugger.labelled(
                    "The edit first changes tick " + difference.position().tick() + ". Before: " + difference.before()
                            + ".\nNow: " + difference.after() + "."));
        }
    }

    @FXML
    void goToDifference() {
        Difference difference = debugger.findings().difference.get();
        if (difference != null) {
            debugger.goTo(difference.position());
        }
    }

    @FXML
    void dismissDifference() {
        debugger.findings().difference.set(null);
    }
}

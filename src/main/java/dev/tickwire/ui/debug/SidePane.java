package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Cause;
import dev.tickwire.sim.timeline.Happening;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Beside the rounds: the answer to "Why?", or else the selected event with its data. */
public final class SidePane extends VBox {

    private final Debugger debugger;
    private final BusViewModel model;
    private final Runnable afterClosing;
    private final LineList<Cause> chain;

    @FXML
    private Label title;

    @FXML
    private HBox buttons;

    @FXML
    private Label explanation;

    @FXML
    private TreeView<String> data;

    /** @param afterClosing finds a place for the focus, which the Close button had */
    SidePane(Debugger debugger, BusViewModel model, Runnable afterClosing) {
        this.afterClosing = afterClosing;
        this.debugger = debugger;
        this.model = model;
        chain = new LineList<>(
                "Causes",
                debugger::labelled,
                SidePane::line,
                cause -> List.of(
                        new Command(Feather.CLOCK, "Go to this moment", () -> debugger.goTo(cause.position())),
                        new Command(
                                Feather.HELP_CIRCLE,
                                "Why?",
                                () -> debugger.why(inquiry -> inquiry.why(cause.position())))),
                cause -> {
                    if (cause.site() != null) {
                        debugger.reveal(cause.site());
                    }
                });
        Views.load(this, "event-side");
        chain.setId("causes");
        chain.setFixedCellSize(USE_COMPUTED_SIZE);
        setVgrow(chain, Priority.ALWAYS);
        getChildren().add(chain);
        debugger.findings().causes.subscribe(this::show);
        model.selected.subscribe(selected -> show());
    }

    private static Line line(Cause cause) {
        Ikon icon = switch (cause.kind()) {
            case INPUT -> Feather.ZAP;
            case ENGINE -> Feather.BOX;
            case EVENT -> Feather.RADIO;
            case NODE, REMARK -> Feather.CORNER_LEFT_UP;
            case VARIABLE -> Feather.EDIT_2;
            case ERROR -> Feather.ALERT_OCTAGON;
        };
        Line.Tone tone = cause.kind() == Cause.Kind.ERROR
                ? Line.Tone.ERROR
                : cause.kind() == Cause.Kind.NODE ? Line.Tone.PLAIN : Line.Tone.CHANGED;
        return Line.of(icon, tone, cause.text(), "", "").atTick(cause.position().tick());
    }

    private void show() {
        List<Cause> causes = debugger.findings().causes.get();
        Happening happening = model.selected.get();

        Views.showIf(chain, causes != null);
        Views.showIf(
                data, causes == null && happening != null && !happening.data().isNull());
        pseudoClassStateChanged(PseudoClass.getPseudoClass("why"), causes != null);
        if (causes != null) {
            Map<Boolean, List<Cause>> byRemark =
                    causes.stream().collect(Collectors.partitioningBy(cause -> cause.kind() == Cause.Kind.REMARK));
            head(
                    "Why: each line is caused by the one below",
                    byRemark.getOrDefault(true, List.of()).stream()
                            .map(Cause::text)
                            .collect(Collectors.joining(" ")),
                    List.of(),
                    () -> debugger.findings().causes.set(null));
            chain.getItems().setAll(byRemark.getOrDefault(false, List.of()));
            chain.scrollTo(0);
        } else if (happening != null) {
            head(
                    happening.kind() == Happening.Kind.ERROR ? "Script error" : EventWords.title(happening),
                    EventWords.explanation(happening),
                    model.commands(happening),
                    () -> model.selected.set(null));
            data.setRoot(new ValueItem("data", happening.data(), debugger::labelled));
            data.getRoot().setExpanded(true);
            data.setShowRoot(data.getRoot().isLeaf());
        }
    }

    private void head(String name, String sentences, List<Command> commands, Runnable close) {
        title.setText(debugger.labelled(name));
        explanation.setText(debugger.labelled(sentences));
        Views.showIf(explanation, !sentences.isEmpty());
        buttons.getChildren().clear();
        commands.forEach(command -> buttons.getChildren().add(Views.iconButton(command.icon(), command.label(), () -> {
            command.run().run();
            show();
        })));
        buttons.getChildren().add(Views.iconButton(Feather.X, "Close", () -> {
            close.run();
            afterClosing.run();
        }));
    }
}

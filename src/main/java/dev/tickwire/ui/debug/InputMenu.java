package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways to act on the run by hand, with the last few inputs to send again. */
final class InputMenu extends MenuButton {
    InputMenu(Session session, Debugger debugger) {
        super("Send", new FontIcon(Feather.ZAP));
        setId("send");
        getStyleClass().addAll("flat", "tool-button");
        setTooltip(new Tooltip("Give the run an input, for its next tick"));
        List<MenuItem> fixed = Stream.of(
                        Action.FIRE_INPUT, Action.FIRE_ENTITY_EVENT, Action.EMIT_EVENT, Action.SET_VARIABLE)
                .map(session.actions()::menuItem)
                .toList();
        debugger.recentInputs().subscribe(steps -> {
            getItems().setAll(fixed);
            if (!steps.isEmpty()) {
                getItems().add(new SeparatorMenuItem());
            }
            steps.forEach(step -> getItems()
                    .add(new Command(Feather.REPEAT, "Again: " + Words.ofInput(step), () -> debugger.perform(step))
                            .menuItem()));
        });
    }
}

package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways to act on the run by hand, with the last few inputs to send again. */
final class InputMenu extends MenuButton {
    /** Watch lists them all. */
    private static final int MOST_RESOURCES = 12;

    InputMenu(Session session, Debugger debugger) {
        super("Send", new FontIcon(Feather.ZAP));
        setId("send");
        getStyleClass().addAll("flat", "tool-button");
        Views.tooltip(this, "Give the run an input, for its next tick");
        InputDialogs dialogs = new InputDialogs(session, debugger);
        setOnShowing(event -> {
            getItems()
                    .setAll(Stream.of(
                                    Action.FIRE_INPUT, Action.FIRE_ENTITY_EVENT, Action.EMIT_EVENT, Action.SET_VARIABLE)
                            .map(session.shell().actions()::menuItem)
                            .toList());
            addGroup(debugger.moment().get().state().resources().stream()
                    .limit(MOST_RESOURCES)
                    .map(url -> resourceMenu(url, dialogs))
                    .toList());
            addGroup(debugger.recentInputs().all().stream()
                    .map(step -> new Command(
                                    Feather.REPEAT,
                                    "Again: " + debugger.labelled(Words.ofInput(step)),
                                    () -> debugger.perform(step))
                            .menuItem())
                    .toList());
        });
    }

    private static MenuItem resourceMenu(String url, InputDialogs dialogs) {
        Menu menu = new Menu(url, new FontIcon(Feather.DOWNLOAD));
        menu.setMnemonicParsing(false);
        dialogs.forResource(url).forEach(command -> menu.getItems().add(command.menuItem()));
        return menu;
    }

    private void addGroup(List<MenuItem> items) {
        if (!items.isEmpty()) {
            getItems().add(new SeparatorMenuItem());
            getItems().addAll(items);
        }
    }
}

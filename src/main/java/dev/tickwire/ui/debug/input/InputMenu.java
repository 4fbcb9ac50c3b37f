package dev.tickwire.ui.debug.input;

import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways to act on the run by hand, with the last few inputs to send again. */
public final class InputMenu extends MenuButton {
    /** The kinds of step that have a shortcut, by their keys. */
    public static final Map<String, Action> ACTIONS = Map.ofEntries(
            Map.entry("input", Action.FIRE_INPUT),
            Map.entry("fire", Action.FIRE_ENTITY_EVENT),
            Map.entry("emit", Action.EMIT_EVENT),
            Map.entry("set", Action.SET_VARIABLE));

    private static final int MOST_RECENT = 6;

    /** Watch lists them all. */
    private static final int MOST_RESOURCES = 12;

    public InputMenu(Session session, Debugger debugger) {
        super("Send", new FontIcon(Feather.ZAP));
        setId("send");
        session.shell().actions().enabled(Action.EMIT_EVENT).subscribe(enabled -> setDisable(!enabled));
        getStyleClass().addAll("flat", "tool-button");
        Views.tooltip(this, "Give the run an input, for its next tick");
        InputDialogs dialogs = new InputDialogs(session, debugger);
        setOnShowing(event -> {
            getItems().clear();
            Menu others = new Menu("Other steps");
            for (EntryKind<Step> kind : Step.BY_HAND) {
                Action action = ACTIONS.get(kind.key());
                if (action != null) {
                    getItems().add(session.shell().actions().menuItem(action));
                } else {
                    Runnable ask = () -> dialogs.ask(kind.key());
                    others.getItems().add(Views.menuItem(kind.title() + "…", new FontIcon(Feather.ZAP), ask));
                }
            }
            getItems().add(others);
            addGroup(debugger.moment().get().state().resources().stream()
                    .limit(MOST_RESOURCES)
                    .map(url -> resourceMenu(url, dialogs))
                    .toList());
            addGroup(debugger.recentInputs().stream()
                    .limit(MOST_RECENT)
                    .map(step -> Views.menuItem(
                            "Again: " + debugger.labelled(step.describeFully()),
                            new FontIcon(Feather.REPEAT),
                            () -> debugger.perform(step)))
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

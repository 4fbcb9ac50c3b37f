package dev.tickwire.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.MapChangeListener;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Connects each {@link Action} of one window to what it does, and makes the controls that ask for it. */
public final class Actions {
    /** Sent to the focused control before any action runs, so that it can commit what is being typed. */
    public static final EventType<Event> ABOUT_TO_RUN = new EventType<>("ABOUT_TO_RUN");

    private static final ObservableValue<Boolean> ALWAYS = new SimpleBooleanProperty(true);
    private static final Set<Action.Group> TEXT_EDITING =
            Set.of(Action.Group.HISTORY, Action.Group.CLIPBOARD, Action.Group.SELECTION, Action.Group.NAVIGATION);

    private record Handler(@Nullable Node area, Runnable run, ObservableValue<Boolean> enabled) {}

    private final Map<MenuCommand, List<Handler>> handlers = new HashMap<>();
    private final Map<MenuCommand, BooleanProperty> enabled = new HashMap<>();
    private final Map<MenuCommand, BooleanProperty> toggles = new HashMap<>();
    /** The areas that have handlers, the one that had the focus last at the end. */
    private final List<Node> areas = new ArrayList<>();

    private final List<MenuCommand> all = new ArrayList<>(List.of(Action.values()));
    private @Nullable Scene scene;

    /** Adds a command to those of {@link Action}. */
    public void list(MenuCommand command) {
        all.add(command);
        all.sort(Comparator.comparing(MenuCommand::group));
    }

    /** Every command, in the order of the menus. */
    public Stream<MenuCommand> all() {
        return all.stream();
    }

    public void handle(MenuCommand action, Runnable run) {
        handle(action, run, ALWAYS);
    }

    /** Handles an action wherever the focus is. A text field keeps the keys that it needs. */
    public void handle(MenuCommand action, Runnable run, ObservableValue<Boolean> enabled) {
        add(action, new Handler(null, run, enabled));
    }

    public void handleIn(Node area, MenuCommand action, Runnable run) {
        handleIn(area, action, run, ALWAYS);
    }

    /**
     * Handles an action whose keys work only while the focus is in {@code area}, and not in a text field. Several areas
     * may handle one action: a menu then asks the one that had the focus last.
     */
    public void handleIn(Node area, MenuCommand action, Runnable run, ObservableValue<Boolean> enabled) {
        if (!areas.contains(area)) {
            areas.add(0, area);
        }
        add(action, new Handler(area, run, enabled));
    }

    /** Makes an action switch {@code state}, which its menu item shows as a tick. */
    public void handleToggle(MenuCommand action, BooleanProperty state) {
        toggle(action).bindBidirectional(state);
        handle(action, () -> state.set(!state.get()));
    }

    public boolean isHandled(MenuCommand action) {
        return handlers.containsKey(action);
    }

    /** Its name in a list without ticks: a toggle tells what it would do. */
    public String offer(MenuCommand action) {
        BooleanProperty state = toggles.get(action);
        return action.title() + (state == null ? "" : state.get() ? ": switch off" : ": switch on");
    }

    /** What a toggle action switches. It can be asked for before the action is handled. */
    public BooleanProperty toggle(MenuCommand action) {
        return toggles.computeIfAbsent(action, key -> new SimpleBooleanProperty());
    }

    public ObservableValue<Boolean> enabled(MenuCommand action) {
        return enabledProperty(action);
    }

    /** Does the action, if it is enabled. */
    public void run(MenuCommand action) {
        Handler handler = current(action);
        if (handler != null && handler.enabled().getValue()) {
            perform(handler);
        }
    }

    public MenuItem menuItem(MenuCommand action) {
        MenuItem item;
        BooleanProperty state = toggles.get(action);
        if (state == null) {
            item = new MenuItem(action.label(), icon(action));
            item.setOnAction(event -> run(action));
        } else {
            CheckMenuItem tick = new CheckMenuItem(action.label());
            tick.selectedProperty().bindBidirectional(state);
            item = tick;
        }
        action.keys().stream().findFirst().ifPresent(item::setAccelerator);
        item.disableProperty().bind(enabledProperty(action).not());
        return item;
    }

    /** Connects those of a view's parts that are named after an action. A button with no icon gets the action's. */
    public void connectButtons(Map<String, Object> parts) {
        for (Action action : Action.values()) {
            if (parts.get(action.name()) instanceof Button button) {
                connect(button, action);
            }
        }
    }

    public void connect(Button button, MenuCommand action) {
        if (button.getGraphic() == null) {
            button.setGraphic(icon(action));
        }
        Views.tooltip(button, action.hint());
        button.setAccessibleText(action.label());
        button.setMinWidth(Button.USE_PREF_SIZE);
        button.setOnAction(event -> run(action));
        button.disableProperty().bind(enabledProperty(action).not());
    }

    /** Takes over the scene's shortcuts. Menu items only show theirs, as they would fire wherever the focus is. */
    public void install(Scene scene) {
        this.scene = scene;
        scene.focusOwnerProperty().subscribe(this::noteFocus);
        scene.getAccelerators().addListener((MapChangeListener<KeyCombination, Runnable>)
                change -> change.getMap().remove(change.getKey()));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, scene.getFocusOwner()));
    }

    private void noteFocus(@Nullable Node focus) {
        Views.ancestry(focus).filter(areas::contains).findFirst().ifPresent(area -> {
            areas.remove(area);
            areas.add(area);
            refreshAll();
        });
    }

    /** Has the focused field commit its text. */
    public void commitTyping() {
        if (scene != null && scene.getFocusOwner() != null) {
            scene.getFocusOwner().fireEvent(new Event(ABOUT_TO_RUN));
        }
    }

    private void perform(Handler handler) {
        commitTyping();
        handler.run().run();
    }

    private void press(KeyEvent event, @Nullable Node focus) {
        boolean typing = focus instanceof TextInputControl
                || focus instanceof Spinner
                || (focus instanceof ComboBoxBase<?> box && box.isEditable());
        for (MenuCommand action : all) {
            if (action.keys().stream().noneMatch(key -> key.match(event))) {
                continue;
            }
            Handler handler = forKey(action, event, focus, typing);
            if (handler != null && handler.enabled().getValue()) {
                event.consume();
                perform(handler);
            }
            return;
        }
    }

    private @Nullable Handler forKey(MenuCommand action, KeyEvent event, @Nullable Node focus, boolean typing) {
        for (Node area = typing ? null : focus; area != null; area = area.getParent()) {
            Handler handler = handlerIn(area, action);
            if (handler != null) {
                return handler;
            }
        }
        if (event.getCode().isFunctionKey()) {
            // It types nothing, so like a menu item it may go to the area that had the focus last.
            return current(action);
        }
        boolean chord = event.isControlDown() || event.isMetaDown();
        boolean editsText =
                TEXT_EDITING.contains(action.group()) && action != Action.NEXT_TAB && action != Action.PREVIOUS_TAB;
        return typing && (!chord || editsText) ? null : handlerIn(null, action);
    }

    private @Nullable Handler current(MenuCommand action) {
        for (int i = areas.size() - 1; i >= 0; i--) {
            Handler handler = isShowing(areas.get(i)) ? handlerIn(areas.get(i), action) : null;
            if (handler != null) {
                return handler;
            }
        }
        return handlerIn(null, action);
    }

    private static boolean isShowing(Node area) {
        return area.getScene() != null && Views.ancestry(area).allMatch(Node::isVisible);
    }

    private @Nullable Handler handlerIn(@Nullable Node area, MenuCommand action) {
        return handlers.getOrDefault(action, List.of()).stream()
                .filter(handler -> Objects.equals(handler.area(), area))
                .findFirst()
                .orElse(null);
    }

    private void add(MenuCommand action, Handler handler) {
        handlers.computeIfAbsent(action, key -> new ArrayList<>()).add(0, handler);
        handler.enabled().subscribe(now -> refresh(action));
    }

    /** Finds each action's handler anew, after areas were shown or hidden. */
    public void refreshAll() {
        handlers.keySet().forEach(this::refresh);
    }

    private void refresh(MenuCommand action) {
        Handler handler = current(action);
        enabledProperty(action).set(handler != null && handler.enabled().getValue());
    }

    private BooleanProperty enabledProperty(MenuCommand action) {
        return enabled.computeIfAbsent(action, key -> new SimpleBooleanProperty());
    }

    private static @Nullable Node icon(MenuCommand action) {
        return action.icon() == null ? null : new FontIcon(action.icon());
    }
}

package dev.tickwire.ui;

import dev.tickwire.runtime.types.Category;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXMLLoader;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The pieces that every panel's view is made of. */
public final class Views {
    private Views() {}

    /** Loads {@code fxml/NAME.fxml}, whose top element is {@code fx:root}, with {@code view} as its root and controller. */
    public static void load(Object view, String name) {
        load(view, name, Map.of());
    }

    /**
     * The same, with controls and texts that depend on data, which the file refers to by these names.
     *
     * @return the file's names; what is put there later reaches its bindings
     */
    public static Map<String, Object> load(Object view, String name, Map<String, ?> parts) {
        FXMLLoader loader = new FXMLLoader(resource("/fxml/" + name + ".fxml"));
        loader.setRoot(view);
        loader.setController(view);
        loader.getNamespace().putAll(parts);
        try {
            loader.load();
            return loader.getNamespace();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static URL resource(String path) {
        return Objects.requireNonNull(Views.class.getResource(path), path);
    }

    /** A label that wraps and is never cut short. */
    public static Label text(String text, String... styleClasses) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Label.USE_PREF_SIZE);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    /** A flat button that shows only an icon; {@code name} is its tooltip and accessible name. */
    public static Button iconButton(Ikon icon, String name, Runnable run) {
        Button button = new Button(null, new FontIcon(icon));
        button.getStyleClass().addAll("flat", "tool-button");
        tooltip(button, name);
        button.setAccessibleText(name);
        button.setMinWidth(Button.USE_PREF_SIZE);
        button.setOnAction(event -> run.run());
        return button;
    }

    /** A menu item whose label is shown as it is, underscores too. */
    public static MenuItem menuItem(String label, @Nullable Node graphic, Runnable run) {
        MenuItem item = new MenuItem(label, graphic);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run.run());
        return item;
    }

    /** Gives a control its tooltip when the mouse first comes, as each is a window that is slow to make. */
    public static void tooltip(Control control, String text) {
        control.setAccessibleHelp(text);
        helpAsTooltip(control);
    }

    /** The same for a text that changes: the control's accessible help, or no tooltip while that is null. */
    public static void helpAsTooltip(Control control) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (!control.tooltipProperty().isBound()) {
                Tooltip tip = new Tooltip();
                tip.textProperty().bind(control.accessibleHelpProperty());
                control.tooltipProperty().bind(control.accessibleHelpProperty().map(text -> tip));
            }
        });
    }

    /** A category's icon, on a square in the colour of a category's node headers. */
    public static Region swatch(Category category) {
        Region swatch = new StackPane(new FontIcon(icon(category)));
        swatch.getStyleClass().addAll("swatch", "category-" + category.name().toLowerCase(Locale.ROOT));
        return swatch;
    }

    public static Feather icon(Category category) {
        return switch (category) {
            case EVENTS -> Feather.ZAP;
            case BUS -> Feather.RADIO;
            case TREE -> Feather.GIT_PULL_REQUEST;
            case FLOW -> Feather.GIT_BRANCH;
            case TIME -> Feather.CLOCK;
            case VARIABLES -> Feather.DATABASE;
            case VALUES -> Feather.HASH;
            case WORLD -> Feather.BOX;
            case LOOKS -> Feather.EYE;
            case PLAYER -> Feather.USER;
            case LOADING -> Feather.DOWNLOAD;
            case DEBUG -> Feather.TERMINAL;
            case ENGINE -> Feather.CPU;
            case GAME -> Feather.STAR;
        };
    }

    /**
     * Whether the focus is on the node or inside it. JavaFX's own {@code focusWithin} stays true after a focused node
     * has left the scene.
     */
    public static boolean hasFocusIn(Node node) {
        return node.getScene() != null
                && ancestry(node.getScene().getFocusOwner()).anyMatch(node::equals);
    }

    /** The node, its parent, and so on; nothing for null. */
    public static Stream<Node> ancestry(@Nullable Node node) {
        return node == null ? Stream.empty() : Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    /** Scrolls the pane that a node is in, if any, as little as brings it into view. */
    public static void scrollIntoView(Node node) {
        ancestry(node.getParent())
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst()
                .ifPresent(pane -> {
                    pane.applyCss();
                    pane.layout();
                    Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                    double height = pane.getViewportBounds().getHeight();
                    double range = pane.getContent().getLayoutBounds().getHeight() - height;
                    if (range > 0) {
                        pane.setVvalue(
                                Math.min(place.getMinY(), Math.max(pane.getVvalue() * range, place.getMaxY() - height))
                                        / range);
                    }
                });
    }

    /** Scrolls a list as little as brings a row into view; -1 stands for none. */
    public static void scrollIntoView(ListView<?> list, int row) {
        VirtualFlow<?> flow = flowOf(list).orElse(null);
        if (row < 0) {
            return;
        }
        // The flow learns of new rows only when the list is laid out.
        list.layout();
        IndexedCell<?> first = flow == null ? null : flow.getFirstVisibleCell();
        IndexedCell<?> last = flow == null ? null : flow.getLastVisibleCell();
        if (flow == null || first == null || last == null) {
            list.scrollTo(row);
        } else if (row < first.getIndex() - 1 && row < last.getIndex() - first.getIndex()) {
            // A jump back to a row of the first page shows that page, with what heads the row.
            flow.scrollToTop(0);
        } else {
            flow.scrollTo(row);
        }
    }

    /** What scrolls a list's rows; there is none until the list is shown. */
    public static Optional<VirtualFlow<?>> flowOf(ListView<?> list) {
        return Optional.ofNullable((VirtualFlow<?>) list.lookup(".virtual-flow"));
    }

    /** A pop-over with no arrow or round corners, which show white where windows cannot be transparent. */
    public static PopOver popOver(Node content, PopOver.ArrowLocation side) {
        PopOver popOver = new PopOver(content);
        popOver.setArrowLocation(side);
        popOver.setArrowSize(0);
        popOver.setArrowIndent(0);
        popOver.setCornerRadius(0);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setConsumeAutoHidingEvents(false);
        return popOver;
    }

    /** Switches a pseudo-class. */
    public static void setState(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    /** Gives the focus to the first control in a node that takes it, and tells whether there was one. */
    public static boolean focusFirstIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return false;
        }
        if (node.isFocusTraversable()) {
            node.requestFocus();
            return true;
        }
        return node instanceof Parent parent
                && parent.getChildrenUnmodifiable().stream().anyMatch(Views::focusFirstIn);
    }

    /** Shows a node only while {@code shown}; hidden, it takes no room. */
    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}

package dev.tickwire.ui.canvas.popup;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Feeding;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Overlay;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.CanvasView;
import dev.tickwire.ui.canvas.state.Landing;
import dev.tickwire.ui.canvas.state.NodeChoice;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.palette.Picker;
import dev.tickwire.ui.palette.Picker.Choice;
import dev.tickwire.ui.palette.UnrealNames;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseEvent;
import javafx.stage.Popup;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Opens the node search, the context menu and the editor in place. A link that led to the search stays in view. */
public final class Popups implements Overlay {
    private static final double SEARCH_WIDTH = 340;

    private final CanvasModel model;
    private final Node canvas;
    private final InPlaceEditor inPlace;
    private final ContextMenu menu = new ContextMenu();
    private Landing.@Nullable FromPin looseLink;

    public Popups(CanvasModel model, Node canvas) {
        this.model = model;
        this.canvas = canvas;
        inPlace = new InPlaceEditor(model, canvas);
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> menu.hide());
    }

    public void searchNode(Landing landing) {
        if (!model.isOpen()) {
            return;
        }
        Graph graph = model.graph();
        List<String> variables = model.editing().uses().declared(Subject.VARIABLE);
        Stream<Choice> nodes = NodeChoice.all(graph, variables).stream()
                .filter(choice -> landing.takes(graph, choice))
                .map(choice -> offer(choice, landing));
        List<Choice> choices = Stream.concat(promotionAt(landing), nodes).toList();
        String prompt = landing instanceof Landing.InPlaceOf
                ? "Replace the node with"
                : landing instanceof Landing.OnGround ? "Add a node" : "Add a node that fits this link";
        Point2D corner = onScreen(landing.point());
        showLooseLink(landing instanceof Landing.FromPin link ? link : null);
        Popup search = new Picker(prompt, choices)
                .showAt(canvas.getScene().getWindow(), corner.getX(), corner.getY(), SEARCH_WIDTH);
        search.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> showLooseLink(null));
    }

    private Stream<Choice> promotionAt(Landing landing) {
        if (!(landing instanceof Landing.FromPin from)
                || !from.dragged().promotionIn(model.graph()).isPossible()) {
            return Stream.empty();
        }
        return Stream.of(new Choice(
                Action.PROMOTE.label(),
                "Variable",
                from.dragged().side() == Side.IN
                        ? "Makes a variable of this blueprint that starts with the pin's value, and has the pin read it."
                        : "Makes a variable of this blueprint, and a node that sets it to the pin's value.",
                List.of(),
                () -> new FontIcon(Feather.HASH),
                () -> promote(from.dragged(), from.point())));
    }

    /** Asks for the name of a variable that is to be made of a pin. A node that sets it has its trigger at {@code place}. */
    public void promote(DrawnPin pin, Point place) {
        Predicate<String> taken = Set.copyOf(model.editing().uses().declared(Subject.VARIABLE))::contains;
        Dialogs.askText(
                        model.shell(),
                        "Promote to variable",
                        "Promote",
                        pin.promotionIn(model.graph()).suggestedName(taken),
                        name -> taken.test(name) ? "There is already a variable called " + name + "." : null)
                .ifPresent(name -> model.add(
                        "Promote to " + name, graph -> pin.promotionIn(graph).to(name, place)));
        canvas.requestFocus();
    }

    private Choice offer(NodeChoice choice, Landing landing) {
        String expression =
                landing instanceof Landing.FromPin from && from.dragged().side() == Side.IN && choice.isNode()
                        ? Feeding.expressionFor(
                                model.graph(),
                                choice.type(),
                                choice.settings(),
                                from.dragged().port())
                        : null;
        String note = expression == null ? choice.note() : "= " + expression;
        List<String> aliases =
                choice.isNode() && choice.settings().equals(Obj.EMPTY) ? UnrealNames.of(choice.type()) : List.of();
        return new Choice(choice.label(), note, choice.help(), aliases, () -> swatch(choice), () -> {
            canvas.requestFocus();
            landing.land(model, choice, added -> {
                if (expression == null && needsKeySetting(added.item())) {
                    inPlace.open(added.item());
                }
            });
        });
    }

    private Node swatch(NodeChoice choice) {
        return choice.isNode()
                ? Views.swatch(model.graph().catalog().nodeType(choice.type()).category())
                : new FontIcon(choice.equals(NodeChoice.INPUT) ? Feather.LOG_IN : Feather.LOG_OUT);
    }

    private boolean needsKeySetting(Item item) {
        GraphNode node = model.graph().node(item);
        Setting key = node == null ? null : model.graph().signature(node).keySetting();
        return node != null && key != null && key.required() && !node.settings().has(key.name());
    }

    /** Opens the menu for what is selected, at a point of the canvas. */
    public void showMenu(Point at) {
        menu.hide();
        menu.getItems().setAll(new ContextItems(model).all());
        Point2D corner = onScreen(at);
        menu.show(canvas, corner.getX(), corner.getY());
    }

    public InPlaceEditor inPlace() {
        return inPlace;
    }

    @Override
    public boolean isBlank() {
        return looseLink == null;
    }

    @Override
    public void paint(Pen pen, Box visible) {
        if (looseLink != null) {
            LinkPainter.loose(pen, looseLink.dragged(), looseLink.point(), false);
        }
    }

    private void showLooseLink(Landing.@Nullable FromPin link) {
        looseLink = link;
        model.repaint();
    }

    private Point2D onScreen(Point point) {
        CanvasView view = model.view();
        Point inView = view.camera().toScreen(point);
        return canvas.localToScreen(
                Math.max(0, Math.min(view.width(), inView.x())), Math.max(0, Math.min(view.height(), inView.y())));
    }
}

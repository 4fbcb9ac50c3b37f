package dev.tickwire.ui.canvas.popup;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.names.ChoiceHolders;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpeningKey;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.paint.SettingLabel;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.find.Declaring;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/**
 * A pop-over with a field for a node's setting, a terminal's name or a comment's text, above where that is written.
 * Closing it commits what was typed.
 */
public final class InPlaceEditor {
    private static final double WIDTH = 230;
    private static final double WIDE = 330;

    private final CanvasModel model;
    private final Node canvas;
    private final VBox content = new VBox();
    private final PopOver popOver = Views.popOver(content, PopOver.ArrowLocation.LEFT_TOP);
    private final OpeningKey openingKey = OpeningKey.keptOutOf(content);

    InPlaceEditor(CanvasModel model, Node canvas) {
        this.model = model;
        this.canvas = canvas;
        content.getStyleClass().add("in-place-editor");
        content.addEventHandler(KeyEvent.KEY_PRESSED, this::press);

        popOver.setAutoFix(true);

        popOver.setOnHiding(event -> TextEntry.commitAll(content));
        canvas.addEventHandler(Actions.ABOUT_TO_RUN, event -> popOver.hide());
        model.view().cameraProperty().subscribe(camera -> popOver.hide());
        model.navigation().openBlueprint().subscribe(path -> popOver.hide());
        model.editing().document().subscribe(document -> {
            if (popOver.isShowing()) {
                Live.refresh(content);
            }
        });
    }

    /** Opens the editor for an item, if it has anything to edit. */
    public void open(Item item) {
        Graph graph = model.graph();
        Comment comment = model.geometry().comment(item);
        GraphNode node = graph.node(item);
        Setting key = node == null ? null : graph.signature(node).keySetting();
        if (comment != null) {
            showEntry("Comment", comment.text(), comment.box(), text -> CommentEdits.setText(graph, item.id(), text));
        } else if (key != null) {
            open(new SettingLabel(
                    item,
                    key.name(),
                    Objects.requireNonNull(model.geometry().node(item)).keyLine()));
        } else if (item.kind() != Item.Kind.NODE) {
            showEntry("Name", item.id(), graph.box(item), name -> TerminalEdits.rename(graph, item, name.strip()));
        }
    }

    public void open(SettingLabel label) {
        Graph graph = model.graph();
        GraphNode node = graph.requireNode(label.node().id());
        String name = label.name();
        Setting setting = Objects.requireNonNull(graph.signature(node).setting(name));
        Editing editing = model.editing();
        Editable value = Editable.of(
                name,
                () -> written(graph.name(), label),
                entered -> editing.apply(
                        "Set " + name, SettingEdits.set(graph, node.id(), name, entered.isNull() ? null : entered)));
        Node names = new Declaring(editing, model.shell()).field(graph.name(), node.id(), setting, value);
        if (names != null) {
            show(name, names, label.box(), WIDE);
            return;
        }
        ValueEditor editor = new ValueEditor(
                editing, ChoiceHolders.in(graph).offered(node, setting, editing::uses), value.get(), value::set);
        show(name, editor, label.box(), editor.wide().getValue() ? WIDE : WIDTH);
    }

    private Value written(String blueprint, SettingLabel label) {
        GraphNode node = model.editing()
                .content()
                .blueprintOrEmpty(blueprint)
                .nodesById()
                .get(label.node().id());
        return node == null ? Null.NULL : node.settings().get(label.name());
    }

    private void showEntry(String name, String text, Box at, Function<String, Edit> edit) {
        TextEntry entry = new TextEntry(name, text, Completer.NONE, typed -> {
            try {
                Document changed =
                        edit.apply(typed).apply(model.editing().document().get());
                model.editing().apply("Change " + name.toLowerCase(Locale.ROOT), document -> changed);
            } catch (EditRefused refused) {
                throw new BadEntry(String.valueOf(refused.getMessage()));
            }
        });
        show(name, entry, at, WIDTH);
    }

    private void show(String name, Node field, Box at, double width) {
        model.view().include(Box.at(at.corner(), at.width(), NodeMetrics.ROW));
        Point inView = model.view().camera().toScreen(at.corner());
        Point2D corner = canvas.localToScreen(inView.x(), inView.y());
        content.getChildren().setAll(Views.text(name, "muted", "setting-name"), field);
        content.setPrefWidth(width);
        openingKey.expect();
        popOver.show(canvas.getScene().getWindow(), corner.getX(), corner.getY());
        Views.focusFirstIn(field);
    }

    /** A key that the field has no use for would go on to the canvas, which still has the window's focus. Only commands may. */
    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        Node field = content.getChildren().get(1);
        boolean several =
                field instanceof ValueEditor editor ? editor.hasSeveralFields() : !(field instanceof TextEntry);
        if (key == KeyCode.ESCAPE || (key == KeyCode.ENTER && !several)) {
            popOver.hide();
        }
        if (!event.isShortcutDown() && !key.isFunctionKey()) {
            event.consume();
        }
    }
}

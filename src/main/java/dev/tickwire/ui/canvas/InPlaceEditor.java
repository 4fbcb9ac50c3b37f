package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.ui.OpeningKey;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.SettingLabel;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.CanvasView;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A field above a node's setting, a terminal's name or a comment's text. It goes when the focus or the view moves on. */
final class InPlaceEditor extends VBox {
    private static final double NARROWEST = 230;
    private static final double NARROWEST_WIDE = 330;
    private static final double MARGIN = 6;

    private final CanvasModel model;
    private final Node canvas;
    private final OpeningKey openingKey = OpeningKey.keptOutOf(this);
    private Box place = new Box(0, 0, 0, 0);
    private double leastWidth = NARROWEST;

    InPlaceEditor(CanvasModel model, Node canvas) {
        this.model = model;
        this.canvas = canvas;
        getStyleClass().addAll("floating", "in-place-editor");
        setManaged(false);
        setVisible(false);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || (event.getCode() == KeyCode.ENTER && closesOnEnter())) {
                event.consume();
                close();
            }
        });
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> {
            if (isVisible()) {
                Platform.runLater(this::closeIfLeft);
            }
        });
        model.view().cameraProperty().subscribe(camera -> requestLayout());
        model.navigation().openBlueprint().subscribe(path -> close());
    }

    /** Opens the editor for an item, if it has anything to edit. */
    void open(Item item) {
        Graph graph = model.graph();
        DrawnNode drawn = model.geometry().node(item);
        Comment comment = model.geometry().comment(item);
        GraphNode node = graph.node(item);
        Setting key = node == null ? null : graph.signature(node).keySetting();
        if (comment != null) {
            show(
                    entry("Comment", comment.text(), text -> CommentEdits.setText(graph, item.id(), text)),
                    Hit.OnComment.titleBar(comment),
                    false);
        } else if (drawn != null && drawn.isTerminal()) {
            show(entry("Name", item.id(), name -> TerminalEdits.rename(graph, item, name.strip())), drawn.box(), false);
        } else if (drawn != null && key != null) {
            open(new SettingLabel(item, key.name(), drawn.keyLine()));
        }
    }

    void open(SettingLabel label) {
        Graph graph = model.graph();
        GraphNode node = graph.requireNode(label.node().id());
        Setting setting = graph.signature(node).setting(label.name());
        if (setting != null) {
            ValueEditor editor = valueEditor(graph, node, setting);
            show(editor, label.box(), editor.isWide());
            getChildren().add(0, Views.text(setting.name(), "muted", "setting-name"));
        }
    }

    private TextEntry entry(String name, String text, Function<String, Edit> edit) {
        return new TextEntry(name, text, Completer.NONE, typed -> {
            try {
                Document changed =
                        edit.apply(typed).apply(model.editing().document().get());
                model.editing().apply("Change " + name.toLowerCase(Locale.ROOT), document -> changed);
            } catch (EditRefused refused) {
                throw new BadEntry(String.valueOf(refused.getMessage()));
            }
        });
    }

    private ValueEditor valueEditor(Graph graph, GraphNode node, Setting key) {
        ObjectProperty<Value> entered =
                new SimpleObjectProperty<>(node.settings().get(key.name()));
        ValueEditor editor = new ValueEditor(model.editing(), key, entered.get(), entered::set);
        entered.subscribe((old, value) -> {
            model.editing()
                    .apply(
                            "Set " + key.name(),
                            SettingEdits.set(graph, node.id(), key.name(), value.isNull() ? null : value));
            editor.show(value);
        });
        return editor;
    }

    private void show(Region field, Box at, boolean wide) {
        model.view().include(at);
        place = at;
        leastWidth = wide ? NARROWEST_WIDE : NARROWEST;
        openingKey.expect();
        getChildren().setAll(field);
        setVisible(true);
        applyCss();
        Views.focusFirstIn(field);
    }

    private boolean closesOnEnter() {
        return getChildren().stream()
                .noneMatch(field -> field instanceof ValueEditor editor && editor.hasSeveralFields());
    }

    private void closeIfLeft() {
        if (Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .noneMatch(this::equals)) {
            setVisible(false);
            getChildren().clear();
        }
    }

    /** Moving the focus away commits what was typed. */
    private void close() {
        if (isVisible()) {
            canvas.requestFocus();
            setVisible(false);
        }
    }

    @Override
    protected void layoutChildren() {
        CanvasView view = model.view();
        Box shown = view.camera().toScreen(place);
        double width = Math.min(view.width() - 2 * MARGIN, Math.max(leastWidth, shown.width()));
        double height = prefHeight(width);
        double x = Math.max(MARGIN, Math.min(shown.x(), view.width() - width - MARGIN));
        double y = Math.max(0, Math.min(shown.y() - 4, view.height() - height - MARGIN));
        resizeRelocate(Math.rint(x), Math.rint(y), width, height);
        super.layoutChildren();
    }
}

package dev.tickwire.ui.details;

import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.names.Name;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.MembersEditor;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The label, editor, reset button and help of one {@link Slot}, for one node or several of a type. */
final class SlotRow implements Sheet {
    private static final int LONGEST_LABEL_BESIDE = 10;
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");

    private final GraphEditing editing;
    private final Slot slot;

    private final Form form = new Form();
    private final Consumer<Value> showValue;
    private final Button reset;
    private final Label note = Views.text("", "muted", "note");

    SlotRow(GraphEditing editing, Slot slot) {
        this.editing = editing;
        this.slot = slot;

        Setting setting = slot.setting();
        Session session = editing.session();

        Naming naming = setting.naming();
        Node field;
        ObservableValue<Boolean> wide = new SimpleBooleanProperty(true);
        if (naming != null && naming.use() == Naming.Use.DECLARES) {
            MembersEditor variables = new MembersEditor(session.editing(), "variable", false, this::set);
            variables.setOnRename((from, to) -> RenameDialog.renameTo(
                    session.editing(), session.shell(), Name.variable(from, editing.blueprint()), to));
            showValue = value -> variables.show(value.asObj());
            field = variables;
        } else {
            ValueEditor editor = new ValueEditor(session.editing(), setting, commonValue(editing.graph()), this::set);
            showValue = editor::show;
            field = editor;
            wide = editor.wide().map(needsWidth -> needsWidth || setting.name().length() > LONGEST_LABEL_BESIDE);
        }
        reset = Views.iconButton(
                slot.known() ? Feather.ROTATE_CCW : Feather.TRASH_2,
                (slot.known() ? "Reset " : "Remove ") + setting.name(),
                () -> {
                    Views.focusFirstIn(field);
                    set(Null.NULL);
                });

        Label label = Form.label(setting.name(), field);
        Views.tooltip(label, setting.name() + ": " + setting.type().label());
        form.row(label, field, reset, wide).add(note);
        form.getStyleClass().add("slot-row");
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        List<GraphNode> all = nodesIn(graph);
        showValue.accept(commonValue(graph));
        reset.setVisible(all.stream().anyMatch(slot::isSetIn));
        boolean differs = all.stream().map(slot::valueIn).distinct().count() > 1;
        boolean wired = all.size() == 1
                && slot.within() == null
                && !graph.links(new Port(editing.item(), slot.key()), Side.IN).isEmpty();
        note.setText(
                differs
                        ? "The nodes differ. A value entered here goes to all."
                        : slot.setting().help() + (wired ? " Its pin is wired, and wins once it has fired." : ""));
        Views.showIf(note, !note.getText().isEmpty() && (differs || (slot.known() && slot.within() == null)));
    }

    void mark(@Nullable String key) {
        boolean meant = slot.key().equals(key);
        form.pseudoClassStateChanged(MARKED, meant);
        if (meant) {
            Views.scrollIntoView(form);
        }
    }

    private List<GraphNode> nodesIn(Graph graph) {
        return editing.items().stream()
                .map(node -> graph.requireNode(node.id()))
                .toList();
    }

    private Value commonValue(Graph graph) {
        List<Value> values =
                nodesIn(graph).stream().map(slot::valueIn).distinct().toList();
        return values.size() == 1 ? values.get(0) : Null.NULL;
    }

    private void set(Value value) {
        if (editing.apply(
                (value.isNull() ? "Reset " : "Set ") + slot.setting().name(),
                graph -> slot.set(graph, editing.items(), value))) {
            showValue.accept(commonValue(editing.graph()));
        }
    }
}

package dev.tickwire.ui.details;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Null;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** For a node of the user's game, whose code is not here: buttons that fire its outputs by hand. */
final class GameOutputsSheet implements Sheet {
    private final Debugger debugger;
    private final GraphEditing editing;
    private final Form form = new Form();
    private final FlowPane buttons = new FlowPane(6, 6);
    private final ValueEditor value;
    private List<String> pins = List.of();

    GameOutputsSheet(GraphEditing editing, Debugger debugger) {
        this.debugger = debugger;
        this.editing = editing;
        value = ValueEditor.literal(
                editing.session().editing(), "Value to fire", ValueType.ANY, Null.NULL, entered -> {});
        form.section("Fire by hand")
                .note("This node's code is in your game. Fire an output to try what follows from it.")
                .row("Value", value)
                .add(buttons);
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        GraphNode shown = graph.requireNode(editing.item().id());
        List<String> outputs = Stream.concat(
                        graph.signature(shown).outputs().stream().map(Output::name),
                        graph.links(editing.item(), Side.OUT).stream()
                                .map(wire -> wire.from().pin()))
                .distinct()
                .toList();
        if (!outputs.equals(pins)) {
            pins = outputs;
            buttons.getChildren().setAll(outputs.stream().map(this::button).toList());
        }
        Views.showIf(form, !outputs.isEmpty());
    }

    private Button button(String pin) {
        Button button = new Button("Fire " + pin);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> fire(pin));
        return button;
    }

    private void fire(String pin) {
        Instance instance = debugger.moment().get().instance();
        if (instance == null) {
            editing.session().shell().notifyWarning("No entity runs this blueprint. Bind it to one first.");
        } else if (value.commit()) {
            String id = Stream.concat(
                            instance.path().stream(), Stream.of(editing.item().id()))
                    .collect(Collectors.joining("/"));
            debugger.perform(new Step.NodeOutput(instance.entity(), id, pin, Values.decode(value.value())));
        }
    }
}

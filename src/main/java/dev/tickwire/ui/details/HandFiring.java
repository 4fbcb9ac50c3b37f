package dev.tickwire.ui.details;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Null;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** For a node of the user's game, whose code is not here: buttons that fire its outputs by hand. */
record HandFiring(SelectedItems selected, Shell shell, Debugger debugger) {
    Node view() {
        ValueEditor value =
                ValueEditor.literal(selected.editing(), "Value to fire", ValueType.ANY, Null.NULL, entered -> {});
        Node buttons = Live.by(
                this::outputs,
                pins -> new FlowPane(
                        6,
                        6,
                        pins.stream()
                                .map(pin -> Fields.button("Fire " + pin, () -> fire(pin, value)))
                                .toArray(Node[]::new)));
        Node form = new FormLayout("hand-firing")
                .put("value", value)
                .put("buttons", buttons)
                .load();
        return Live.follow(form, same -> Views.showIf(form, !outputs().isEmpty()));
    }

    private List<String> outputs() {
        Graph graph = selected.graph();
        Set<String> pins = new LinkedHashSet<>(Side.OUT.pinNames(
                graph.signature(graph.requireNode(selected.first().id()))));
        graph.links(selected.first(), Side.OUT)
                .forEach(link -> pins.add(link.from().pin()));
        return List.copyOf(pins);
    }

    private void fire(String pin, ValueEditor value) {
        Instance instance = debugger.moment().get().instance();
        if (instance == null) {
            shell.notifyWarning("No entity runs this blueprint. Bind it to one first.");
        } else if (TextEntry.commitAll(value)) {
            String id = Stream.concat(
                            instance.path().stream(), Stream.of(selected.first().id()))
                    .collect(Collectors.joining("/"));
            debugger.perform(new Step.NodeOutput(instance.entity(), id, pin, Values.decode(value.value())));
        }
    }
}

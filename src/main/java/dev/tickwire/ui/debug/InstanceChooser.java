package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.Views;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;

/** Chooses the running copy of the open blueprint whose values the canvas shows. It is hidden while there is none. */
public final class InstanceChooser extends ComboBox<Instance> {
    private final Map<Instance, String> labels = new HashMap<>();
    private final Debugger debugger;
    private boolean following;

    public InstanceChooser(Debugger debugger) {
        this.debugger = debugger;
        setId("instances");
        getStyleClass().add("instances");
        setAccessibleText("Instance on the canvas");
        Views.tooltip(this, "The running copy of this blueprint whose values the canvas shows");
        setCellFactory(list -> cell(""));
        setButtonCell(cell("instance: "));
        valueProperty().subscribe(chosen -> {
            if (chosen != null && !following) {
                debugger.choose(chosen);
            }
        });
        debugger.moment().subscribe(this::follow);
    }

    private ListCell<Instance> cell(String prefix) {
        ListCell<Instance> cell = new ListCell<>();
        cell.itemProperty()
                .subscribe(instance -> cell.setText(
                        instance == null
                                ? null
                                : prefix + debugger.labelled(labels.getOrDefault(instance, instance.label()))));
        return cell;
    }

    private void follow(Moment moment) {
        following = true;
        if (!getItems().equals(moment.instances())) {
            Iterator<String> distinct = Words.numbered(
                            moment.instances().stream().map(Instance::label).toList())
                    .iterator();
            labels.clear();
            moment.instances().forEach(instance -> labels.put(instance, distinct.next()));
            getItems().setAll(moment.instances());
        }
        setValue(moment.instance());
        Views.showIf(this, moment.instance() != null);
        following = false;
    }
}

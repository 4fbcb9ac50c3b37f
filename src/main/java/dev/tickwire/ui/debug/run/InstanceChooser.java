package dev.tickwire.ui.debug.run;

import dev.tickwire.runtime.Words;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import java.util.List;
import java.util.Objects;
import javafx.collections.FXCollections;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;

/** Chooses the running copy of the open blueprint whose values the canvas shows. It is hidden while there is none. */
public final class InstanceChooser extends SearchableComboBox<String> {

    private List<Instance> instances = List.of();

    public InstanceChooser(Debugger debugger) {
        setId("instances");
        getStyleClass().add("instances");
        setAccessibleText("Instance on the canvas");
        Views.helpAsTooltip(this);
        valueProperty()
                .subscribe(label -> setAccessibleHelp(EventTitles.explained(Objects.toString(label, ""))
                        + "\nThe running copy of this blueprint whose values the canvas shows. Type to search."));
        debugger.moment().map(Moment::instances).subscribe(all -> {
            instances = List.of();
            setItems(FXCollections.observableList(Words.numbered(all.stream()
                    .map(each -> "instance: " + debugger.labelled(each.label()))
                    .toList())));
            instances = all;
            select(debugger.moment().get().instance());
        });
        debugger.moment().map(Moment::instance).subscribe(this::select);
        valueProperty().subscribe(label -> {
            int index = getItems().indexOf(label);
            if (index >= 0
                    && index < instances.size()
                    && !instances.get(index).equals(debugger.moment().get().instance())) {
                debugger.choose(instances.get(index));
            }
        });
    }

    private void select(@Nullable Instance instance) {
        getSelectionModel().select(instance == null ? -1 : instances.indexOf(instance));
        Views.showIf(this, instance != null);
    }
}

package dev.tickwire.ui.debug.bus;

import dev.tickwire.runtime.Topic;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.replay.Listener;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.palette.ListKeys;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Who is listening to what at the moment on show. */
final class ListenerTable extends TableView<Listener> {
    private final Debugger debugger;

    ListenerTable(Debugger debugger, ObservableValue<EventFilter> filter) {
        this.debugger = debugger;

        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);

        column("Event", ListenerTable::name);
        column("Kind", ListenerTable::kind);
        column("As", listener -> listener.awake() ? listener.how() : listener.how() + ", out of the world");
        column("Behaviour", listener -> listener.site().instance().label());
        column("Node", listener -> listener.site().title());
        Consumer<Listener> reveal = listener -> debugger.reveal(listener.site());
        setOnMouseClicked(event ->
                getSelectionModel().getSelectedItems().stream().findFirst().ifPresent(reveal));
        ListKeys.onEnter(this, getSelectionModel(), reveal);
        ObservableList<Listener> all = FXCollections.observableArrayList();
        FilteredList<Listener> passing = new FilteredList<>(all);
        passing.predicateProperty()
                .bind(filter.map(EventFilter::textTest)
                        .map(wanted -> each -> wanted.test(
                                debugger.labelled(name(each) + " " + each.site().entity()))));
        SortedList<Listener> sorted = new SortedList<>(passing);
        sorted.comparatorProperty().bind(comparatorProperty());
        setItems(sorted);
        debugger.moment()
                .map(moment -> moment.state().listeners())
                .when(visibleProperty())
                .subscribe(now -> all.setAll(now));
    }

    private void column(String title, Function<Listener, String> text) {
        TableColumn<Listener, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(debugger.labelled(text.apply(cell.getValue()))));
        getColumns().add(column);
    }

    private static String name(Listener listener) {
        return listener.topic().equals(Topic.ANY_EVENT)
                ? "(any)"
                : listener.topic().name();
    }

    private static String kind(Listener listener) {
        Topic topic = listener.topic();
        return switch (topic.channel()) {
            case BUS, ON_EVENT, ON_ANY_EVENT -> "bus";
            case TREE -> "tree, on " + topic.place();
            case TREE_CAPTURE -> "tree, capturing on " + topic.place();
            case GLOBAL -> "global";
            case KEY -> "key";
            case VARIABLE, BEHAVIOUR_VARIABLE -> "variable change";
        };
    }
}

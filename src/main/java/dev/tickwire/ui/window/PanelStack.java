package dev.tickwire.ui.window;

import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Views;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Panels above one another. A click on a title folds its panel, and leaves the room to the others. */
final class PanelStack extends SplitPane {
    /** What it lacks, as after a panel was added, becomes as usual. */
    record Saved(List<Double> dividers, List<Boolean> open) {}

    /** Its title is disabled while the panel has nothing to add. */
    private record Stacked(ToggleButton title, Region titled, Region content, double usualShare) {
        boolean isOpen() {
            return title.isSelected() && !title.isDisable();
        }
    }

    private final Map<Panel, Stacked> parts = new LinkedHashMap<>();

    /** Where the dividers go back to; null unless a panel is folded by {@link #foldWhile}. */
    private double @Nullable [] chosen;

    PanelStack() {
        setOrientation(Orientation.VERTICAL);
        getStyleClass().add("panel-stack");
    }

    void add(Panel panel, Region content) {
        ToggleButton title = new ToggleButton(panel.label().toUpperCase(Locale.ROOT));
        title.getStyleClass().setAll("panel-title");
        VBox titled = new VBox();
        title.setSelected(true);
        titled.sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe(focus -> Views.setState(titled, "current", Views.hasFocusIn(titled)));
        parts.put(panel, new Stacked(title, titled, content, panel.share()));
        getItems().add(titled);
        title.selectedProperty().subscribe(selected -> shareOut());
    }

    /** Gives the panels their titles. Until then the stack only keeps their arrangement. */
    PanelStack laidOut() {
        parts.forEach((panel, part) -> Views.load(
                part.titled,
                "titled-panel",
                Map.of("name", panel.label(), "title", part.title, "content", part.content)));
        return this;
    }

    /** Lends a panel's room to the one above for as long as {@code redundant} holds. */
    void foldWhile(Panel panel, ObservableValue<Boolean> redundant) {
        redundant.subscribe(folded -> {
            Objects.requireNonNull(parts.get(panel)).title().setDisable(folded);
            place(positions());
        });
    }

    void unfold(Panel panel) {
        Objects.requireNonNull(parts.get(panel)).title().setSelected(true);
    }

    Saved saved() {
        return new Saved(
                Arrays.stream(positions()).boxed().toList(),
                parts.values().stream().map(part -> part.title().isSelected()).toList());
    }

    void restore(Saved saved) {
        Iterator<Boolean> open = saved.open.iterator();
        parts.values().forEach(part -> part.title().setSelected(!open.hasNext() || open.next()));
        shareOut();
        if (saved.dividers.size() == parts.size() - 1) {
            place(saved.dividers.stream().mapToDouble(position -> position).toArray());
        }
    }

    /** Divides the height among the open panels by their usual shares. */
    private void shareOut() {
        double[] shares = parts.values().stream()
                .mapToDouble(part -> part.title().isSelected() ? part.usualShare() : Double.MIN_NORMAL)
                .toArray();
        Arrays.parallelPrefix(shares, Double::sum);
        place(Arrays.stream(shares, 0, shares.length - 1)
                .map(sum -> sum / shares[shares.length - 1])
                .toArray());
    }

    private double[] positions() {
        return chosen == null ? getDividerPositions() : chosen;
    }

    private void place(double[] positions) {
        List<Stacked> all = List.copyOf(parts.values());
        chosen = all.stream().anyMatch(part -> part.title().isDisable()) ? positions : null;
        double[] shown = positions.clone();
        for (int i = 1; i < shown.length; i++) {
            if (all.get(i).title().isDisable()) {
                shown[i - 1] = shown[i];
            }
        }
        // The dividers around a folded panel hold each other in place, so they first move while any panel may grow.
        all.forEach(part -> part.titled().setMaxHeight(Double.MAX_VALUE));
        setDividerPositions(shown);
        layout();
        all.forEach(part -> part.titled().setMaxHeight(part.isOpen() ? Double.MAX_VALUE : USE_PREF_SIZE));
        setDividerPositions(shown);
    }
}

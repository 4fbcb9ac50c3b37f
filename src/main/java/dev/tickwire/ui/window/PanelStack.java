package dev.tickwire.ui.window;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Titled panels above one another. */
final class PanelStack extends SplitPane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final double[] usual;

    PanelStack(double... usual) {
        this.usual = usual.clone();
        setOrientation(Orientation.VERTICAL);
        getStyleClass().add("panel-stack");
    }

    PanelStack with(Panel panel, Region content) {
        Label title = new Label(panel.title().toUpperCase(Locale.ROOT));
        title.getStyleClass().add("panel-title");
        title.setMaxWidth(Double.MAX_VALUE);
        title.setLabelFor(content);
        content.setMinSize(0, 0);
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox titled = new VBox(title, content);
        titled.getStyleClass().add("titled-panel");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(titled.widthProperty());
        clip.heightProperty().bind(titled.heightProperty());
        titled.setClip(clip);
        titled.sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe(focus -> titled.pseudoClassStateChanged(CURRENT, Views.hasFocusIn(titled)));
        getItems().add(titled);
        return this;
    }

    Arr state() {
        return Arr.of(getDividers(), divider -> Value.of(divider.getPosition()));
    }

    void restore(Value state) {
        List<Value> positions = state.items();
        for (int i = 0; i < usual.length; i++) {
            setDividerPosition(i, i < positions.size() ? positions.get(i).asNumber(usual[i]) : usual[i]);
        }
    }
}

package dev.tickwire.ui.window;

import dev.tickwire.model.Value;
import dev.tickwire.ui.Panel;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panels under the canvas. Each is made when it is first shown. */
final class BottomTabs extends TabPane {
    private final Map<Panel, Tab> byPanel = new EnumMap<>(Panel.class);

    BottomTabs() {
        setId("bottom-tabs");
        setAccessibleText("Bottom panels");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    }

    void add(Panel panel, Ikon icon, Supplier<Node> content) {
        Tab tab = new Tab(panel.title());
        tab.setGraphic(new FontIcon(icon));
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
        byPanel.put(panel, tab);
        getTabs().add(tab);
    }

    void select(Panel panel) {
        getSelectionModel().select(byPanel.get(panel));
    }

    Value state() {
        return Value.of(getSelectionModel().getSelectedIndex());
    }

    void restore(Value state) {
        getSelectionModel().select((int) state.asNumber(0));
    }
}

package dev.tickwire.ui.window;

import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.run.InstanceChooser;
import dev.tickwire.ui.forms.FormLayout;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the {@link OpenTabs}, and what goes with them. All graphs share the one canvas, so the tabs have no content of their own. */
final class CentreHeader extends HBox {
    /** The most of the header that the tabs give up to the chooser of instances. */
    private static final double CHOOSER_SHARE = 0.3;

    private final Editing editing;
    private final OpenTabs model;
    private boolean syncing;

    @FXML
    private TabPane tabs;

    @FXML
    private HBox choices;

    /** Many tabs push that of the scene out of view. */
    @FXML
    private Button toScene;

    /** @param clicked runs after a click on the tabs, which take no focus themselves */
    CentreHeader(Session session, Debugger debugger, OpenTabs model, Runnable clicked) {
        editing = session.editing();
        this.model = model;
        new FormLayout("centre-header")
                .follow("showsGraph", model.spot.map(spot -> spot.path() != null))
                .buttons(session.shell().actions())
                .loadInto(this);
        session.shell().assembly().add(() -> {
            Region instances = new InstanceChooser(debugger);
            instances.maxWidthProperty().bind(widthProperty().multiply(CHOOSER_SHARE));
            choices.getChildren().add(instances);
        });
        session.shell().actions().connect(toScene, Panel.SCENE);

        model.roots.subscribe(this::showTabs);
        model.spot.subscribe(spot -> showTabs());
        editing.onUpdate(this::labelTabs);
        editing.played().subscribe(level -> labelTabs());
        tabs.setOnMouseClicked(event -> clicked.run());
        tabs.getSelectionModel().selectedItemProperty().subscribe((old, tab) -> {
            if (!syncing && tab != null) {
                model.select((OpenTabs.Root) tab.getUserData());
            }
        });
    }

    private void showTabs() {
        syncing = true;
        tabs.getTabs().removeIf(tab -> tab.getUserData() instanceof OpenTabs.Root root && !model.roots.contains(root));
        for (int i = 0; i < model.roots.size(); i++) {
            if (i + 1 == tabs.getTabs().size()
                    || !model.roots.get(i).equals(tabs.getTabs().get(i + 1).getUserData())) {
                tabs.getTabs().add(i + 1, newTab(model.roots.get(i)));
            }
        }
        tabs.getSelectionModel().select(model.index());
        syncing = false;
        labelTabs();
    }

    /** In a project each tab says its file, and whether that has unsaved changes. */
    private void labelTabs() {
        for (Tab tab : tabs.getTabs()) {
            OpenTabs.Root root = (OpenTabs.Root) tab.getUserData();
            OpenFile file = root == null ? editing.played().get() : root.file();
            String ofFile = editing.projectFile() == null ? "" : " · " + file.name() + (file.isModified() ? " •" : "");
            tab.setText((root == null ? "Scene" : root.blueprint()) + ofFile);
        }
    }

    private Tab newTab(OpenTabs.Root root) {
        Tab tab = new Tab();
        tab.setGraphic(new FontIcon(root.file().role() == OpenFile.Role.LIBRARY ? Feather.BOOK : Feather.SHARE_2));
        tab.setUserData(root);
        tab.setOnCloseRequest(event -> {
            event.consume();
            model.close(root);
        });
        return tab;
    }
}

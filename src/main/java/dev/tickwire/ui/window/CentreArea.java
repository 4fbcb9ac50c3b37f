package dev.tickwire.ui.window;

import dev.tickwire.edit.Place;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.window.OpenTabs.Stop;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Tabs and breadcrumbs over the canvas and the scene. All graphs share the one canvas, so the tabs have no content of their own. */
final class CentreArea extends VBox {
    private final Session session;
    private final OpenTabs model;
    private final Node canvas;
    private final Supplier<Node> makeScene;
    private final Tab sceneTab = new Tab("Scene");
    private @Nullable Node scene;
    private boolean syncing;

    @FXML
    private HBox arrows;

    @FXML
    private TabPane tabs;

    @FXML
    private HBox graphTools;

    @FXML
    private HBox breadcrumbs;

    @FXML
    private StackPane stack;

    CentreArea(Session session, Node canvas, Node instanceChooser, Supplier<Node> makeScene) {
        this.session = session;
        this.canvas = canvas;
        this.makeScene = makeScene;
        model = new OpenTabs(session);
        Views.load(this, "centre-area");
        stack.getChildren().add(canvas);
        graphTools.getChildren().add(instanceChooser);
        sceneTab.setGraphic(new FontIcon(Feather.BOX));
        sceneTab.setClosable(false);
        handleActions(session.shell().actions());
        model.roots().addListener((InvalidationListener) changed -> showTabs());
        model.current().addListener((property, old, now) -> showCurrent());
        session.editing().onLoad(this::showCurrent);
        showTabs();
        tabs.setOnMouseClicked(event -> Views.focusFirstIn(shown()));
        tabs.getSelectionModel().selectedItemProperty().addListener((property, old, tab) -> {
            if (!syncing && tab != null) {
                model.select((String) tab.getUserData());
            }
        });
    }

    /** The canvas or the scene, whichever is on show. */
    Node shown() {
        return scene != null && scene.isVisible() ? scene : canvas;
    }

    ObservableValue<Boolean> showsScene() {
        return sceneTab.selectedProperty();
    }

    private void handleActions(Actions actions) {
        actions.handle(Action.BACK, model::back, model.canGoBack());
        actions.handle(Action.FORWARD, model::forward, model.canGoForward());
        actions.handle(Action.NEXT_TAB, () -> model.cycle(1));
        actions.handle(Action.PREVIOUS_TAB, () -> model.cycle(-1));
        actions.handle(
                Action.CLOSE_TAB,
                () -> model.close(shownPath().root()),
                model.current().map(stop -> stop.path() != null));
        actions.handle(
                Action.LEAVE_SUBGRAPH,
                () -> goUpTo(shownPath().hops().size() - 1),
                model.current()
                        .map(stop -> stop.path() != null && !stop.path().hops().isEmpty()));
        arrows.getChildren().addAll(actions.button(Action.BACK), actions.button(Action.FORWARD));
    }

    private GraphPath shownPath() {
        return Objects.requireNonNull(model.current().getValue().path());
    }

    /** Goes out to an enclosing graph, and selects the Subgraph node that led on from there. */
    private void goUpTo(int depth) {
        GraphPath inner = shownPath();
        GraphPath outer = inner.upTo(depth);
        model.go(new Stop(outer));
        session.navigation()
                .reveal(new Place.OfNode(
                        outer.blueprint(), inner.hops().get(depth).node()));
    }

    private void showTabs() {
        syncing = true;
        List<Tab> wanted = Stream.concat(
                        Stream.of(sceneTab),
                        model.roots().stream().map(root -> tabOf(root).orElseGet(() -> newTab(root))))
                .toList();
        tabs.getTabs().retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (!tabs.getTabs().contains(wanted.get(i))) {
                tabs.getTabs().add(i, wanted.get(i));
            }
        }
        selectTab();
    }

    private void selectTab() {
        syncing = true;
        GraphPath path = model.current().getValue().path();
        tabs.getSelectionModel()
                .select(path == null ? sceneTab : tabOf(path.root()).orElse(sceneTab));
        syncing = false;
    }

    private Optional<Tab> tabOf(String root) {
        return tabs.getTabs().stream()
                .filter(tab -> root.equals(tab.getUserData()))
                .findFirst();
    }

    private Tab newTab(String root) {
        Tab tab = new Tab(root);
        tab.setGraphic(new FontIcon(Feather.SHARE_2));
        tab.setUserData(root);
        tab.setOnCloseRequest(event -> {
            event.consume();
            model.close(root);
        });
        return tab;
    }

    private void showCurrent() {
        boolean focused = Views.hasFocusIn(this);
        GraphPath path = model.current().getValue().path();
        if (path == null && scene == null) {
            scene = makeScene.get();
            stack.getChildren().add(scene);
        }
        Views.showIf(canvas, path != null);
        Views.showIf(graphTools, path != null);
        if (scene != null) {
            Views.showIf(scene, path == null);
        }
        selectTab();
        showBreadcrumbs(path == null ? List.of() : path.blueprints());
        session.shell().actions().refreshAll();
        if (focused) {
            Views.focusFirstIn(shown());
        }
    }

    private void showBreadcrumbs(List<String> names) {
        Views.showIf(breadcrumbs, names.size() > 1);
        breadcrumbs.getChildren().clear();
        for (int i = 0; i < names.size() - 1; i++) {
            int depth = i;
            Hyperlink link = new Hyperlink(names.get(depth));
            link.setOnAction(event -> goUpTo(depth));
            breadcrumbs.getChildren().addAll(link, new FontIcon(Feather.CHEVRON_RIGHT));
        }
        if (!names.isEmpty()) {
            breadcrumbs.getChildren().add(Views.text(names.get(names.size() - 1), "text-bold"));
        }
    }
}

package dev.tickwire.bench;

import atlantafx.base.theme.PrimerDark;
import dev.tickwire.edit.Document;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.sim.Scenario;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.bus.BusPanel;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.skin.VirtualFlow;
import javafx.stage.Stage;

/** Measures frames while the inspector scrolls through a tick of 10,000 events. It needs a display. */
public final class InspectorBench extends AnimationTimer {
    private static final int EVENTS = 10_000;
    private static final int WARM_UP = 200;
    private static final double PIXELS_PER_FRAME = 40;

    private final double[] millis = new double[400];
    private final BusPanel panel;
    private int frame = -WARM_UP;
    private long last;

    private InspectorBench(BusPanel panel) {
        this.panel = panel;
    }

    public static void main(String[] args) {
        System.setProperty("javafx.animation.fullspeed", "true");
        Platform.startup(() -> {
            Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
            Session session = Session.of(new SimpleObjectProperty<>(Theme.DARK), null);
            Debugger debugger = new Debugger(session);
            BusPanel panel = new BusPanel(session, debugger);
            Stage stage = new Stage();
            stage.setScene(new Scene(panel, 1600, 220));
            session.shell().theme().get().applyTo(panel);
            stage.show();
            stage.setWidth(1600);
            stage.setHeight(220);
            session.editing()
                    .load(Document.of(TimelineBench.flood(EVENTS).program().content()), null, Catalog.standard());
            debugger.load(Scenario.IDLE, 1);
            new InspectorBench(panel).start();
        });
    }

    @Override
    public void handle(long pulse) {
        Set<Node> flows = panel.lookupAll(".round .virtual-flow");
        if (flows.isEmpty()) {
            return;
        }
        flows.forEach(flow -> ((VirtualFlow<?>) flow).scrollPixels(PIXELS_PER_FRAME));
        long now = System.nanoTime();
        millis[Math.max(0, frame)] = (now - last) / 1e6;
        last = now;
        if (++frame == millis.length) {
            stop();
            Figures.print(Figures.spread(
                    Figures.line("inspector-scroll").with("events", EVENTS).with("width", panel.getWidth()), millis));
            Platform.exit();
        }
    }
}

package dev.tickwire.bench;

import dev.tickwire.Main;
import dev.tickwire.ui.FrameBudget;
import java.util.Arrays;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Starts the editor, or a bare window, prints the time at which a frame with some node in it has been rendered, and
 * halts. The arguments are that node's CSS selector, and then the editor's own.
 */
public final class FirstFrame {
    static final String BARE = "#bare";

    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static boolean behind;

    private FirstFrame() {}

    /** A window of the editor's size with one button. */
    public static final class Bare extends Application {
        @Override
        public void start(Stage stage) {
            Button button = new Button("Bare");
            button.setId(BARE.substring(1));
            stage.setScene(new Scene(new StackPane(button), 1500, 900));
            stage.show();
        }
    }

    public static void main(String[] arguments) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Window.getWindows().addListener((ListChangeListener<Window>)
                change -> watch(change.getList().get(0).getScene(), arguments[0]));
        if (arguments[0].equals(BARE)) {
            Application.launch(Bare.class);
        } else {
            Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
        }
    }

    /** The first pulse with the node lays it out. In the second, a snapshot waits for the render thread to finish that frame. */
    private static void watch(Scene scene, String selector) {
        scene.addPostLayoutPulseListener(() -> behind = !selector.equals(BARE) && FrameBudget.isBehind());
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (scene.lookup(selector) != null && ++pulses >= 2 && !behind) {
                    new Rectangle(1, 1).snapshot(null, null);
                    System.out.println(System.currentTimeMillis());
                    Runtime.getRuntime().halt(0);
                }
            }
        }.start();
    }
}

package dev.tickwire.dist;

import dev.tickwire.cli.Cli;
import dev.tickwire.cli.ExitStatus;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.files.FileCommands;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.TextField;

/**
 * Goes through a user's first minute, so that packaging can note which classes belong in the runtime's archive. The
 * argument is a copy of the samples' folder.
 */
public final class Rehearsal {
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** Long enough for a step's answer to come back from another thread and be drawn. */
    private static final int FRAMES_A_STEP = 6;

    private Rehearsal() {}

    public static void main(String[] arguments) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        Path samples = Path.of(arguments[0]);
        Path level = samples.resolve("damage-cascade.json");
        command("check", level);
        command("run", level, "--json");
        command("test", samples);
        command("diff", level, level);
        command("export", level, "--out", samples.resolve("export"));
        Platform.startup(() -> edit(level));
    }

    private static void command(Object... words) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        if (Cli.run(out, out, Stream.of(words).map(String::valueOf).toArray(String[]::new)) != ExitStatus.FINE) {
            throw new IllegalStateException(printed.toString());
        }
    }

    private static void edit(Path level) {
        MainWindow window = new Windows(Preferences.ofUser()).vacant();
        Session session = window.session();
        Queue<Runnable> steps = new ArrayDeque<>();
        steps.add(() -> FileCommands.readAhead(level).accept(window.files()));
        steps.add(() -> session.navigation().reveal(new Place.OfEntity(1)));
        Stream.of(Selection.ofEntities(List.of(0, 2, 3)), new Selection.OfBlueprint("health"), Selection.LEVEL)
                .forEach(
                        each -> steps.add(() -> session.navigation().selection().set(each)));
        steps.add(() -> RenameDialog.renameTo(
                session.editing(), session.shell(), Name.of(Subject.BUS_EVENT, "game-over"), "lost"));
        steps.add(() -> session.shell().actions().run(Action.FIND));
        steps.add(() -> ((TextField) window.stage().getScene().lookup("#find-query")).setText("hp"));
        steps.add(() -> session.navigation().show(Panel.BUS));
        steps.add(() -> session.shell().actions().run(Action.NEXT_BUSY_TICK));
        steps.add(() -> session.navigation().reveal(new Place.OfNode("referee", "over")));
        Stream.of(
                        Panel.GRAPH,
                        Action.DUPLICATE,
                        Action.DELETE,
                        Action.UNDO,
                        Action.ARRANGE,
                        Action.SAVE,
                        Action.STEP_TICK,
                        Action.STEP_NODE,
                        Action.BACK_NODE,
                        Action.PLAY_PAUSE,
                        Action.PLAY_PAUSE,
                        Panel.PROBLEMS,
                        Panel.LOG,
                        Panel.TESTS,
                        Panel.CHANGES,
                        Panel.SCENE,
                        Panel.GRAPH,
                        Action.ADD_NODE,
                        Action.COMMAND_PALETTE)
                .forEach(action -> steps.add(() -> session.shell().actions().run(action)));
        steps.add(() -> System.exit(0));
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (session.shell().tasks().running().isEmpty()
                        && session.shell().assembly().isDone()
                        && ++frames % FRAMES_A_STEP == 0) {
                    steps.remove().run();
                }
            }
        }.start();
    }
}

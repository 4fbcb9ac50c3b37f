package dev.tickwire;

import dev.tickwire.cli.Cli;
import dev.tickwire.cli.ExitStatus;
import dev.tickwire.cli.Machine;
import dev.tickwire.cli.TypedWords;
import dev.tickwire.sim.Background;
import dev.tickwire.ui.window.TickwireApp;
import java.awt.GraphicsEnvironment;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JOptionPane;

/** Runs a command, or starts the editor. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        String[] words = TypedWords.of(args);
        if (Cli.isCommand(words)) {
            Background.demote(Thread.currentThread());
            System.exit(Cli.run(words));
        }
        Machine.obstacle().ifPresent(Main::refuseMachine);
        try {
            TickwireApp.open(Stream.of(words).map(Path::of).toList());
        } catch (InvalidPathException invalid) {
            tell(TypedWords.fault(invalid));
            System.exit(ExitStatus.UNUSABLE);
        } catch (UnsupportedOperationException noDisplay) {
            tell(noDisplay.getMessage() + "\nIt needs a display. For the commands that do not, see tickwire --help");
            System.exit(ExitStatus.UNUSABLE);
        }
    }

    /** Someone who double-clicked the jar sees no console, and JavaFX cannot show them anything. */
    private static void refuseMachine(String obstacle) {
        tell(obstacle + "\nThe commands run here all the same; see tickwire --help");
        if (!GraphicsEnvironment.isHeadless()) {
            JOptionPane.showMessageDialog(null, obstacle, "Tickwire cannot start", JOptionPane.ERROR_MESSAGE);
        }
        System.exit(ExitStatus.UNUSABLE);
    }

    private static void tell(String cause) {
        Cli.errors().println("The editor cannot start: " + cause);
    }
}

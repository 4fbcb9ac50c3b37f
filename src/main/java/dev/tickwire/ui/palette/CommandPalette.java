package dev.tickwire.ui.palette;

import dev.tickwire.edit.Place;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.palette.Picker.Choice;
import java.util.stream.Stream;

/** Finds any command that can be run now, or any blueprint, by name. */
public final class CommandPalette {

    private CommandPalette() {}

    public static void show(Editing editing, Navigation navigation, Shell shell) {
        Stream<Choice> actions = shell.actions()
                .all()
                .filter(action -> action != Action.COMMAND_PALETTE
                        && shell.actions().enabled(action).getValue())
                .map(action -> new Choice(
                        shell.actions().offer(action),
                        action.keys().isEmpty() ? action.group().menu() : action.keyText(),
                        () -> shell.actions().run(action)));
        Stream<Choice> blueprints = editing.content().blueprintNames().stream()
                .map(name -> new Choice(name, "Open blueprint", () -> {
                    navigation.reveal(new Place.OfBlueprint(name));
                    shell.actions().run(Panel.GRAPH);
                }));
        Picker.show(shell, "Type a command or a blueprint's name", Stream.concat(actions, blueprints));
    }
}

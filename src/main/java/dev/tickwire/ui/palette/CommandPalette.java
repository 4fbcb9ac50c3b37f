package dev.tickwire.ui.palette;

import dev.tickwire.edit.Place;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import java.util.stream.Stream;

/** Finds any command that can be run now, or any blueprint, by name. */
public final class CommandPalette {
    private record Command(String name, String note, Runnable run) {}

    private CommandPalette() {}

    public static void show(Session session) {
        Stream<Command> actions = Stream.of(Action.values())
                .filter(action -> action != Action.COMMAND_PALETTE
                        && session.shell().actions().enabled(action).getValue())
                .map(action -> new Command(
                        action.title(),
                        action.keys().isEmpty() ? action.group().menu() : action.keyText(),
                        () -> session.shell().actions().run(action)));
        Stream<Command> blueprints = session.editing().content().blueprintNames().stream()
                .map(name -> new Command(name, "Open blueprint", () -> {
                    session.navigation().reveal(new Place.OfBlueprint(name));
                    session.shell().actions().run(Action.SHOW_GRAPH);
                }));
        Picker.show(
                session.shell(),
                "Type a command or a blueprint's name",
                Stream.concat(actions, blueprints).toList(),
                Command::name,
                Command::note,
                command -> command.run().run());
    }
}

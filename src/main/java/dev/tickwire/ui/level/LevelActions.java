package dev.tickwire.ui.level;

import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.LevelCommands;
import dev.tickwire.ui.level.commands.RunOrderCommands;
import dev.tickwire.ui.level.pages.DeclareCommands;

/** What a window needs of this package whether or not the level's panels have been made. */
public final class LevelActions {
    private LevelActions() {}

    /** Handles the Level menu. */
    public static void install(Session session) {
        new LevelCommands(session).register();
        new EntityCommands(session).register();
        new BindCommands(session).register();
        new RunOrderCommands(session).register();
        session.shell()
                .actions()
                .handle(
                        Action.DECLARE_TYPES,
                        new DeclareCommands(session.editing(), session.shell())::declareUnknown,
                        session.editing().vacant().not());
    }
}

package dev.tickwire.ui.level;

import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;

/** What a window needs of this package whether or not the level's panels have been made. */
public final class LevelActions {
    private LevelActions() {}

    /** Handles the Level menu, and keeps the selection on the same things as the document changes. */
    public static void install(Session session) {
        new LevelCommands(session).register();
        new EntityCommands(session).register();
        new BindCommands(session).register();
        new OrderCommands(session).register();
        session.editing().document().addListener((property, old, now) -> {
            Selection after =
                    Selections.afterChange(session.navigation().selection().get(), old.content(), now.content());
            if (!after.equals(session.navigation().selection().get())) {
                session.navigation().selection().set(after);
            }
        });
    }
}

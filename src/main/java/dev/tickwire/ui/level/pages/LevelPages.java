package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Content;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.DropTargets;
import dev.tickwire.ui.level.commands.Selections;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Chooses the page for the selected entities, template, blueprint or level. */
public final class LevelPages {
    private LevelPages() {}

    /** The page, which follows the selection at each {@link Live#refresh}. A blueprint dropped on an entity's is bound. */
    public static Node of(Session session) {
        Node view = Live.by(() -> pageFor(session), Supplier::get);
        DropTargets.accept(view, event -> {
            Targets targets = Selections.targets(
                    session.navigation().selection().get(), session.editing().content());
            return targets == null ? null : new BindCommands(session).dropOn(targets, event.getDragboard());
        });
        return view;
    }

    /** Pages are records, equal for as long as they are about the same thing. */
    private static @Nullable Supplier<Node> pageFor(Session session) {
        Selection selection = session.navigation().selection().get();
        Content content = session.editing().content();
        if (!selection.isOfLevel()) {
            return null;
        }
        if (!(content instanceof Level level)) {
            return new BlueprintPage(session, Content.LONE, true);
        }
        Targets targets = Selections.targets(selection, level);
        if (targets != null) {
            return new EntityPage(session, targets, Dimensions.isThreeD(level));
        }
        return selection instanceof Selection.OfBlueprint chosen && level.blueprint(chosen.name()) != null
                ? new BlueprintPage(session, chosen.name(), false)
                : new LevelPage(session.editing(), session.shell());
    }
}

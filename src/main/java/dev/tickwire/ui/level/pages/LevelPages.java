package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.DropTargets;
import dev.tickwire.ui.level.commands.LevelSelection;
import dev.tickwire.ui.project.ProjectPage;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Chooses the page for the selected entities, template, blueprint or level. */
public record LevelPages(Editing editing, Navigation navigation, Shell shell) {
    /** The page, which follows the selection at each {@link Live#refresh}. A blueprint dropped on an entity's is bound. */
    public Node view() {
        LevelSelection selected = new LevelSelection(editing, navigation);
        Node view = Live.by(editing.current()::get, file -> Live.by(() -> pageFor(selected), Supplier::get));
        DropTargets.accept(view, event -> {
            Targets targets = selected.targets();
            return targets == null
                    ? null
                    : new BindCommands(editing, navigation, shell).dropOn(targets, event.getDragboard());
        });
        return view;
    }

    /** Pages are records, equal for as long as they are about the same thing. */
    private @Nullable Supplier<Node> pageFor(LevelSelection selected) {
        if (!navigation.selection().get().isOfLevel()) {
            return null;
        }
        if (navigation.selection().get().equals(Selection.PROJECT) || editing.content() instanceof ProjectSettings) {
            return editing.projectFile() == null ? null : new ProjectPage(editing, navigation, shell);
        }
        if (!(editing.content() instanceof Level level)) {
            return new BlueprintPage(editing, navigation, shell, Content.LONE, true);
        }
        Targets targets = selected.targets();
        if (targets != null) {
            return new EntityPage(editing, navigation, shell, targets, Dimensions.isThreeD(level));
        }
        String blueprint = selected.blueprint();
        return blueprint != null
                ? new BlueprintPage(editing, navigation, shell, blueprint, false)
                : level.project().ofLibrary() ? new LibraryPage(editing, shell) : new LevelPage(editing, shell);
    }
}

package dev.tickwire.ui.level;

import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.LevelCommands;
import dev.tickwire.ui.level.commands.LevelSelection;
import dev.tickwire.ui.level.commands.LibraryCommands;
import dev.tickwire.ui.level.commands.RunOrderCommands;
import dev.tickwire.ui.level.pages.DeclareCommands;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/** Handles the Level menu, whether or not the level's panels have been made. */
public final class LevelActions {
    private LevelActions() {}

    public static void install(Editing editing, Navigation navigation, Shell shell) {
        LevelCommands level = new LevelCommands(editing, navigation, shell);
        EntityCommands entities = new EntityCommands(editing, navigation, shell);
        RunOrderCommands order = new RunOrderCommands(editing, shell);
        LevelSelection selected = new LevelSelection(editing, navigation);
        ObservableValue<Boolean> inLevel = selected.whether(now -> editing.content() instanceof Level);
        ObservableValue<Boolean> hasEntities = selected.whether(now -> now.targets() instanceof Targets.Placed);
        Actions actions = shell.actions();
        BiConsumer<Action, Consumer<Targets.Placed>> onEntities = (action, run) -> actions.handle(
                action, () -> run.accept((Targets.Placed) Objects.requireNonNull(selected.targets())), hasEntities);
        actions.handle(Action.ADD_BLUEPRINT, level::addBlueprint, inLevel);
        // Levels take only blueprints and templates from a library.
        ObservableValue<Boolean> runs = selected.whether(now -> editing.content() instanceof Level
                && !editing.content().project().ofLibrary());
        actions.handle(Action.ADD_VARIABLE, level::addVariable, runs);
        actions.handle(Action.OPEN_LEVEL_BLUEPRINT, level::openLevelBlueprint, runs);
        actions.handle(Action.LEVEL_SETTINGS, level::showSettings, inLevel);
        actions.handle(Action.ADD_ENTITY, entities::addAtFreePlace, runs);
        actions.handle(Action.MAKE_TEMPLATE, entities::makeTemplate, inLevel);
        actions.handle(Action.BIND_BLUEPRINT, new BindCommands(editing, navigation, shell)::bindSelection, inLevel);
        actions.handle(
                Action.DECLARE_TYPES,
                new DeclareCommands(editing, shell)::declareUnknown,
                editing.vacant().not());

        LibraryCommands libraries = new LibraryCommands(editing, navigation, shell);
        actions.handle(
                Action.MOVE_TO_LIBRARY,
                libraries::moveSelection,
                selected.whether(now -> editing.content() instanceof Level
                        && !editing.content().project().ofLibrary()));
        onEntities.accept(Action.SET_PARENT, entities::setParent);
        onEntities.accept(Action.SELECT_SAME_CLASS, entities::selectSameClass);
        onEntities.accept(Action.RUN_EARLIER, moved -> order.passSibling(moved, -1));
        onEntities.accept(Action.RUN_LATER, moved -> order.passSibling(moved, 1));
    }
}

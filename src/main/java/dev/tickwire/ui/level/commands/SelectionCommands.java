package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.NewEntities;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.Dialogs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;

/** Renames, duplicates and deletes the selected entities, template or blueprint. */
public record SelectionCommands(Editing editing, Navigation navigation, Shell shell) {
    private static final List<Action> FOR_ENTITIES = List.of(
            Action.SELECT_SAME_CLASS, Action.SET_PARENT, Action.RUN_EARLIER, Action.RUN_LATER, Action.MAKE_TEMPLATE);

    /** Whether such a thing is selected. */
    public ObservableValue<Boolean> possible() {
        return selected().whether(now -> now.targets() != null || now.blueprint() != null);
    }

    /** The context menu of the selection; empty for none. */
    public List<MenuItem> menu() {
        List<Action> all = new ArrayList<>(List.of(Action.BIND_BLUEPRINT));
        all.addAll(selected().targets() instanceof Targets.Placed ? FOR_ENTITIES : List.of());
        all.addAll(
                selected().targets() instanceof Targets.Placed
                        ? List.of(Action.CUT, Action.COPY)
                        : editing.projectFile() == null ? List.of() : List.of(Action.MOVE_TO_LIBRARY));
        all.addAll(List.of(Action.FIND_USES, Action.RENAME, Action.DUPLICATE, Action.DELETE));
        return possible().getValue()
                ? all.stream().map(shell.actions()::menuItem).toList()
                : List.of();
    }

    public void rename() {
        Targets targets = selected().targets();
        String blueprint = selected().blueprint();
        if (blueprint != null) {
            RenameDialog.show(editing, shell, Name.of(Subject.BLUEPRINT, blueprint));
        } else if (targets instanceof Targets.Template template) {
            RenameDialog.show(editing, shell, Name.of(Subject.TEMPLATE, template.name()));
        } else if (targets != null && targets.in(editing.level()).size() > 1) {
            shell.notifyWarning("Select one entity to rename.");
        } else if (targets != null && !targets.names(editing.level()).isEmpty()) {
            RenameDialog.show(
                    editing,
                    shell,
                    Name.of(Subject.ENTITY, targets.names(editing.level()).get(0)));
        } else if (targets != null) {
            FreshNames names = new FreshNames(editing.level());
            String free = names.next(targets.in(editing.level()).get(0).className());
            Dialogs.askText(shell, "Name this entity", "Name", free, names::objection)
                    .ifPresent(name -> editing.apply("Name entity", targets.naming(name)));
        }
    }

    public void duplicate() {
        Targets targets = selected().targets();
        String blueprint = selected().blueprint();
        Catalog catalog = editing.catalog().get();
        if (blueprint != null) {
            String copy = BlueprintEdits.freeName(blueprint, editing.level(), catalog);
            apply(
                    "Duplicate blueprint",
                    BlueprintEdits.duplicate(blueprint, copy, catalog),
                    new Selection.OfBlueprint(copy));
        } else if (targets instanceof Targets.Template template) {
            String copy = new FreshNames(editing.level()).next(template.name());
            apply("Duplicate template", TemplateEdits.duplicate(template.name(), copy), new Selection.OfTemplate(copy));
        } else if (targets instanceof Targets.Placed placed) {
            int count = editing.level().entities().size();
            List<Integer> copies = IntStream.range(
                            count, count + placed.indices().size())
                    .boxed()
                    .toList();
            WorldSetup world = WorldSetup.of(editing.level(), catalog);
            Edit moveAside =
                    PropertyEdits.move(new Targets.Placed(copies), NewEntities.copyOffset(world), world.threeD());
            String label = "Duplicate " + LevelSelection.describe(placed, editing.level());
            apply(label, EntityEdits.duplicate(placed).then(moveAside), Selection.ofEntities(copies));
        }
    }

    public void delete() {
        Targets targets = selected().targets();
        String blueprint = selected().blueprint();
        if (blueprint != null && mayDelete(blueprint)) {
            apply(
                    "Delete blueprint",
                    BlueprintEdits.delete(blueprint, editing.catalog().get()),
                    Selection.NOTHING);
        } else if (targets instanceof Targets.Template template) {
            apply("Delete template", TemplateEdits.delete(template.name()), Selection.NOTHING);
        } else if (targets instanceof Targets.Placed placed) {
            apply(
                    "Delete " + LevelSelection.describe(placed, editing.level()),
                    EntityEdits.delete(placed),
                    Selection.NOTHING);
        }
    }

    private boolean mayDelete(String blueprint) {
        if (editing.content().project().ofLibrary()) {
            return Dialogs.confirm(
                    shell,
                    "Delete " + blueprint + "?",
                    "Every level that uses it loses it, and shows that as a problem.",
                    "Delete");
        }
        int users = Wrappers.usersOf(blueprint, editing.uses()).size();
        String question = "It is used in " + (users == 1 ? "one place" : users + " places")
                + ". Its bindings go with it; Subgraph nodes that nest it stay, as problems.";
        return users == 0 || Dialogs.confirm(shell, "Delete " + blueprint + "?", question, "Delete");
    }

    private void apply(String label, Edit edit, Selection after) {
        editing.applyInBackground(label, edit, () -> navigation.selection().set(after));
    }

    private LevelSelection selected() {
        return new LevelSelection(editing, navigation);
    }
}

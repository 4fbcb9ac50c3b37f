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
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.Dialogs;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** Renames, duplicates and deletes the selected entities, template or blueprint. */
public final class SelectionCommands {
    private final Session session;
    private final ObservableValue<Boolean> possible;

    public SelectionCommands(Session session) {
        this.session = session;
        possible = Bindings.createBooleanBinding(
                () -> targets() != null || blueprint() != null,
                session.navigation().selection(),
                session.editing().document());
    }

    /** Whether such a thing is selected. */
    public ObservableValue<Boolean> possible() {
        return possible;
    }

    /** The context menu of the selection; empty for none. */
    public List<MenuItem> menu() {
        Targets targets = targets();
        Stream<Action> own = targets instanceof Targets.Placed
                ? Stream.of(
                        Action.SELECT_SAME_CLASS,
                        Action.SET_PARENT,
                        Action.RUN_EARLIER,
                        Action.RUN_LATER,
                        Action.MAKE_TEMPLATE)
                : Stream.empty();
        return !possible.getValue()
                ? List.of()
                : Stream.of(
                                Stream.of(Action.BIND_BLUEPRINT),
                                own,
                                Stream.of(Action.FIND_USES, Action.RENAME, Action.DUPLICATE, Action.DELETE))
                        .flatMap(actions -> actions)
                        .map(session.shell().actions()::menuItem)
                        .toList();
    }

    public void rename() {
        Targets targets = targets();
        String blueprint = blueprint();
        if (blueprint != null) {
            RenameDialog.show(session.editing(), session.shell(), Name.of(Subject.BLUEPRINT, blueprint));
        } else if (targets instanceof Targets.Template template) {
            RenameDialog.show(session.editing(), session.shell(), Name.of(Subject.TEMPLATE, template.name()));
        } else if (targets != null && targets.in(level()).size() > 1) {
            session.shell().notifyWarning("Select one entity to rename.");
        } else if (targets != null && !targets.names(level()).isEmpty()) {
            RenameDialog.show(
                    session.editing(),
                    session.shell(),
                    Name.of(Subject.ENTITY, targets.names(level()).get(0)));
        } else if (targets != null) {
            Dialogs.askText(
                            session.shell(),
                            "Name this entity",
                            "Name",
                            new FreshNames(level())
                                    .next(targets.in(level()).get(0).className()),
                            new FreshNames(level())::objection)
                    .ifPresent(name -> session.editing().apply("Name entity", targets.naming(name)));
        }
    }

    public void duplicate() {
        Targets targets = targets();
        String blueprint = blueprint();
        int count = level().entities().size();
        if (blueprint != null) {
            String copy = BlueprintEdits.freeName(
                    blueprint, level(), session.editing().catalog().get());
            applyAndSelect(
                    "Duplicate blueprint",
                    BlueprintEdits.duplicate(
                            blueprint, copy, session.editing().catalog().get()),
                    new Selection.OfBlueprint(copy));
        } else if (targets instanceof Targets.Template template) {
            String copy = new FreshNames(level()).next(template.name());
            applyAndSelect(
                    "Duplicate template",
                    TemplateEdits.duplicate(template.name(), copy),
                    new Selection.OfTemplate(copy));
        } else if (targets instanceof Targets.Placed placed) {
            List<Integer> copies = IntStream.range(
                            count, count + placed.indices().size())
                    .boxed()
                    .toList();
            boolean threeD = Dimensions.isThreeD(level());
            applyAndSelect(
                    "Duplicate " + Selections.describe(placed, level()),
                    EntityEdits.duplicate(placed)
                            .then(PropertyEdits.move(
                                    new Targets.Placed(copies), NewEntities.copyOffset(threeD), threeD)),
                    Selection.ofEntities(copies));
        }
    }

    public void delete() {
        Targets targets = targets();
        String blueprint = blueprint();
        if (blueprint != null && mayDelete(blueprint)) {
            applyAndSelect(
                    "Delete blueprint",
                    BlueprintEdits.delete(blueprint, session.editing().catalog().get()),
                    Selection.NOTHING);
        } else if (targets instanceof Targets.Template template) {
            applyAndSelect("Delete template", TemplateEdits.delete(template.name()), Selection.NOTHING);
        } else if (targets instanceof Targets.Placed placed) {
            applyAndSelect(
                    "Delete " + Selections.describe(placed, level()), EntityEdits.delete(placed), Selection.NOTHING);
        }
    }

    private boolean mayDelete(String blueprint) {
        int users = Wrappers.usersOf(blueprint, session.editing().uses()).size();
        return users == 0
                || Dialogs.confirm(
                        session.shell(),
                        "Delete " + blueprint + "?",
                        "It is used in " + (users == 1 ? "one place" : users + " places")
                                + ". Its bindings go with it; Subgraph nodes that nest it stay, as problems.",
                        "Delete");
    }

    private void applyAndSelect(String label, Edit edit, Selection after) {
        session.editing()
                .applyInBackground(
                        label, edit, () -> session.navigation().selection().set(after));
    }

    private @Nullable Targets targets() {
        return Selections.targets(
                session.navigation().selection().get(), session.editing().content());
    }

    private @Nullable String blueprint() {
        return session.navigation().selection().get() instanceof Selection.OfBlueprint chosen
                        && session.editing().content() instanceof Level level
                        && level.blueprint(chosen.name()) != null
                ? chosen.name()
                : null;
    }

    private Level level() {
        return session.editing().content().asLevel();
    }
}

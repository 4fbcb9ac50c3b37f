package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The commands that concern the level as a whole: its blueprints, variables and settings. */
public record LevelCommands(Editing editing, Navigation navigation, Shell shell) {
    public void addBlueprint() {
        askBlueprintName("blueprint")
                .ifPresent(name -> applyAndOpen("Add blueprint", BlueprintEdits.add(name, catalog()), name));
    }

    Optional<String> askBlueprintName(String suggestion) {
        String free = BlueprintEdits.freeName(suggestion, editing.level(), catalog());
        return Dialogs.askText(
                shell,
                "New blueprint",
                "Add",
                free,
                name -> BlueprintEdits.objection(name, editing.level(), catalog()));
    }

    void applyAndOpen(String label, Edit edit, String blueprint) {
        if (editing.apply(label, edit)) {
            open(blueprint);
        }
    }

    /** Shows a blueprint, with the focus on its canvas. */
    public void open(String blueprint) {
        navigation.reveal(new Place.OfBlueprint(blueprint));
        shell.actions().run(Panel.GRAPH);
    }

    public void addVariable() {
        Obj variables = editing.level().settings().variables();
        TextEntry name = new TextEntry("Name of the variable", "", Completer.NONE, text -> {
            if (variables.has(text.strip())) {
                throw new BadEntry("There is already a variable called " + text.strip() + ".");
            }
        });
        Supplier<String> typed = () -> name.field().getText().strip();
        ValueEditor value =
                ValueEditor.literal(editing, "Value at the start", ValueType.ANY, Value.of(0), entered -> {});
        Form form = new FormLayout("variable-dialog")
                .put("name", name)
                .put("value", value)
                .load();
        BooleanSupplier isValid =
                () -> TextEntry.commitAll(form) && !typed.get().isEmpty();
        if (Dialogs.checked(shell, "New level variable", "Add", form, name.field(), isValid)
                && editing.apply("Add variable", VariableEdits.set(typed.get(), value.value()))) {
            showSettings();
        }
    }

    /** Makes it first, if the level has none. */
    public void openLevelBlueprint() {
        String own = editing.level().settings().blueprint();
        String name = own != null ? own : BlueprintEdits.freeName("level", editing.level(), catalog());
        if (editing.content().resolver().blueprint(name) != null) {
            open(name);
        } else {
            Edit add = BlueprintEdits.add(name, catalog()).then(BlueprintEdits.setLevelBlueprint(name));
            applyAndOpen("Add the level's blueprint", add, name);
        }
    }

    public void showSettings() {
        navigation.selection().set(Selection.LEVEL);
        navigation.show(Panel.DETAILS);
    }

    private Catalog catalog() {
        return editing.catalog().get();
    }
}

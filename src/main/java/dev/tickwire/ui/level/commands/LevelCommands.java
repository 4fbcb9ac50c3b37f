package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;

/** The commands that concern the level as a whole: its blueprints, variables and settings. */
public record LevelCommands(Session session) {
    public void register() {
        ObservableValue<Boolean> inLevel = inLevel(session.editing());
        session.shell().actions().handle(Action.ADD_BLUEPRINT, this::addBlueprint, inLevel);
        session.shell().actions().handle(Action.ADD_VARIABLE, this::addVariable, inLevel);
        session.shell().actions().handle(Action.OPEN_LEVEL_BLUEPRINT, this::openLevelBlueprint, inLevel);
        session.shell().actions().handle(Action.LEVEL_SETTINGS, this::showSettings, inLevel);
    }

    /** Whether the window holds a level, and not a lone blueprint. */
    static ObservableValue<Boolean> inLevel(Editing editing) {
        return Bindings.createBooleanBinding(
                () -> !editing.vacant().get() && editing.content() instanceof Level,
                editing.vacant(),
                editing.document());
    }

    public void addBlueprint() {
        askBlueprintName("blueprint")
                .ifPresent(name -> applyAndOpen(
                        "Add blueprint",
                        BlueprintEdits.add(name, session.editing().catalog().get()),
                        name));
    }

    Optional<String> askBlueprintName(String suggestion) {
        Level level = session.editing().content().asLevel();
        Catalog catalog = session.editing().catalog().get();
        return Dialogs.askText(
                session.shell(),
                "New blueprint",
                "Add",
                BlueprintEdits.freeName(suggestion, level, catalog),
                name -> BlueprintEdits.objection(name, level, catalog));
    }

    void applyAndOpen(String label, Edit edit, String blueprint) {
        if (session.editing().apply(label, edit)) {
            open(blueprint);
        }
    }

    /** Shows a blueprint, with the focus on its canvas. */
    public void open(String blueprint) {
        session.navigation().reveal(new Place.OfBlueprint(blueprint));
        session.shell().actions().run(Action.SHOW_GRAPH);
    }

    public void addVariable() {
        Obj variables = session.editing().content().asLevel().settings().variables();
        TextEntry name = new TextEntry("Name of the variable", "", Completer.NONE, text -> {
            if (variables.has(text.strip())) {
                throw new BadEntry("There is already a variable called " + text.strip() + ".");
            }
        });
        ValueEditor value =
                ValueEditor.literal(session.editing(), "Value at the start", ValueType.ANY, Value.of(0), entered -> {});
        Form form = new Form()
                .row("Name", name)
                .row("Starts as", value)
                .note(
                        "A number, text, true or false, or a list or object as JSON. Every blueprint sees it, as vars.name.");
        if (Dialogs.checked(
                        session.shell(),
                        "New level variable",
                        "Add",
                        form,
                        name.field(),
                        () -> name.commit()
                                && value.commit()
                                && !name.field().getText().isBlank())
                && session.editing()
                        .apply(
                                "Add variable",
                                VariableEdits.set(name.field().getText().strip(), value.value()))) {
            showSettings();
        }
    }

    /** Makes it first, if the level has none. */
    public void openLevelBlueprint() {
        Level level = session.editing().content().asLevel();
        String own = level.settings().blueprint();
        String name = own != null
                ? own
                : BlueprintEdits.freeName(
                        "level", level, session.editing().catalog().get());
        if (level.blueprint(name) != null) {
            open(name);
        } else {
            applyAndOpen(
                    "Add the level's blueprint",
                    BlueprintEdits.add(name, session.editing().catalog().get())
                            .then(BlueprintEdits.setLevelBlueprint(name)),
                    name);
        }
    }

    private void showSettings() {
        session.navigation().selection().set(Selection.LEVEL);
        session.navigation().show(Panel.DETAILS);
    }
}

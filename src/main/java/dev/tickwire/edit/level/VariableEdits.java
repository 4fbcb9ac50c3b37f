package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;

/** Declares the level's variables. */
public final class VariableEdits {
    private VariableEdits() {}

    /** Declares a variable, or gives it another default. */
    public static Edit set(String name, Value initial) {
        return Levels.editSettings(
                settings -> settings.withVariables(settings.variables().with(name, initial)));
    }

    public static Edit setAll(Obj variables) {
        return Levels.editSettings(settings -> settings.withVariables(variables));
    }

    public static Edit delete(String name) {
        return Levels.editSettings(
                settings -> settings.withVariables(settings.variables().without(name)));
    }
}

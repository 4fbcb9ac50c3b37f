package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;

/**
 * One occurrence of a name. Entities, templates, blueprints and variables are declared where they are defined; a class
 * or tag by each entity that has it.
 *
 * @param text empty where the name is only known in a run: it comes from an expression or a pin, or a listener has no filter
 * @param variable see {@link Name#variable()}
 */
public record Use(Subject subject, String text, Naming.Use role, Place place, NameScope scope, String variable) {
    public Use(Subject subject, String text, Naming.Use role, Place place, NameScope scope) {
        this(subject, text, role, place, scope, "");
    }

    public Name name() {
        Name seen = new Name(subject, text, scope, variable);
        return seen.isScoped() || subject == Subject.CHOICE ? seen : Name.of(subject, text);
    }

    public boolean declares() {
        return role == Naming.Use.DECLARES;
    }

    /** Whether it declares a variable, or gives one a value of an instance's own. */
    public boolean givesFirstValue() {
        return declares() || role == Naming.Use.OVERRIDES;
    }
}

package dev.tickwire.edit.names;

import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that has a name, as one asks for its uses or renames it.
 *
 * @param scope from where a variable or local is seen, since unrelated ones may be called alike
 * @param variable for a state or choice, the variable that can have it, as seen from that scope; otherwise empty
 */
public record Name(Subject subject, String text, NameScope scope, String variable) {
    public Name(Subject subject, String text, NameScope scope) {
        this(subject, text, scope, "");
    }

    /** A name that means the same in the whole level; as a variable, the level's. */
    public static Name of(Subject subject, String text) {
        return new Name(subject, text, NameScope.LEVEL);
    }

    /** The variable that a blueprint means by this name; the level's for a null blueprint. */
    public static Name variable(String text, @Nullable String blueprint) {
        return new Name(Subject.VARIABLE, text, blueprint == null ? NameScope.LEVEL : NameScope.blueprint(blueprint));
    }

    /** What users call things of a kind. */
    public static String noun(Subject subject) {
        return switch (subject) {
            case BUS_EVENT -> "event";
            case CHOICE -> "state or choice";
            case ENTITY_CLASS_OR_TAG -> "name, class or tag";
            default -> subject.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    public Name called(String other) {
        return new Name(subject, other, scope, variable);
    }

    /** One of the choices of this variable. */
    public Name choice(String choice) {
        return new Name(Subject.CHOICE, choice, scope, text);
    }

    /** The variable of which this is a choice. */
    public Name holder() {
        return new Name(Subject.VARIABLE, variable, scope);
    }

    /** Such as {@code variable "score"}. */
    public String describe() {
        return noun(subject) + " \"" + text + "\"";
    }

    boolean isScoped() {
        return subject == Subject.VARIABLE || subject == Subject.LOCAL;
    }
}

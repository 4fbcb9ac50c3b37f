package dev.tickwire.edit.names;

import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that has a name, as one asks for its uses or renames it.
 *
 * @param scope from where a variable or local is seen, since unrelated ones may be called alike
 */
public record Name(Subject subject, String text, NameScope scope) {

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
            case ENTITY_CLASS_OR_TAG -> "name, class or tag";
            default -> subject.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    public Name called(String other) {
        return new Name(subject, other, scope);
    }

    /** Such as {@code variable "score"}. */
    public String describe() {
        return noun(subject) + " \"" + text + "\"";
    }

    boolean isScoped() {
        return subject == Subject.VARIABLE || subject == Subject.LOCAL;
    }
}

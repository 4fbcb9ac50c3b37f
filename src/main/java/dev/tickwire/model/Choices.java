package dev.tickwire.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads the declaration of a variable. That is its default, or for one that can only be one of a few texts, {@code
 * {"$choices": ["calm", "angry"], "default": "angry"}}.
 */
public final class Choices {
    public static final String KEY = "$choices";
    public static final String DEFAULT = "default";
    public static final String WANTED = "a list of different names";

    private Choices() {}

    public static boolean areDeclaredBy(Value declaration) {
        return declaration.asObj().has(KEY);
    }

    /** The texts that the variable can be; none if it can be anything. */
    public static List<String> of(Value declaration) {
        return namesIn(declaration.get(KEY));
    }

    /** The different names in a list, without whatever else it holds. */
    public static List<String> namesIn(Value list) {
        Set<String> names = new LinkedHashSet<>();
        list.items().forEach(item -> names.add(item.asText("")));
        names.remove("");
        return List.copyOf(names);
    }

    /** Whether a list is as {@link #WANTED}. */
    public static boolean isValid(Value list) {
        return !list.items().isEmpty() && namesIn(list).size() == list.items().size();
    }

    /** The variable's default, which among choices is the first unless another is given. */
    public static Value initial(Value declaration) {
        if (!areDeclaredBy(declaration)) {
            return declaration;
        }
        List<String> choices = of(declaration);
        Value given = declaration.get(DEFAULT);
        return given.isNull() && !choices.isEmpty() ? new Str(choices.get(0)) : given;
    }

    /** The declaration with another default. */
    public static Value withInitial(Value declaration, Value initial) {
        return areDeclaredBy(declaration) ? declaration.asObj().with(DEFAULT, initial) : initial;
    }
}

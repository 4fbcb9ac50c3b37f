package dev.tickwire.edit.names;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The states and choices of one version of a document. Text that is meant for a variable without choices is just text. */
final class ChoiceIndex {
    /**
     * What {@link Scopes} counts as one variable.
     *
     * @param uses of its choices
     * @param declared its choices, by the scope that declares them
     * @param open whether some declaration of it lets it be anything
     */
    private record Family(List<Use> uses, SetMultimap<NameScope, String> declared, boolean open) {}

    private final Map<Name, Family> families = new HashMap<>();

    /** @param all every use, with all text that may be a choice */
    ChoiceIndex(List<Use> all, Scopes scopes) {
        Set<String> restricted = new HashSet<>();
        all.stream()
                .filter(use -> use.subject() == Subject.CHOICE && use.declares())
                .forEach(use -> restricted.add(use.variable()));
        ListMultimap<String, Use> byVariable =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        for (Use use : all) {
            String variable = use.subject() == Subject.VARIABLE ? use.text() : use.variable();
            if (restricted.contains(variable)) {
                byVariable.put(variable, use);
            }
        }
        byVariable.keySet().forEach(variable -> group(variable, byVariable.get(variable), scopes));
    }

    private void group(String variable, List<Use> uses, Scopes scopes) {
        for (List<Use> group : scopes.split(Name.of(Subject.VARIABLE, variable), uses)) {
            List<Use> texts = group.stream()
                    .filter(use -> use.subject() == Subject.CHOICE)
                    .toList();
            SetMultimap<NameScope, String> declared = LinkedHashMultimap.create();
            texts.stream()
                    .filter(Use::declares)
                    .forEach(use -> declared.put(use.scope().written(), use.text()));
            boolean open = group.stream()
                    .anyMatch(use ->
                            use.declares() && !declared.containsKey(use.scope().written()));
            Family family = new Family(texts, declared, open);
            if (!declared.isEmpty()) {
                group.forEach(use -> families.put(
                        new Name(Subject.VARIABLE, variable, use.scope().written()), family));
            }
        }
    }

    private @Nullable Family familyOf(Name variable) {
        return families.get(
                new Name(Subject.VARIABLE, variable.text(), variable.scope().written()));
    }

    boolean isJustText(Use use) {
        return use.subject() == Subject.CHOICE && familyOf(use.name().holder()) == null;
    }

    List<Use> usesOf(Name choice) {
        Family family = familyOf(choice.holder());
        return family == null
                ? List.of()
                : family.uses().stream()
                        .filter(use -> use.text().equals(choice.text()))
                        .toList();
    }

    List<String> choicesOf(Name variable) {
        Family family = familyOf(variable);
        if (family == null) {
            return List.of();
        }
        Set<String> own = family.declared().get(variable.scope().written());
        return !own.isEmpty() || family.open()
                ? List.copyOf(own)
                : family.declared().values().stream().distinct().toList();
    }
}

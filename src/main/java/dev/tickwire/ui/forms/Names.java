package dev.tickwire.ui.forms;

import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Editing;
import java.util.List;
import java.util.stream.Stream;

/** The names that fields complete: those in the document, and those that the engine and the game bring. */
public final class Names {
    private Names() {}

    public static Completer completer(Editing editing, Subject subject) {
        return Completer.ofNames(() -> of(editing.uses(), subject));
    }

    public static ExpressionCompleter inExpressions(Editing editing) {
        return new ExpressionCompleter(
                subject -> of(editing.uses(), subject),
                variable -> editing.uses().of(Subject.CHOICE).stream()
                        .filter(use -> use.declares() && use.variable().equals(variable))
                        .map(Use::text)
                        .distinct()
                        .toList());
    }

    public static List<String> of(Uses uses, Subject subject) {
        Catalog catalog = uses.catalog();
        Stream<String> given = switch (subject) {
            case BUS_EVENT -> Stream.concat(catalog.game().sends().stream(), catalog.game().hears().stream());
            case CLASS -> catalog.classes().stream().map(EntityClass::name);
            case KEY ->
                Stream.concat(
                        KeyNames.NAMED.stream(),
                        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".chars().mapToObj(Character::toString));
            default -> Stream.empty();
        };
        return Stream.concat(uses.names(subject).stream(), given).distinct().toList();
    }
}

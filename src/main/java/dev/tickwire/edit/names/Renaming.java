package dev.tickwire.edit.names;

import dev.tickwire.edit.Move;
import dev.tickwire.edit.Place;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A name that has given way to another.
 *
 * @param oldIsShared whether another variable or local is still spelled like the old name. What refers to one from outside
 *     the document has no scope, so it may mean that one, and is left alone.
 * @param newIsShared the same of the new name, for undoing
 */
public record Renaming(Name from, String to, boolean oldIsShared, boolean newIsShared) implements Move {
    private static final Set<Subject> LABELS = Set.of(Subject.ENTITY, Subject.CLASS, Subject.TAG);

    /** @param uses of the level before the rename */
    public static Renaming of(Uses uses, Name asked, String to) {
        Name name = uses.resolved(asked);
        if (name.subject() == Subject.CHOICE) {
            Predicate<Use> alike = use -> use.variable().equals(name.variable());
            return new Renaming(
                    name,
                    to,
                    uses.spelled(Subject.CHOICE, name.text()).stream()
                                    .filter(alike)
                                    .count()
                            > uses.of(name).size(),
                    uses.spelled(Subject.CHOICE, to).stream().anyMatch(alike));
        }
        return new Renaming(
                name,
                to,
                uses.spelled(name.subject(), name.text()).size() > uses.of(name).size(),
                name.isScoped() && !uses.spelled(name.subject(), to).isEmpty());
    }

    /** An expression from outside the document, after a move. One that does not parse stays as it is. */
    public static String inExpression(String source, Move move) {
        NameVisitor moved = use -> use.subject() == Subject.CHOICE
                ? move.choice(use.variable(), use.text())
                : move.name(use.subject(), use.text());
        return new NameSite(moved, new Place.OfLevel(), NameScope.LEVEL).expression(source);
    }

    @Override
    public Renaming reversed() {
        return new Renaming(from.called(to), from.text(), newIsShared, oldIsShared);
    }

    @Override
    public String choice(String variable, String choice) {
        return variable.equals(from.variable()) ? name(Subject.CHOICE, choice) : choice;
    }

    @Override
    public String name(Subject kind, String name) {
        boolean meant =
                kind == from.subject() || (kind == Subject.ENTITY_CLASS_OR_TAG && LABELS.contains(from.subject()));
        return meant && !oldIsShared && name.equals(from.text()) ? to : name;
    }
}

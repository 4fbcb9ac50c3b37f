package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A name that has given way to another, for what refers to a level from outside its document. */
public record Renaming(Subject subject, String from, String to) {
    private static final Set<Subject> LABELS = Set.of(Subject.ENTITY, Subject.CLASS, Subject.TAG);

    /**
     * What was renamed between two versions, by any means, undo included: each name that is gone where a new one has as
     * many uses. A variable whose old name lives on in another scope is not among them.
     */
    public static List<Renaming> between(Uses before, Uses after) {
        List<Renaming> found = new ArrayList<>();
        for (Subject subject : EnumSet.complementOf(EnumSet.of(Subject.ENTITY_CLASS_OR_TAG))) {
            List<String> gone = onlyIn(before, after, subject);
            List<String> fresh = onlyIn(after, before, subject);
            for (int i = 0; gone.size() == fresh.size() && i < gone.size(); i++) {
                if (before.spelled(subject, gone.get(i)).size()
                        == after.spelled(subject, fresh.get(i)).size()) {
                    found.add(new Renaming(subject, gone.get(i), fresh.get(i)));
                }
            }
        }
        return found;
    }

    private static List<String> onlyIn(Uses one, Uses other, Subject subject) {
        return one.names(subject).stream()
                .filter(name -> other.spelled(subject, name).isEmpty())
                .toList();
    }

    public Renaming reversed() {
        return new Renaming(subject, to, from);
    }

    /** What a name of that kind is now. */
    public String of(Subject kind, String name) {
        boolean meant = kind == subject || (kind == Subject.ENTITY_CLASS_OR_TAG && LABELS.contains(subject));
        return meant && name.equals(from) ? to : name;
    }

    /** One that does not parse stays as it is. */
    public String inExpression(String source) {
        return new NameSite(use -> of(use.subject(), use.text()), new Place.OfLevel(), NameScope.LEVEL)
                .expression(source);
    }
}

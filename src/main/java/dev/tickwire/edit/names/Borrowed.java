package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The blueprints and templates that a file takes from its project's libraries, at any remove. */
public final class Borrowed {
    /**
     * @param library its path in the project file
     * @param through the first use in the file itself that leads to it
     */
    public record Loan(String library, Use through) {}

    private final Map<Definition, Loan> loans = new LinkedHashMap<>();
    private final Content content;
    private Content linked;

    /**
     * @param own every use in the file itself
     * @param usesIn walks a library's blueprint or template, given the file with that copied in
     */
    Borrowed(Content content, List<Use> own, BiFunction<Definition, Level, List<Use>> usesIn) {
        this.content = content;
        linked = content;
        if (content.project().libraries().isEmpty()) {
            return;
        }
        for (Use start : own) {
            Deque<Definition> waiting = new ArrayDeque<>(meantBy(start));
            while (!waiting.isEmpty()) {
                Definition wanted = waiting.remove();
                if (borrow(wanted, start)) {
                    usesIn.apply(wanted, linked.asLevel()).forEach(use -> waiting.addAll(meantBy(use)));
                }
            }
        }
    }

    /** A template that is named only in the run may be any. One that is called like an entity gives it its tags. */
    private List<Definition> meantBy(Use use) {
        if (use.subject() == Subject.ENTITY && use.declares()) {
            return content.resolver()
                            .tagsOf(use.text())
                            .equals(content.asLevel().settings().tags().get(use.text()))
                    ? List.of()
                    : List.of(Definition.template(use.text()));
        }
        if (use.subject() == Subject.TEMPLATE && use.text().isEmpty() && use.role() != Naming.Use.HEARS) {
            return content.resolver().templates().keySet().stream()
                    .map(Definition::template)
                    .toList();
        }
        return use.subject() == Subject.BLUEPRINT || use.subject() == Subject.TEMPLATE
                ? List.of(new Definition(use.subject(), use.text()))
                : List.of();
    }

    private boolean borrow(Definition wanted, Use through) {
        List<String> holders = wanted.isIn(linked.asLevel()) ? List.of() : wanted.librariesIn(content.project());
        if (!holders.isEmpty()) {
            loans.put(wanted, new Loan(holders.get(0), through));
            linked = wanted.copied(
                    Objects.requireNonNull(content.project().libraries().get(holders.get(0))), linked.asLevel());
        }
        return !holders.isEmpty();
    }

    /** The file with all of them copied in, as the game gets it; the very same content if there are none. */
    public Content linked() {
        return linked;
    }

    /** In the order in which they were met. */
    public Map<Definition, Loan> all() {
        return Collections.unmodifiableMap(loans);
    }

    /** That of the blueprint or template which the place is in; null for a place in the file itself. */
    public @Nullable Loan at(Place place) {
        return loans.isEmpty() ? null : loans.get(Definition.around(place));
    }
}

package dev.tickwire.edit.project;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.edit.names.Definition;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Needs;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Level;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves a level's blueprint or template to a library, with those of the level that it needs. The level runs as before,
 * and so does any other whose equal copy gives way.
 *
 * @param <F> what the caller knows a file by
 */
public final class LibraryMove<F> {
    /**
     * Another level's own version of something that moves.
     *
     * @param called its name there; an equal blueprint is found under any name
     * @param differences what giving way would change in it; none if it is equal
     */
    public record Copy<F>(F file, Definition of, String called, List<Change> differences) {
        public boolean isEqual() {
            return differences.isEmpty();
        }
    }

    private final F from;
    private final Document source;
    private final Level level;
    private final Catalog catalog;
    private final Needs needs;
    private final List<Definition> moved;

    public LibraryMove(F from, Document source, Catalog catalog, Definition chosen) {
        this.from = from;
        this.source = source;
        this.catalog = catalog;
        level = source.content().asLevel();
        needs = new Needs(Uses.of(level, catalog), chosen::contains, template -> true);
        moved = Stream.concat(Stream.of(chosen), needs.definitions().stream())
                .distinct()
                .toList();
    }

    /** The chosen one, then those that it needs. */
    public List<Definition> moved() {
        return moved;
    }

    /** Those that it uses. They stay in the level, and each other level that uses it needs them too. */
    public List<String> levelVariables() {
        return needs.of(Subject.VARIABLE);
    }

    /** Why it cannot move; null if it can. */
    public @Nullable String refusal() {
        return moved.stream()
                .filter(each -> !each.isAlikeIn(Objects.requireNonNullElse(libraryWith(each), level), level))
                .map(each -> each.librariesIn(level.project()).get(0) + " already has another "
                        + each.name().describe() + ". Rename one of the two first.")
                .findFirst()
                .orElse(null);
    }

    private @Nullable Level libraryWith(Definition definition) {
        return definition.holderFor(Level.EMPTY.within(level.project()));
    }

    /** The copies in one of the other levels. */
    public List<Copy<F>> copiesIn(F file, Level other) {
        List<Copy<F>> copies = new ArrayList<>();
        for (Definition each : moved) {
            if (each.isIn(other)) {
                List<Change> differences = each.isAlikeIn(other, level)
                        ? List.of()
                        : Diff.asShown(each.copied(other, Level.EMPTY), each.copied(level, Level.EMPTY), catalog);
                copies.add(new Copy<>(file, each, each.text(), differences));
            } else if (each.isBlueprint()
                    && !level.blueprintOrEmpty(each.text()).nodes().isEmpty()) {
                other.blueprintNames().stream()
                        .filter(name -> !moved.contains(Definition.blueprint(name))
                                && Values.same(other.blueprints().get(name), each.jsonIn(level)))
                        .filter(name -> copies.stream().noneMatch(known -> known.called.equals(name)))
                        .limit(1)
                        .forEach(name -> copies.add(new Copy<>(file, each, name, List.of())));
            }
        }
        return copies;
    }

    /** What to do to each file. The copies that are not named stay, and hide the library's in their levels. */
    public Map<F, Edit> edits(F library, Collection<Copy<F>> replaced) {
        Map<F, Edit> edits = new LinkedHashMap<>();
        for (Definition each : moved) {
            edits.merge(library, libraryWith(each) == null ? adding(each) : document -> document, Edit::then);
            edits.merge(from, givingWay(each), Edit::then);
        }
        for (Copy<F> copy : replaced) {
            Edit naming = Renames.toFreeNames(Map.of(Name.of(copy.of.subject(), copy.called), copy.of.text()), catalog);
            Edit moving = copy.called.equals(copy.of.text())
                    ? document -> document
                    : naming.then(givingWay(Definition.blueprint(copy.called)));
            edits.merge(copy.file, moving.then(givingWay(copy.of)), Edit::then);
        }
        return edits;
    }

    private Edit adding(Definition each) {
        return library -> {
            Document added =
                    library.withContent(each.copied(level, library.content().asLevel()));
            return each.isBlueprint()
                    ? added.withLayout(
                            added.layout().with(each.text(), source.layout().graph(each.text())))
                    : added;
        };
    }

    private static Edit givingWay(Definition each) {
        return each.isBlueprint() ? BlueprintEdits.giveWay(each.text()) : TemplateEdits.delete(each.text());
    }
}

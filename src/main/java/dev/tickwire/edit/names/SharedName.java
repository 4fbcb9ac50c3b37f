package dev.tickwire.edit.names;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One named thing, in all the files of a project that mean it. Two files mean the same thing if both reach one use of it
 * in a library or in the project file. Events, classes and levels are the same wherever they are spelled alike.
 *
 * @param <F> what the caller knows a file by
 */
public final class SharedName<F> {
    private static final Set<Subject> OF_THE_GAME =
            Set.of(Subject.BUS_EVENT, Subject.TREE_EVENT, Subject.GLOBAL_EVENT, Subject.CLASS, Subject.LEVEL);

    private final Map<F, Uses> files;
    private final Name name;
    /** What each file calls it. A file may have several variables that a library makes one. */
    private final SetMultimap<F, Name> names = LinkedHashMultimap.create();

    private final SetMultimap<F, Use> found = LinkedHashMultimap.create();
    private final Set<Use> shared = new HashSet<>();

    private SharedName(Map<F, Uses> files, Name name) {
        this.files = files;
        this.name = name;
    }

    /** @param asking the file in which the name was met */
    public static <F> SharedName<F> of(Map<F, Uses> files, F asking, Name asked) {
        Uses home = Objects.requireNonNull(files.get(asking));
        SharedName<F> meant = new SharedName<>(files, home.resolved(asked));
        meant.add(asking, meant.name);
        Definition offered = new Definition(asked.subject(), asked.text());
        if ((offered.isBlueprint() || asked.subject() == Subject.TEMPLATE)
                && !offered.isIn(home.content().asLevel())) {
            // The file may not use the library's yet.
            meant.shared.add(new Use(
                    asked.subject(),
                    asked.text(),
                    Naming.Use.DECLARES,
                    offered.place(),
                    offered.isBlueprint() ? NameScope.LEVEL : new NameScope(NameScope.Kind.TEMPLATE, asked.text())));
        }
        return meant.spread();
    }

    /** @param name that of a game variable, or of one of its choices */
    public static <F> SharedName<F> ofGameVariable(Map<F, Uses> files, Name name) {
        SharedName<F> meant = new SharedName<>(files, name);
        meant.shared.add(new Use(
                name.subject(),
                name.text(),
                Naming.Use.DECLARES,
                new Place.OfProject(),
                NameScope.LEVEL,
                name.variable()));
        return meant.spread();
    }

    private SharedName<F> spread() {
        for (int known = -1; known != shared.size(); ) {
            known = shared.size();
            files.forEach(this::join);
        }
        return this;
    }

    private Uses usesOf(F file) {
        return Objects.requireNonNull(files.get(file));
    }

    private void join(F file, Uses uses) {
        if (OF_THE_GAME.contains(name.subject()) && !uses.of(name).isEmpty()) {
            add(file, name);
        }
        for (Subject subject : shared.stream().map(Use::subject).distinct().toList()) {
            uses.spelled(subject, name.text()).stream()
                    .filter(use -> shared.contains(use) && isShared(use, uses))
                    .forEach(use -> {
                        if (!found.containsEntry(file, use)) {
                            add(file, uses.resolved(use.name()));
                        }
                    });
        }
    }

    private void add(F file, Name meant) {
        Uses uses = usesOf(file);
        if (names.put(file, meant)) {
            List<Use> all = uses.of(meant);
            found.putAll(file, all);
            all.stream().filter(use -> isShared(use, uses)).forEach(shared::add);
        }
    }

    private static boolean isShared(Use use, Uses uses) {
        return !uses.isOwn(use) || (uses.content().project().ofLibrary() && Definition.around(use.place()) != null);
    }

    /** As the asking file means it. */
    public Name name() {
        return name;
    }

    /** The files that mean it, the asking one first, with their indexes. */
    public Map<F, Uses> files() {
        return Maps.toMap(names.keySet(), this::usesOf);
    }

    /** The uses that stand in the file itself. */
    public List<Use> in(F file) {
        return found.get(file).stream().filter(usesOf(file)::isOwn).toList();
    }

    /** The game variable that it is, or is a choice of; null if it is neither. */
    public @Nullable String gameVariable() {
        return shared.stream()
                .filter(use -> use.place() instanceof Place.OfProject)
                .map(use -> use.subject() == Subject.CHOICE ? use.variable() : use.text())
                .findFirst()
                .orElse(null);
    }

    /** The project file's part of a rename. */
    public Obj renamedIn(Obj gameVariables, String text) {
        return Uses.walkGame(gameVariables, use -> shared.contains(use) ? text : use.text());
    }

    /** Why a file keeps it from being called {@code text}; null if that file does not. */
    public @Nullable String refusal(F file, String text) {
        return names.get(file).stream()
                .map(meant -> Renames.refusal(usesOf(file), meant, text))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** What renaming it says to whatever refers to that file. */
    public Intent intent(F file, String text) {
        return names.get(file).stream()
                .reduce(Intent.NONE, (all, meant) -> all.then(Renaming.of(usesOf(file), meant, text)), Intent::then);
    }

    /** That file's part of a rename that no file refuses, for the document that was indexed. */
    public Edit rename(F file, String text) {
        return names.get(file).stream()
                .<Edit>map(meant -> document -> Renames.ownPart(document, usesOf(file), meant, text))
                .reduce(document -> document, Edit::then);
    }
}

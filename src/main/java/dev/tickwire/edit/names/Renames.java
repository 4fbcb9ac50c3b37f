package dev.tickwire.edit.names;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renames something everywhere in a document, so that the level runs as before. */
public final class Renames {
    private static final Set<Subject> DEFINED =
            Set.of(Subject.VARIABLE, Subject.ENTITY, Subject.TEMPLATE, Subject.BLUEPRINT);

    private static final String EMPTY = "A name cannot be empty.";
    private static final String RESERVED = "\"" + LevelSettings.BLUEPRINT + "\" is reserved for the level itself.";

    private Renames() {}

    /** The edit is refused with the {@link #refusal}. */
    public static Edit rename(Name name, String text, Catalog catalog) {
        return document -> {
            if (text.equals(name.text())) {
                return document;
            }
            Uses uses = Uses.of(document.content(), catalog);
            EditRefused.throwIf(refusal(uses, name, text));
            if (!uses.of(name).stream().allMatch(uses::isOwn)) {
                throw new EditRefused("Other files of the project have the " + name.describe()
                        + " too, so it must be renamed in all.");
            }
            return ownPart(document, uses, name, text);
        };
    }

    /** Renames the uses that stand in the document itself. */
    static Document ownPart(Document document, Uses uses, Name name, String text) {
        Set<Use> renamed = uses.of(name).stream().filter(uses::isOwn).collect(Collectors.toSet());
        Document changed = rewritten(document, uses.catalog(), Maps.toMap(renamed, use -> text));
        Name meant = uses.resolved(name);
        // Where a slip joins the name that was meant, undo could not tell the two apart again.
        if (uses.of(meant.called(text)).stream().noneMatch(Use::declares)) {
            changed = changed.noting(Renaming.of(uses, name, text));
        }
        if (name.subject() != Subject.BLUEPRINT || renamed.stream().noneMatch(Use::declares)) {
            return changed;
        }
        Layout layout = changed.layout();
        return changed.withLayout(layout.with(name.text(), GraphLayout.EMPTY).with(text, layout.graph(name.text())));
    }

    /** Changes the text of one use and of no other, as to mend a slip. */
    public static Edit respell(Use use, String text, Catalog catalog) {
        return document -> rewritten(document, catalog, Map.of(use, text));
    }

    /** The same for many uses, each with its own text. */
    public static Edit respell(Map<Use, String> texts, Catalog catalog) {
        return document -> rewritten(document, catalog, texts);
    }

    /** Renames many things in one pass. The caller vouches that the new names are free, and that nothing else has the old. */
    public static Edit toFreeNames(Map<Name, String> texts, Catalog catalog) {
        return document -> {
            Uses uses = Uses.of(document.content(), catalog);
            Map<Use, String> renamed = new HashMap<>();
            texts.forEach((name, text) -> uses.of(name).forEach(use -> renamed.put(use, text)));
            return rewritten(document, catalog, renamed);
        };
    }

    /**
     * Why something cannot be called {@code text}; null if it can. Two things are never made one, except that a name
     * which nothing declares, a slip as a rule, may become one that is declared.
     */
    public static @Nullable String refusal(Uses uses, Name asked, String text) {
        Name name = uses.resolved(asked);
        Subject subject = name.subject();
        Name wanted = name.called(text);
        if (text.isBlank()) {
            return EMPTY;
        }
        if (text.equals(name.text())) {
            return null;
        }
        String reserved = reserved(uses, name, text);
        if (reserved != null) {
            return reserved;
        }
        // This is asked of every file at each key, and telling a variable's scopes apart is slow.
        if (name.isScoped() && uses.spelled(subject, text).isEmpty()) {
            return null;
        }
        if (DEFINED.contains(subject) && uses.of(name).stream().noneMatch(Use::declares)) {
            return null;
        }
        if (subject == Subject.CHOICE) {
            boolean both = Stream.of(name, wanted)
                    .allMatch(each -> uses.of(each).stream().anyMatch(Use::declares));
            return both ? "The " + wanted.describe() + " already exists." : null;
        }
        List<String> libraries = subject == Subject.BLUEPRINT || subject == Subject.TEMPLATE
                ? new Definition(subject, text).librariesIn(uses.content().project())
                : List.of();
        if (!libraries.isEmpty()) {
            return "The " + wanted.describe() + " already exists in " + libraries.get(0) + ".";
        }
        if (name.isScoped()) {
            return collides(uses, name, text)
                    ? "The " + wanted.describe() + " is already in use where this one is."
                    : null;
        }
        boolean taken = DEFINED.contains(subject)
                ? uses.isDeclared(subject, text)
                : subject != Subject.CLASS && !uses.spelled(subject, text).isEmpty();
        if (taken) {
            return "The " + wanted.describe() + " already exists.";
        }
        Subject sibling =
                subject == Subject.ENTITY ? Subject.TEMPLATE : subject == Subject.TEMPLATE ? Subject.ENTITY : null;
        if (sibling != null && uses.isDeclared(sibling, text)) {
            return "The " + Name.of(sibling, text).describe() + " has that name, and the two would share their tags.";
        }

        boolean label = subject == Subject.ENTITY || subject == Subject.TAG;
        return label && catchesOthers(uses, name, text)
                ? "\"" + text + "\" is also a class, tag or entity, and a filter would take one for the other."
                : null;
    }

    private static @Nullable String reserved(Uses uses, Name name, String text) {
        boolean entityOrBlueprint = name.subject() == Subject.ENTITY || name.subject() == Subject.BLUEPRINT;
        if (entityOrBlueprint
                && uses.content() instanceof Blueprint
                && name.text().equals(Content.LONE)) {
            return "A blueprint file's blueprint and its entity are always called \"" + Content.LONE + "\".";
        }
        if (entityOrBlueprint && text.equals(LevelSettings.BLUEPRINT)) {
            return RESERVED;
        }
        if (name.subject() == Subject.BUS_EVENT
                && (Bus.RESERVED.contains(text) || Bus.RESERVED.contains(name.text()))) {
            return "\"" + (Bus.RESERVED.contains(text) ? text : name.text())
                    + "\" is an event that the engine publishes.";
        }
        return name.subject() == Subject.BLUEPRINT
                        && uses.content() instanceof Level level
                        && level.blueprint(text) == null
                ? newBlueprintRefusal(level, text)
                : null;
    }

    /** Why the level cannot get a blueprint of that name; null if it can. */
    public static @Nullable String newBlueprintRefusal(Level level, String name) {
        if (name.isBlank() || name.equals(LevelSettings.BLUEPRINT)) {
            return name.isBlank() ? EMPTY : RESERVED;
        }
        if (level.blueprints().has(name)) {
            return "The blueprint \"" + name + "\" already exists.";
        }
        if (level.resolver().blueprint(name) != null) {
            return "A library already has the blueprint \"" + name + "\".";
        }
        return bindsByName(level, name)
                ? "An entity is bound to the node type \"" + name + "\", and would get this blueprint instead."
                : null;
    }

    private static boolean bindsByName(Level level, String text) {
        return level.entitiesAndTemplates().stream()
                .anyMatch(entity -> entity.events().values().contains(new Str(text)));
    }

    /** Whether a variable or local called {@code text} is declared, or looked for, in a scope of the renamed one. */
    private static boolean collides(Uses uses, Name name, String text) {
        Set<NameScope> reach = uses.reach(name);
        Set<NameScope> seen = uses.scopes().reachOfAll(uses.spelled(name.subject(), text));
        boolean throughEntities = seen.contains(NameScope.ANY_ENTITY)
                ? !reach.contains(NameScope.LEVEL)
                : reach.contains(NameScope.ANY_ENTITY) && !seen.isEmpty() && !seen.contains(NameScope.LEVEL);
        return throughEntities || !Collections.disjoint(reach, seen);
    }

    private static boolean catchesOthers(Uses uses, Name name, String text) {
        boolean meansOthers =
                uses.resolved(Name.of(Subject.ENTITY_CLASS_OR_TAG, text)).subject() != Subject.ENTITY_CLASS_OR_TAG;
        return meansOthers
                && (!uses.spelled(Subject.ENTITY_CLASS_OR_TAG, text).isEmpty()
                        || uses.of(name).stream().anyMatch(use -> use.subject() == Subject.ENTITY_CLASS_OR_TAG));
    }

    private static Document rewritten(Document original, Catalog catalog, Map<Use, String> renamed) {
        NameVisitor visitor = use -> renamed.getOrDefault(use, use.text());
        Set<String> touched = renamed.keySet().stream()
                .flatMap(use -> use.place() instanceof Place.OfNode node ? Stream.of(node.blueprint()) : Stream.empty())
                .collect(Collectors.toSet());
        NodeWalk nodes = new NodeWalk(catalog, visitor);
        Document document = original;
        for (String name : touched) {
            Graph graph = Graph.of(document, name, catalog);
            document = SettingEdits.replaceAll(graph, nodes.nodes(name, graph.blueprint()))
                    .apply(document);
        }
        if (!(document.content() instanceof Level level)) {
            return document;
        }
        LevelWalk walk = new LevelWalk(level, catalog, visitor);
        Level changed = level.withSettings(walk.settings());
        changed = changed.withBlueprints(walk.blueprintNames(changed.blueprints()));
        return document.withContent(
                level.entities().isEmpty()
                        ? changed
                        : changed.withJson(changed.json().with("entities", walk.entities())));
    }
}

package dev.tickwire.edit.level;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds, copies and deletes a level's blueprints. */
public final class BlueprintEdits {
    private BlueprintEdits() {}

    /**
     * Why a new blueprint cannot have this name; null if it can. A blueprint would take over the bindings of a node
     * type of its name.
     */
    public static @Nullable String objection(String name, Level level, Catalog catalog) {
        if (name.isBlank() || name.equals(LevelSettings.BLUEPRINT)) {
            return "\"" + name + "\" cannot be a name.";
        }
        if (level.blueprints().has(name)) {
            return "There is already a blueprint called " + name + ".";
        }
        if (level.resolver().blueprint(name) != null) {
            return "A library already has a blueprint called " + name + ".";
        }
        return catalog.nodeType(name).origin() == Origin.ASSUMED
                ? null
                : name + " is a node type, and a binding could not tell the two apart.";
    }

    public static String freeName(String wanted, Level level, Catalog catalog) {
        return Ids.freeName(wanted, name -> objection(name, level, catalog) != null);
    }

    /** An empty blueprint. */
    public static Edit add(String name, Catalog catalog) {
        return add(name, Blueprint.EMPTY, catalog);
    }

    static Edit add(String name, Blueprint blueprint, Catalog catalog) {
        return Levels.edit(level -> {
            EditRefused.throwIf(objection(name, level, catalog));
            return level.withBlueprint(name, blueprint);
        });
    }

    public static Edit duplicate(String original, String name, Catalog catalog) {
        return document -> {
            Graph graph = Graph.of(document, original, catalog);
            return add(name, graph.blueprint(), catalog)
                    .apply(document.withLayout(document.layout().with(name, graph.layout())));
        };
    }

    /** Unbinds it everywhere. Subgraph nodes that nest it stay, for the checks to point at. */
    public static Edit delete(String name, Catalog catalog) {
        return document -> {
            Level level = Levels.of(document);
            Rebinding rebinding = new Rebinding(document, catalog);
            List<Targets> everyone = new ArrayList<>(List.of(new Targets.Placed(
                    IntStream.range(0, level.entities().size()).boxed().toList())));
            level.settings().templates().keys().forEach(template -> everyone.add(new Targets.Template(template)));
            Document unbound = rebinding.apply(
                    everyone,
                    (event, members) -> members.stream()
                            .filter(member -> !name.equals(member.blueprint()))
                            .toList());
            Level rest = Levels.of(unbound);
            rest = name.equals(rest.settings().blueprint())
                    ? rest.withSettings(rest.settings().withBlueprint(null))
                    : rest;
            return without(unbound.withContent(rest), Set.of(name));
        };
    }

    /** Takes it out and leaves what uses it, which then means the library's blueprint of that name. */
    public static Edit giveWay(String name) {
        return document -> without(document, Set.of(name));
    }

    static Document without(Document document, Set<String> names) {
        Level level = Levels.of(document);
        return document.withContent(level.withBlueprints(level.blueprints().without(names)))
                .withLayout(new Layout(document.layout().graphs().minusAll(names)));
    }

    /** Chooses the blueprint that runs first, on an entity that nothing can remove; null for none. */
    public static Edit setLevelBlueprint(@Nullable String name) {
        return Levels.editSettings(settings -> settings.withBlueprint(name));
    }
}

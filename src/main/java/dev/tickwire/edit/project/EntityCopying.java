package dev.tickwire.edit.project;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.NewEntities;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.Definition;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Needs;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Copies and pastes entities as JSON text. The text is a level that holds them with their tags and parents, and the
 * blueprints, templates and variables that they need. It has one more key, {@code layout}, as in a layout file.
 */
public final class EntityCopying {
    private static final String LAYOUT = "layout";

    private final Level target;
    private final Catalog catalog;
    private Document brought;

    private EntityCopying(Document brought, Level target, Catalog catalog) {
        this.brought = brought;
        this.target = target;
        this.catalog = catalog;
    }

    public static String copy(Document document, Targets.Placed chosen, Catalog catalog) {
        Level linked = Uses.of(document.content(), catalog).borrowed().linked().asLevel();
        LevelSettings settings = linked.settings();
        settings = settings.withVariables(linked.project().variables().withAll(settings.variables()));
        Level whole = linked.withSettings(settings).within(Project.NONE);
        Set<Integer> indices = Set.copyOf(chosen.indices());
        Needs needs = new Needs(
                Uses.of(whole, catalog),
                place -> place instanceof Place.OfEntity at && indices.contains(at.index()),
                template -> true);
        Set<String> names = Set.copyOf(chosen.names(whole));
        Obj parents = settings.parents();
        Level part = Level.EMPTY
                .withEntities(chosen.in(whole))
                .withSettings(new LevelSettings(Obj.EMPTY)
                        .withVariables(only(settings.variables(), needs.of(Subject.VARIABLE)::contains))
                        .withTags(only(settings.tags(), names::contains))
                        .withParents(only(
                                parents,
                                child -> names.contains(child)
                                        && names.contains(parents.get(child).asText("")))));
        Layout layout = Layout.EMPTY;
        for (Definition each : needs.definitions()) {
            part = each.copied(whole, part);
            layout = each.isBlueprint()
                    ? layout.with(each.text(), document.layout().graph(each.text()))
                    : layout;
        }
        return Json.pretty(part.json().with(LAYOUT, LayoutFormat.toJson(layout)));
    }

    private static Obj only(Obj table, Predicate<String> kept) {
        return table.without(table.keys().stream().filter(kept.negate()).toList());
    }

    /**
     * Adds the entities at the end, under fresh names where theirs are taken, with whatever the level and its project lack.
     *
     * @param foreign whether they were copied from another file. A blueprint or template that differs from the level's of
     *     that name is then not an earlier version of it, and comes in under a free name.
     */
    public static Edit paste(String text, boolean foreign, Catalog catalog) {
        return document -> {
            if (!(document.content() instanceof Level level) || level.project().ofLibrary()) {
                throw new EditRefused("Only a level can hold entities.");
            }
            EntityCopying pasting = new EntityCopying(read(text), level, catalog);
            pasting.requireSameDimensions();
            if (foreign) {
                pasting.renameWhatDiffers();
            }
            pasting.renameTakenEntities();
            pasting.stepAside();
            return pasting.addedTo(document);
        };
    }

    private static Document read(String text) {
        try {
            Obj json = Json.parse(text).asObj();
            if (!json.get("entities").items().isEmpty()) {
                return new Document(
                        new Level(json), json.has(LAYOUT) ? LayoutFormat.read(json.get(LAYOUT)) : Layout.EMPTY);
            }
        } catch (JsonException | FormatException notOurs) {
            // It is told as any other text is.
        }
        throw new EditRefused("The clipboard holds no entities.");
    }

    private Level part() {
        return brought.content().asLevel();
    }

    private void requireSameDimensions() {
        boolean bothPlace = Stream.of(part(), target)
                .allMatch(level -> level.entities().stream()
                        .anyMatch(entity -> entity.json().has("position")));
        if (bothPlace && Dimensions.isThreeD(part()) != Dimensions.isThreeD(target)) {
            throw new EditRefused("These entities are from a "
                    + (Dimensions.isThreeD(target)
                            ? "2D level, and this one is 3D."
                            : "3D level, and this one is 2D."));
        }
    }

    /** One that uses a renamed one differs by that, and so follows in the next round. */
    private void renameWhatDiffers() {
        Optional<Definition> differing =
                Definition.allIn(part()).stream().filter(this::clashes).findFirst();
        differing.ifPresent(each -> {
            String free = Ids.freeName(
                    each.text(),
                    name -> Stream.of(part(), target)
                            .anyMatch(level -> (each.isBlueprint()
                                            ? BlueprintEdits.objection(name, level, catalog)
                                            : new FreshNames(level).objection(name))
                                    != null));
            brought = Renames.toFreeNames(Map.of(each.name(), free), catalog).apply(brought);
            if (each.isBlueprint()) {
                brought = brought.withLayout(
                        brought.layout().with(free, brought.layout().graph(each.text())));
            }
            renameWhatDiffers();
        });
    }

    private boolean clashes(Definition each) {
        Level holder = each.holderFor(target);
        return holder == null
                ? !each.isBlueprint() && new FreshNames(target).objection(each.text()) != null
                : !each.isAlikeIn(holder, part());
    }

    private void renameTakenEntities() {
        FreshNames inTarget = new FreshNames(target);
        FreshNames inPart = new FreshNames(part());
        List<String> taken = part().entities().stream()
                .map(Entity::name)
                .filter(name -> name != null && inTarget.objection(name) != null)
                .toList();
        Map<Name, String> fresh = new HashMap<>();
        for (String name : taken) {
            fresh.put(
                    Name.of(Subject.ENTITY, name),
                    Stream.generate(() -> inTarget.next(name))
                            .filter(free -> inPart.objection(free) == null)
                            .findFirst()
                            .orElseThrow());
        }
        brought = Renames.toFreeNames(fresh, catalog).apply(brought);
    }

    /** So that no copy hides its original, or an earlier copy. */
    private void stepAside() {
        Set<List<Object>> taken = target.entities().stream()
                .filter(entity -> entity.json().has("position"))
                .map(EntityCopying::spot)
                .collect(Collectors.toSet());
        WorldSetup world = WorldSetup.of(target, catalog);
        Targets all = new Targets.Placed(
                IntStream.range(0, part().entities().size()).boxed().toList());
        while (part().entities().stream().map(EntityCopying::spot).allMatch(taken::contains)) {
            taken.remove(spot(part().entities().get(0)));
            brought = PropertyEdits.move(all, NewEntities.copyOffset(world), world.threeD())
                    .apply(brought);
        }
    }

    private static List<Object> spot(Entity entity) {
        return List.of(entity.className(), entity.json().get("position"));
    }

    private Document addedTo(Document document) {
        Level part = part();
        Level level = target;
        Layout layout = document.layout();
        for (Definition each : Definition.allIn(part)) {
            if (each.holderFor(target) == null) {
                level = each.copied(part, level);
                layout = each.isBlueprint()
                        ? layout.with(each.text(), brought.layout().graph(each.text()))
                        : layout;
            }
        }
        LevelSettings own = level.settings();
        LevelSettings added = part.settings();
        level = level.withSettings(own.withVariables(own.variables()
                        .withDefaults(added.variables()
                                .without(target.project().variables().keys())))
                .withTags(own.tags()
                        .withAll(added.tags().without(added.templates().keys())))
                .withParents(own.parents().withAll(added.parents())));
        List<Value> entries = new ArrayList<>(target.json().get("entities").items());
        entries.addAll(part.json().get("entities").items());
        return document.withContent(level.withJson(level.json().with("entities", new Arr(entries))))
                .withLayout(layout);
    }
}

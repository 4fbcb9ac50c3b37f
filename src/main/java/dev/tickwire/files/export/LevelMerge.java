package dev.tickwire.files.export;

import static dev.tickwire.files.export.ExportPlan.Remark.CHANGE;
import static dev.tickwire.files.export.ExportPlan.Remark.ERROR;
import static dev.tickwire.files.export.ExportPlan.Remark.LACK;
import static dev.tickwire.files.export.ExportPlan.Remark.NOTE;
import static dev.tickwire.files.export.Receipts.Slot.mark;
import static java.util.stream.Collectors.toSet;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Needs;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Origin;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a blueprint and what it needs into another level, and leaves the rest of that level as it is. */
final class LevelMerge {
    private final ExportSource source;
    private final ExportTarget.IntoLevel target;
    private final ExportPlan plan;
    private final Path path;
    private final DocumentFile file;
    private final Catalog catalog;
    private final Level before;
    private final Map<String, Value> blueprints;
    private final Set<String> exported = new HashSet<>();
    private Layout layout;

    LevelMerge(ExportSource source, ExportTarget.IntoLevel target, ExportPlan plan) {
        this.target = target;
        this.plan = plan;
        path = target.path();
        file = DocumentFile.open(path);
        if (!(file.content() instanceof Level level)) {
            throw new FileProblem(path, "is a lone blueprint, and only a level can take another");
        }
        before = level;
        this.source = source.linkedFor(level.project());
        requireObject(level.json().get("blueprints"), "blueprints");
        catalog = TypesFile.catalogFor(path);
        blueprints = level.blueprints().toMap();
        layout = file.document().layout();
    }

    void run() {
        copy(target.blueprint(), target.name());
        SettingsMerge settings = new SettingsMerge(source, before, path, plan);
        Needs needs = source.needsOf(target.blueprint(), settings::takesTemplate);
        List<String> others = needs.of(Subject.BLUEPRINT).stream()
                .filter(name -> !name.equals(target.blueprint()) || !name.equals(target.name()))
                .toList();
        checkTarget(others);
        others.forEach(name -> copy(name, name));
        Level level = before.withBlueprints(Obj.of(blueprints)).withSettings(settings.with(needs));
        if (target.entity() != null && target.event() != null && !target.event().isEmpty()) {
            level = bound(
                    level,
                    target.entity(),
                    target.event().equals(ExportTarget.IntoLevel.ATTACH) ? Entity.ATTACH_EVENT : target.event());
        }
        checkProblems(level);
        file.writesOf(file.document().withContent(level).withLayout(layout)).forEach(plan::add);
        if (file.layoutProblem() != null && !layout.equals(file.document().layout())) {
            plan.say(
                    NOTE,
                    "The level's layout file cannot be read, so it is left alone and the nodes will be arranged afresh.");
        }
        FileProblem ownLayout = source.file() == null ? null : source.file().layoutProblem();
        if (ownLayout != null) {
            plan.say(NOTE, "The blueprint's layout file is ignored. " + ownLayout.getMessage());
        }
        addPack(level);
    }

    private void checkTarget(List<String> others) {
        String name = target.name();
        if (source.isAt(path)) {
            plan.say(ERROR, "That is the file being exported. Choose another level.");
        } else if ("".equals(target.event())) {
            plan.say(ERROR, "Choose the event to bind it to.");
        } else if (name.isBlank()) {
            plan.say(ERROR, "The blueprint needs a name.");
        } else if (name.equals(LevelSettings.BLUEPRINT)) {
            plan.say(ERROR, "The name " + name + " is kept for the level's settings.");
        } else if (others.contains(name)) {
            plan.say(ERROR, "The blueprint uses one called \"" + name + "\", so it needs another name.");
        }
    }

    private void copy(String from, String name) {
        exported.add(name);
        Obj graph = source.blueprint(from).json().without("$schema");
        Value old = blueprints.get(name);
        if (old == null
                && catalog.nodeType(name).origin() != Origin.ASSUMED
                && GamePack.bindings(before).anyMatch(new Str(name)::equals)) {
            plan.say(
                    ERROR,
                    "The level binds the node type " + name
                            + ", which a blueprint of that name would take over. Choose another name.");
        }
        boolean same = old != null && Values.same(old, graph);
        String what = "the blueprint \"" + name + "\"";
        plan.fill(
                source.slot(path, "blueprint " + from + " as " + name),
                what + " in " + path,
                mark(name, old),
                mark(name, same ? old : graph));
        if (!same) {
            plan.say(CHANGE, (old == null ? "adds " : "replaces ") + what);
            blueprints.put(name, graph);
            GraphLayout looks = source.document().layout().graph(from);
            layout = looks.equals(GraphLayout.EMPTY) ? layout : layout.with(name, looks);
        }
    }

    private Level bound(Level level, String entityName, String event) {
        List<String> names = Program.entityNames(FileNames.stem(path), level);
        int index = names.indexOf(entityName);
        if (index < 0) {
            throw new FileProblem(
                    path, "has no entity called \"" + entityName + "\"; it has " + ExportSource.listed(names));
        }
        Entity entity = level.entities().get(index);
        requireObject(entity.json().get("events"), "entities[" + index + "].events");
        String where = entityName + ":" + event;
        Value old = entity.events().toMap().get(event);
        Str binding = new Str(target.name());
        plan.fill(
                source.slot(path, "binding of " + target.blueprint() + " to " + where),
                "the binding of " + where + " to " + Json.inline(entity.events().get(event)) + " in " + path,
                mark(where, old),
                mark(where, binding));
        if (!binding.equals(old)) {
            plan.say(
                    CHANGE,
                    event.equals(Entity.ATTACH_EVENT) ? "attaches it to " + entityName : "binds it to " + where);
        }
        return level.withEntity(index, entity.withBinding(event, binding));
    }

    /**
     * Errors that the level had already, outside what is exported, are not this export's to refuse. A warning that the
     * blueprint did not have in its own level names something that it lacks in this one.
     */
    private void checkProblems(Level level) {
        Set<List<Object>> old = ExportSource.problems(before, catalog, path).stream()
                .map(LevelMerge::identity)
                .collect(toSet());
        Set<String> atHome = source.problems().stream().map(Problem::message).collect(toSet());
        PlaceNames places = new PlaceNames(level, catalog);
        for (Problem problem : ExportSource.problems(level, catalog, path)) {
            boolean ours = !old.contains(identity(problem))
                    || (problem.place() instanceof Place.InGraph place && exported.contains(place.blueprint()));
            String text = places.of(problem.place()) + ": " + problem.message();
            if (ours && (problem.isError() || !atHome.contains(problem.message()))) {
                plan.say(problem.isError() ? ERROR : LACK, "In " + path.getFileName() + ", " + text);
            } else if (problem.isError()) {
                plan.say(NOTE, "The level already has an error. " + text);
            }
        }
    }

    private void addPack(Level level) {
        boolean needsPack = GamePack.isNeededBy(level, catalog);
        Path types = GamePack.needsTypes(catalog) ? TypesFile.pathFor(path) : null;
        if (needsPack && target.pack()) {
            GamePack.addTo(plan, path.resolveSibling(""));
            types = types == null ? null : GamePack.addTypes(plan, path, path.resolveSibling(""));
        } else if (needsPack) {
            plan.say(
                    NOTE,
                    "The level uses Tickwire's nodes, so the game needs " + GamePack.SCRIPT
                            + ", which exporting the level to a folder writes.");
        }
        plan.loadWith(GamePack.lines(path, level, needsPack, types));
    }

    private void requireObject(Value table, String where) {
        if (!table.isNull() && !(table instanceof Obj)) {
            throw new FileProblem(path, where + ": expected an object, found " + Values.describe(table));
        }
    }

    private static List<Object> identity(Problem problem) {
        return List.of(problem.place(), problem.message());
    }
}

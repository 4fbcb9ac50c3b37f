package dev.tickwire.files.export;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Field;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Origin;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a blueprint and what it needs into another level, and leaves the rest of that level as it is. */
final class LevelMerge {
    private final ExportPlan plan;
    private final ExportSource source;
    private final ExportTarget.IntoLevel target;
    private final DocumentFile file;
    private final Catalog catalog;
    private final Level before;
    private final Map<String, Value> blueprints;
    private final Set<String> exported = new HashSet<>();
    private Layout layout;

    LevelMerge(ExportSource source, ExportTarget.IntoLevel target, ExportPlan plan) {
        this.plan = plan;
        this.source = source;
        this.target = target;
        file = DocumentFile.open(target.path());
        if (!(file.document().content() instanceof Level level)) {
            throw new FileProblem(target.path(), "is a lone blueprint, and only a level can take another");
        }
        before = level;
        requireObject(level.json(), "blueprints", "blueprints");
        catalog = TypesFile.catalogFor(target.path());
        blueprints = level.blueprints().toMap();
        layout = file.document().layout();
    }

    void run() {
        source.blueprint(target.blueprint());
        SettingsMerge settings = new SettingsMerge(source, before, target.path(), plan);
        Needs needs = new Needs(source, target.blueprint(), settings::takesTemplate);
        List<String> others = needs.of(Subject.BLUEPRINT).stream()
                .filter(name -> !name.equals(target.blueprint()) || !name.equals(target.name()))
                .toList();
        checkTarget(others);
        copy(target.blueprint(), target.name());
        others.forEach(name -> copy(name, name));
        Level level = before.withBlueprints(Obj.of(blueprints)).withSettings(settings.with(needs));
        if (target.bind() != null) {
            level = bound(level, target.bind());
        }
        checkProblems(level);
        file.textsOf(new Document(level, layout))
                .forEach((path, text) -> plan.add(path, text, file.fingerprintOf(path)));
        if (file.layoutProblem() != null && !layout.equals(file.document().layout())) {
            plan.note(
                    "The level's layout file cannot be read, so it is left alone and the nodes will be arranged afresh.");
        }
        FileProblem ownLayout = source.file() == null ? null : source.file().layoutProblem();
        if (ownLayout != null) {
            plan.note("The blueprint's layout file is ignored. " + ownLayout.getMessage());
        }
        addPack(level);
    }

    private void checkTarget(List<String> others) {
        String name = target.name();
        if (source.isAt(target.path())) {
            plan.refuse("That is the file being exported. Choose another level.");
        }
        if (name.isBlank()) {
            plan.refuse("The blueprint needs a name.");
        } else if (name.equals(LevelSettings.BLUEPRINT)) {
            plan.refuse("The name " + name + " is kept for the level's settings.");
        } else if (others.contains(name)) {
            plan.refuse("The blueprint uses one called \"" + name + "\", so it needs another name.");
        }
    }

    private void copy(String from, String name) {
        exported.add(name);
        Obj graph =
                Objects.requireNonNull(source.content().blueprint(from)).json().without("$schema");
        Value old = blueprints.get(name);
        if (old == null && catalog.nodeType(name).origin() != Origin.ASSUMED && isBoundBy(name)) {
            plan.refuse("The level binds the node type " + name
                    + ", which a blueprint of that name would take over. Choose another name.");
        }
        boolean same = old != null && Values.same(old, graph);
        plan.fill(
                source.slot(target.path(), "blueprint " + from + " as " + name),
                "the blueprint \"" + name + "\" in " + target.path(),
                mark(name, old),
                mark(name, same ? old : graph));
        if (same) {
            return;
        }
        plan.change((old == null ? "adds" : "replaces") + " the blueprint \"" + name + "\"");
        blueprints.put(name, graph);
        GraphLayout looks = source.document().layout().graph(from);
        layout = looks.equals(GraphLayout.EMPTY) ? layout : layout.with(name, looks);
    }

    private boolean isBoundBy(String name) {
        return GamePack.bindings(before).anyMatch(new Str(name)::equals);
    }

    private Level bound(Level level, ExportTarget.Bind bind) {
        List<String> names = Bindables.of(target.path(), level);
        int index = names.indexOf(bind.entity());
        if (index < 0) {
            throw new FileProblem(
                    target.path(),
                    "has no entity called \"" + bind.entity() + "\"; it has " + ExportSource.listed(names));
        }
        Entity entity = level.entities().get(index);
        requireObject(entity.json(), "events", "entities[" + index + "].events");
        String where = bind.entity() + ":" + bind.event();
        Value old = entity.events().has(bind.event()) ? entity.events().get(bind.event()) : null;
        Str binding = new Str(target.name());
        plan.fill(
                source.slot(target.path(), "binding of " + target.blueprint() + " to " + where),
                "the binding of " + where + (old == null ? "" : " to " + Json.inline(old)) + " in " + target.path(),
                mark(where, old),
                mark(where, binding));
        if (!binding.equals(old)) {
            plan.change(
                    bind.event().equals(Entity.ATTACH_EVENT)
                            ? "attaches it to " + bind.entity()
                            : "binds it to " + where);
        }
        return level.withEntity(index, entity.withBinding(bind.event(), binding));
    }

    /**
     * Errors that the level had already, outside what is exported, are not this export's to refuse. A warning that the
     * blueprint did not have in its own level names something that it lacks in this one.
     */
    private void checkProblems(Level level) {
        Set<List<Object>> old = Copies.problems(before, catalog, target.path()).stream()
                .map(LevelMerge::identity)
                .collect(Collectors.toSet());
        Set<String> atHome = Copies.problems(source.content(), source.catalog(), source.path()).stream()
                .map(Problem::message)
                .collect(Collectors.toSet());
        PlaceNames places = new PlaceNames(level, catalog);
        for (Problem problem : Copies.problems(level, catalog, target.path())) {
            boolean ours = !old.contains(identity(problem))
                    || (problem.place() instanceof Place.InGraph place && exported.contains(place.blueprint()));
            String text = "In " + target.path().getFileName() + ", " + ExportPlan.describe(problem, places);
            if (problem.isError() && ours) {
                plan.refuse(text);
            } else if (problem.isError()) {
                plan.note("The level already has an error. " + ExportPlan.describe(problem, places));
            } else if (ours && !atHome.contains(problem.message())) {
                plan.lack(text);
            }
        }
    }

    private void addPack(Level level) {
        boolean needsPack = GamePack.isNeededBy(level, catalog);
        if (needsPack && target.withPack()) {
            GamePack.addTo(plan, target.path().resolveSibling(""));
        } else if (needsPack) {
            plan.note("The level uses Tickwire's nodes, so the game needs " + GamePack.SCRIPT
                    + ", which exporting the level to a folder writes.");
        }
        plan.loadWith(
                needsPack
                        ? GamePack.packLines(target.path(), level, catalog, TypesFile.pathFor(target.path()))
                        : GamePack.stockLines(target.path(), level));
    }

    private void requireObject(Obj holder, String key, String path) {
        try {
            new Field(path, holder.get(key)).object();
        } catch (FormatException wrongType) {
            throw new FileProblem(target.path(), String.valueOf(wrongType.getMessage()));
        }
    }

    private static List<Object> identity(Problem problem) {
        return List.of(problem.place(), problem.message());
    }

    static Fingerprint mark(String place, @Nullable Value value) {
        return value == null ? Fingerprint.ABSENT : Fingerprint.of(Json.compact(Obj.of(place, value)));
    }
}

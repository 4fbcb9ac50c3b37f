package dev.tickwire.files.export;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.GameTypes;
import java.nio.file.Path;
import java.util.List;

/** The exports that write a file of their own: a whole document, or one blueprint. */
final class Copies {
    private Copies() {}

    static void ofFile(ExportSource source, Path folder, ExportPlan plan) {
        Content content = source.content();
        PlaceNames places = new PlaceNames(content, source.catalog());
        errors(content, source.catalog(), source.path())
                .forEach(error -> plan.refuse(ExportPlan.describe(error, places)));
        Path file = folder.resolve(String.valueOf(source.path().getFileName()));
        addFile(plan, source, source.slot(file, ""), source.text());
        boolean needsPack = GamePack.isNeededBy(content.asLevel(), source.catalog());
        if (needsPack) {
            GamePack.addTo(plan, folder);
        } else {
            plan.note("It uses none of Tickwire's nodes, so the game needs nothing else.");
        }
        if (content instanceof Level level) {
            plan.loadWith(
                    needsPack
                            ? GamePack.packLines(file, level, source.catalog(), addTypes(source, folder, plan))
                            : GamePack.stockLines(file, level));
        }
    }

    /** Copies the types file if the pack needs it, and tells where the game finds it. */
    private static Path addTypes(ExportSource source, Path folder, ExportPlan plan) {
        Path types = TypesFile.pathFor(source.path());
        Path copy = folder.resolve(GameTypes.FILE_NAME);
        if (!GamePack.needsTypes(source.catalog()) || FileNames.isSameFile(types, copy)) {
            return copy;
        }
        Path destination = FileNames.absolute(folder);
        if (FileNames.folderOf(source.path()).startsWith(destination)
                && destination.startsWith(FileNames.folderOf(types))) {
            // Under its own name, the copy would be nearer to the level than the original, and take its place.
            copy = folder.resolve("exported.types.json");
        }
        plan.addWhole(new ExportPlan.Slot(copy, "", types), JsonFiles.text(types), old -> false);
        return copy;
    }

    static void ofBlueprint(ExportSource source, ExportTarget.JsonFile target, ExportPlan plan) {
        Blueprint blueprint = source.blueprint(target.blueprint());
        PlaceNames places = new PlaceNames(source.content(), source.catalog());
        for (Problem error : errors(source.content(), source.catalog(), source.path())) {
            if (error.place() instanceof Place.InGraph place
                    && place.blueprint().equals(target.blueprint())) {
                plan.refuse(ExportPlan.describe(error, places));
            }
        }
        List<String> nested = List.copyOf(Nesting.reachedFrom(blueprint.nodes(), source.content()));
        if (source.content() instanceof Blueprint) {
            addFile(plan, source, source.slot(target.path(), ""), source.text());
        } else if (nested.isEmpty()) {
            addFile(
                    plan,
                    source,
                    source.slot(target.path(), "blueprint " + target.blueprint()),
                    JsonFiles.textOf(blueprint.json(), null));
            new Needs(source, target.blueprint(), template -> false)
                    .all()
                    .forEach(need -> plan.lack("It uses the " + need.describe()
                            + ", which a blueprint file cannot hold. Exporting it into a level takes that along."));
        } else {
            plan.refuse("A blueprint file cannot hold the subgraphs that this one nests (" + ExportSource.listed(nested)
                    + "). Export it into a level instead.");
        }
        if (GamePack.isNeededBy(blueprint.asLevel(), source.catalog())) {
            plan.note("It uses Tickwire's nodes, so a level that binds it needs " + GamePack.SCRIPT + ".");
        }
    }

    private static List<Problem> errors(Content content, Catalog catalog, Path file) {
        return problems(content, catalog, file).stream()
                .filter(Problem::isError)
                .toList();
    }

    static List<Problem> problems(Content content, Catalog catalog, Path file) {
        return Checker.check(content, catalog, Program.nameFor(FileNames.stem(file), content));
    }

    private static void addFile(ExportPlan plan, ExportSource source, ExportPlan.Slot slot, String text) {
        if (!source.isAt(slot.file())) {
            plan.addWhole(slot, text, old -> false);
        } else if (plan.add(slot.file(), text, Fingerprint.of(slot.file())).effect() != ExportPlan.Effect.UNCHANGED) {
            plan.refuse(
                    "This would overwrite the file that is being exported. Save it first, or choose another place.");
        }
    }
}

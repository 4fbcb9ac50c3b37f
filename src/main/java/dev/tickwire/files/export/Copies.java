package dev.tickwire.files.export;

import dev.tickwire.check.Checker;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import java.nio.file.Path;
import java.util.List;

/** The exports that write a file of their own: a whole document, or one blueprint. */
final class Copies {
    private Copies() {}

    static ExportPlan ofFile(ExportSource source, ExportTarget.Folder target) {
        ExportPlan plan = new ExportPlan();
        Content content = source.content();
        PlaceNames places = new PlaceNames(content, source.catalog());
        errors(content, source.catalog(), source.path())
                .forEach(error -> plan.refuse(ExportPlan.describe(error, places)));
        Path file = target.folder().resolve(String.valueOf(source.path().getFileName()));
        addFile(plan, source, file, source.text());
        boolean needsPack = GamePack.isNeededBy(content.asLevel(), source.catalog());
        if (needsPack) {
            GamePack.addTo(plan, target.folder());
        } else {
            plan.note("It uses none of Tickwire's nodes, so the game needs nothing else.");
        }
        if (content instanceof Level level) {
            plan.loadWith(
                    needsPack
                            ? GamePack.packLines(file, level, source.catalog(), TypesFile.pathFor(source.path()))
                            : GamePack.stockLines(file, level));
        }
        return plan;
    }

    static ExportPlan ofBlueprint(ExportSource source, ExportTarget.JsonFile target) {
        ExportPlan plan = new ExportPlan();
        Blueprint blueprint = source.blueprint(target.blueprint());
        PlaceNames places = new PlaceNames(source.content(), source.catalog());
        for (Problem error : errors(source.content(), source.catalog(), source.path())) {
            if (error.place() instanceof Place.InGraph place
                    && place.blueprint().equals(target.blueprint())) {
                plan.refuse(ExportPlan.describe(error, places));
            }
        }
        List<String> needed = source.withSubgraphs(target.blueprint());
        if (needed.size() > 1) {
            plan.refuse("A blueprint file cannot hold the subgraphs that this one nests ("
                    + ExportSource.listed(needed.subList(1, needed.size())) + "). Export it into a level instead.");
        }
        addFile(
                plan,
                source,
                target.file(),
                source.content() instanceof Blueprint ? source.text() : JsonFiles.textOf(blueprint.json(), null));
        if (GamePack.isNeededBy(blueprint.asLevel(), source.catalog())) {
            plan.note("It uses Tickwire's nodes, so a level that binds it needs " + GamePack.SCRIPT + ".");
        }
        return plan;
    }

    static List<Problem> errors(Content content, Catalog catalog, Path file) {
        return new Checker()
                .check(content, catalog, Program.nameFor(FileNames.stem(file), content)).stream()
                        .filter(Problem::isError)
                        .toList();
    }

    private static void addFile(ExportPlan plan, ExportSource source, Path file, String text) {
        ExportPlan.Write write = plan.add(file, text, Fingerprint.of(file));
        if (source.isAt(file) && write.effect() != ExportPlan.Effect.UNCHANGED) {
            plan.refuse(
                    "This would overwrite the file that is being exported. Save it first, or choose another place.");
        } else {
            plan.put("the file " + file.getFileName(), write.before(), Fingerprint.of(text));
        }
    }
}

package dev.tickwire.files.export;

import static dev.tickwire.files.export.ExportPlan.Remark.ERROR;
import static dev.tickwire.files.export.ExportPlan.Remark.LACK;
import static dev.tickwire.files.export.ExportPlan.Remark.NOTE;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.types.Naming.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** The exports that write a file of their own: a whole document, or one blueprint. */
record Copies(ExportSource source, ExportPlan plan) {
    void ofFile(Path folder) {
        if (source.content().project().ofLibrary()) {
            plan.say(ERROR, "The game needs no library, as each level takes what it uses. Export the project instead.");
            return;
        }
        refuseErrors(anywhere -> true);
        new Copies(withGameVariables(source.linkedFor(Project.NONE)), plan).copy(folder);
    }

    /** A level that the game loads by itself has no project around it. */
    private ExportSource withGameVariables(ExportSource linked) {
        Level level = linked.content().asLevel();
        Uses uses = Uses.of(linked.content(), linked.catalog());
        Obj all = level.project().variables();
        Obj used = all.without(all.keys().stream()
                .filter(name -> level.settings().variables().has(name)
                        || (uses.unknown(Subject.VARIABLE).isEmpty()
                                && uses.of(Name.of(Subject.VARIABLE, name)).size() == 1))
                .toList());
        if (used.isEmpty()) {
            return linked;
        }
        plan.say(
                LACK,
                "Exported alone, it has level variables in place of the game variables that it uses ("
                        + ExportSource.listed(used.keys()) + "). Export the project to keep them across levels.");
        Level alone = level.withSettings(
                level.settings().withVariables(used.withAll(level.settings().variables())));
        return new ExportSource(linked.document().withContent(alone), linked.catalog(), linked.file());
    }

    private void copy(Path folder) {
        Path file = folder.resolve(String.valueOf(source.path().getFileName()));
        addFile(file, "", source.text());
        boolean needsPack = GamePack.isNeededBy(source.content().asLevel(), source.catalog());
        if (needsPack) {
            GamePack.addTo(plan, folder);
        } else {
            plan.say(NOTE, "It uses none of Tickwire's nodes, so the game needs nothing else.");
        }
        if (source.content() instanceof Level level) {
            boolean needsTypes = needsPack && GamePack.needsTypes(source.catalog());
            plan.loadWith(GamePack.lines(
                    file, level, needsPack, needsTypes ? GamePack.addTypes(plan, source.path(), folder) : null));
        }
    }

    void ofBlueprint(String name, Path file) {
        Blueprint blueprint = source.blueprint(name);
        refuseErrors(place ->
                place instanceof Place.InGraph graph && graph.blueprint().equals(name));
        List<String> nested = List.copyOf(Nesting.reachedFrom(blueprint.nodes(), source.content()));
        if (source.content() instanceof Blueprint) {
            addFile(file, "", source.text());
        } else if (nested.isEmpty()) {
            addFile(file, "blueprint " + name, JsonFiles.textOf(blueprint.json(), null));
            for (Name need : source.needsOf(name, template -> false).all()) {
                plan.say(
                        LACK,
                        "It uses the " + need.describe()
                                + ", which a blueprint file cannot hold. Exporting it into a level takes that along.");
            }
        } else {
            plan.say(
                    ERROR,
                    "A blueprint file cannot hold the subgraphs that this one nests (" + ExportSource.listed(nested)
                            + "). Export it into a level instead.");
        }
        if (GamePack.isNeededBy(blueprint.asLevel(), source.catalog())) {
            plan.say(NOTE, "It uses Tickwire's nodes, so a level that binds it needs " + GamePack.SCRIPT + ".");
        }
    }

    private void refuseErrors(Predicate<Place> exported) {
        source.errors(exported).forEach(error -> plan.say(ERROR, error));
    }

    private void addFile(Path file, String part, String text) {
        if (!source.isAt(file)) {
            plan.addWhole(source.slot(file, part), text, old -> false);
        } else if (Fingerprint.of(file).equals(Fingerprint.of(text))) {
            plan.add(new FileWrite(file, text, Fingerprint.of(text)));
        } else {
            plan.say(
                    ERROR,
                    "This would overwrite the file that is being exported. Save it first, or choose another place.");
        }
    }
}

package dev.tickwire.cli;

import dev.tickwire.files.FileWrite;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportPlan.Remark;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.files.export.ProjectSource;
import dev.tickwire.model.Content;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire export}. */
@Command(
        name = "export",
        sortOptions = false,
        customSynopsis = {
            "tickwire export LEVEL --out DIR",
            "       tickwire export tickwire.project.json --out DIR",
            "       tickwire export BLUEPRINT --into LEVEL --name NAME [--bind ENTITY:EVENT]",
            "       tickwire export LEVEL --blueprint NAME --to FILE"
        },
        description = {
            "Write a project, level or blueprint for the game.",
            "It refuses, and writes nothing, if what is exported has errors.%n"
        },
        footer = {
            "%nExamples:%n  tickwire export door.json --out game/levels%n  tickwire export kill.json --into cave.json --name kill --bind Pit:onEntityEntered"
        })
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A project file, a level or a lone blueprint.")
    Path file = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Copy the file here, with the pack and the types file if it needs them.")
    @Nullable
    Path folder;

    @Option(
            names = "--into",
            paramLabel = "LEVEL",
            description = "Add the blueprint, and all that it needs, to this level.")
    @Nullable
    Path level;

    @Option(names = "--name", paramLabel = "NAME", description = "With --into: the blueprint's name there.")
    @Nullable
    String name;

    @Option(
            names = "--bind",
            paramLabel = "ENTITY:EVENT",
            description = "With --into: bind it to this event; the event Attach attaches it.")
    @Nullable
    String bind;

    @Option(
            names = "--replace",
            description = "Replace a file, blueprint or binding that no earlier export of this source wrote.")
    boolean replace;

    @Option(names = "--pack", description = "With --into: write tickwire.js beside the level if it needs it.")
    boolean pack;

    @Option(names = "--to", paramLabel = "FILE", description = "Write the blueprint as a file of its own.")
    @Nullable
    Path jsonFile;

    @Option(
            names = "--blueprint",
            paramLabel = "NAME",
            description = "With --into or --to: which of a level's blueprints to export.")
    @Nullable
    String blueprint;

    @Option(names = "--dry-run", description = "Show what would be written, and write nothing.")
    boolean dryRun;

    @Override
    public Integer call() {
        checkUsage();
        ExportPlan plan = plan();
        List<String> refusals = new ArrayList<>(plan.remarks(Remark.ERROR));
        for (String old : replace ? List.<String>of() : plan.remarks(Remark.REPLACEMENT)) {
            refusals.add(
                    "It would replace " + old
                            + ", which is not known to come from an earlier export of this source. Add --replace to allow that.");
        }
        if (!refusals.isEmpty()) {
            refusals.forEach(refusal -> err().println(PlainText.of("error: " + refusal)));
            err().println("Nothing was exported.");
            return ExitStatus.FOUND;
        }
        if (!dryRun) {
            plan.write();
        }
        report(plan);
        return ExitStatus.FINE;
    }

    private ExportPlan plan() {
        if (!ProjectFile.isOne(file)) {
            ExportSource source = ExportSource.read(file);
            return new ExportPlan(source, target(source.content()), LastExport.of(file));
        }
        if (folder == null) {
            throw wrongUsage("A project is exported whole, with --out. For one blueprint, name its level or library.");
        }
        return new ExportPlan(ProjectSource.read(file), new ExportTarget.WholeProject(folder), LastExport.of(file));
    }

    private void checkUsage() {
        if (Stream.of(folder, level, jsonFile).filter(Objects::nonNull).count() != 1) {
            throw wrongUsage("Give exactly one of --out, --into and --to.");
        }
        if (level == null && (name != null || bind != null || pack)) {
            throw wrongUsage("--name, --bind and --pack go with --into.");
        }
        if (folder != null && blueprint != null) {
            throw wrongUsage("--blueprint goes with --into or --to; --out exports the whole file.");
        }
    }

    private ExportTarget target(Content content) {
        if (folder != null) {
            return new ExportTarget.Folder(folder);
        }
        List<String> names = content.blueprintNames();
        if (blueprint == null && names.size() != 1) {
            throw wrongUsage(file
                    + (names.isEmpty()
                            ? " has no blueprints."
                            : " is a level; choose one of its blueprints with --blueprint: "
                                    + String.join(", ", names)));
        }
        String chosen = blueprint == null ? names.get(0) : blueprint;
        if (level == null) {
            return new ExportTarget.JsonFile(chosen, Objects.requireNonNull(jsonFile));
        }
        if (name == null) {
            throw wrongUsage("--into needs --name.");
        }
        if (bind == null) {
            return new ExportTarget.IntoLevel(chosen, level, name, null, null, pack);
        }
        // An entity's name may hold colons; an event's, being a property's, does not.
        int colon = bind.lastIndexOf(':');
        if (colon <= 0 || colon == bind.length() - 1) {
            throw wrongUsage("--bind needs ENTITY:EVENT, such as Pit:onEntityEntered, not \"" + bind + "\".");
        }
        return new ExportTarget.IntoLevel(
                chosen, level, name, bind.substring(0, colon), bind.substring(colon + 1), pack);
    }

    private void report(ExportPlan plan) {
        plan.remarks(Remark.CHANGE).forEach(change -> out().println(PlainText.of("The export " + change + ".")));
        plan.remarks(Remark.LACK).forEach(lack -> out().println(PlainText.of("warning: " + lack)));
        for (FileWrite write : plan.writes()) {
            out().printf(Locale.ROOT, "%-10s %s%n", write.effect().name().toLowerCase(Locale.ROOT), write.path());
        }
        plan.remarks(Remark.NOTE).forEach(note -> out().println(PlainText.of(note)));
        if (!plan.gameLines().isEmpty()) {
            out().println();
            out().println("In the game:");
            plan.gameLines().lines().forEach(line -> out().println(("    " + line).stripTrailing()));
        }
        if (dryRun) {
            out().println("Nothing was written, as this is a dry run.");
        }
    }
}

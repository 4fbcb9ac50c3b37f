package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.edit.names.Definition;
import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.text.Spelling;
import java.util.List;

/** Names that a file and its project both have, levels that the project lacks, and what a library holds in vain. */
final class ProjectChecks {
    private ProjectChecks() {}

    static void check(BuiltLevel level) {
        Project project = level.content.project();
        if (!level.isLibrary()) {
            project.faults().forEach(fault -> level.root.report(Code.LIBRARY_ERROR, "A library is missing. " + fault));
        }
        Level own = level.uses.content().asLevel();
        for (Definition each : Definition.allIn(level.content.asLevel())) {
            List<String> libraries = each.librariesIn(project);
            if (libraries.size() > (each.isIn(own) ? 0 : 1)) {
                namesake(level, each, libraries.get(each.isIn(own) ? 0 : 1), each.isIn(own) && !level.isLibrary());
            }
        }
        levelNames(level);
        if (level.isLibrary()) {
            notShared(level.root.at("entities"), "entities", "Make templates of them, or move them to a level.");
            notShared(
                    level.settings.at("variables"),
                    "level variables",
                    "Make them game variables, or declare them in a Variables node.");
            notShared(level.settings.at("parents"), "parents", "Set them in the level.");
            notShared(level.settings.at("blueprint"), "own blueprint", "Choose it in each level.");
        } else {
            level.settings.at("variables").members().stream()
                    .filter(variable -> project.variables().has(variable.name()))
                    .forEach(variable -> variable.report(
                            Code.HIDES_PROJECT_NAME,
                            "The level variable " + quote(variable.name())
                                    + " hides the game variable of that name, so its value ends with the level.",
                            variable.remove("Use the game variable")));
        }
    }

    private static void levelNames(BuiltLevel level) {
        List<String> levels = level.content.project().levels();
        Spelling spelling = new Spelling(levels);
        for (Use use : level.uses.of(Naming.Subject.LEVEL)) {
            if (levels.isEmpty()) {
                level.locationOf(use)
                        .report(
                                Code.NEEDS_PROJECT,
                                "This file is in no project, so there is no level " + quote(use.text()) + " to go to.");
            } else if (!levels.contains(use.text())) {
                String bare = use.text().replaceFirst("^.*/", "").replaceFirst("\\.json$", "");
                String likely = levels.contains(bare) ? bare : spelling.likely(bare);
                level.locationOf(use)
                        .report(
                                Code.UNKNOWN_LEVEL,
                                "The project has no level " + quote(use.text()) + "." + Spelling.didYouMean(likely),
                                level.respell(use, likely));
            }
        }
    }

    private static void namesake(BuiltLevel level, Definition definition, String library, boolean hides) {
        String name = definition.text();
        Location at =
                (definition.isBlueprint() ? level.root.at("blueprints") : level.settings.at("templates")).at(name);
        String what = definition.name().describe();
        if (hides) {
            Fix giveWay = new Fix(
                    "Use the library's",
                    definition.isBlueprint() ? BlueprintEdits.giveWay(name) : TemplateEdits.delete(name));
            at.report(
                    Code.HIDES_PROJECT_NAME, "The level's own " + what + " hides the one in " + library + ".", giveWay);
        } else {
            at.report(
                    Code.LIBRARY_CLASH,
                    "The " + what + " is in the library " + library + " too. Rename or delete one of them.");
        }
    }

    private static void notShared(Location at, String what, String advice) {
        Value held = at.value();
        if (!held.isNull() && !held.equals(Arr.EMPTY) && !held.equals(Obj.EMPTY)) {
            at.report(
                    Code.NOT_SHARED,
                    "Levels take only blueprints and templates from a library, and not its " + what + ". " + advice);
        }
    }
}

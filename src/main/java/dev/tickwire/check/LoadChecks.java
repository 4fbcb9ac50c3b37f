package dev.tickwire.check;

import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.plan.ExpansionBudget;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.LoadRules;
import dev.tickwire.text.Spelling;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What makes the engine fail the whole load, and levels past Tickwire's limits. */
final class LoadChecks {
    private static final List<String> SHAPES =
            Arrays.stream(ShapeKind.values()).map(ShapeKind::name).toList();

    private LoadChecks() {}

    static void entities(Roster roster, List<Problem> found) {
        if (roster.isLone) {
            return;
        }
        FreshNames names = null;
        for (LoadRules.Failure failure : LoadRules.failures(roster.level, roster.levelName)) {
            Owner owner = roster.owners.get(failure.entity());
            Site site = siteOf(owner, failure.path());
            Fix fix = fix(owner, site);
            if (site.name().equals("name")) {
                names = names != null ? names : new FreshNames(roster.level);
                String free = names.next(owner.name);
                fix = site.replace("Call it " + Spelling.quote(free), new Str(free));
            }
            found.add(site.problem(Code.LOAD_FAILS, sentence(failure.message()), fix));
        }
        for (Owner owner : roster.owners) {
            for (LoadRules.Fault fault :
                    owner.isTemplate() ? LoadRules.faults(owner.entity, roster.level) : List.<LoadRules.Fault>of()) {
                Site site = siteOf(owner, fault.path());
                found.add(site.problem(
                        Code.LOAD_FAILS,
                        "Template " + Spelling.quote(owner.name) + " cannot be spawned: " + fault.reason() + ".",
                        fix(owner, site)));
            }
        }
    }

    static void size(Survey survey, List<Problem> found) {
        Map<String, ExpansionBudget.Outline> outlines = new HashMap<>();
        survey.blueprints.forEach((name, wiring) -> outlines.put(name, wiring.reading.outline()));
        try {
            ExpansionBudget.require(survey.content.asLevel(), outlines);
        } catch (LoadRefused refused) {
            found.add(survey.root.problem(Code.TOO_LARGE, sentence(String.valueOf(refused.getMessage()))));
        }
    }

    private static Site siteOf(Owner owner, List<String> path) {
        return path.get(0).equals("events")
                ? owner.binding(path.get(1))
                : path.stream().reduce(owner.site, Site::at, (a, b) -> b);
    }

    private static @Nullable Fix fix(Owner owner, Site site) {
        if (!site.place().equals(owner.site.place())) {
            return site.value().isNull() ? site.remove("Remove the binding") : null;
        }
        String shape = site.name().equals("shape") ? site.value().asText() : null;
        return shape == null || SHAPES.contains(shape)
                ? null
                : site.respell(shape.equals("SQUARE") ? ShapeKind.BOX.name() : Spelling.among(SHAPES, shape));
    }

    private static String sentence(String clause) {
        return Phrases.capitalised(clause) + ".";
    }
}

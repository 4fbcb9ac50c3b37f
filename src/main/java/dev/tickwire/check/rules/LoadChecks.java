package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.plan.ExpansionBudget;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.LoadRules;
import dev.tickwire.text.Spelling;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What makes the engine fail the whole load, and levels past Tickwire's limits. */
final class LoadChecks {

    private static final List<String> SHAPES =
            Arrays.stream(ShapeKind.values()).map(ShapeKind::name).toList();

    private LoadChecks() {}

    static void check(BuiltLevel built) {
        if (built.content instanceof Level level) {
            entities(built, level);
            built.entities.stream().filter(BuiltEntity::isTemplate).forEach(each -> template(each, level));
        }
        try {
            ExpansionBudget.require(built.content.asLevel());
        } catch (LoadRefused refused) {
            built.root.report(Code.TOO_LARGE, sentence(String.valueOf(refused.getMessage())));
        }
    }

    private static void entities(BuiltLevel built, Level level) {
        FreshNames names = new FreshNames(level);
        for (LoadRules.Failure failure : LoadRules.failures(level, built.name)) {
            BuiltEntity entity = built.entities.get(failure.entity());
            Location at = locate(entity, failure.path());
            String free = at.name().equals("name") ? names.next(entity.name()) : null;
            Fix fix = free != null ? at.replace("Call it " + quote(free), new Str(free)) : fix(failure.path(), at);
            at.report(Code.LOAD_FAILS, sentence(failure.message()), fix);
        }
    }

    private static void template(BuiltEntity template, Level level) {
        for (LoadRules.Fault fault : LoadRules.faults(template.json(), level)) {
            Location at = locate(template, fault.path());
            String message = "Template " + quote(template.name()) + " cannot be spawned: " + fault.reason() + ".";
            at.report(Code.LOAD_FAILS, message, fix(fault.path(), at));
        }
    }

    private static Location locate(BuiltEntity entity, List<String> path) {
        return path.stream().reduce(entity.location(), Location::at, (a, b) -> b);
    }

    private static @Nullable Fix fix(List<String> path, Location at) {
        if (path.get(0).equals("events")) {
            return at.value().isNull() ? at.remove("Remove the binding") : null;
        }
        String shape = at.name().equals("shape") ? at.value().asText() : null;
        return shape == null || SHAPES.contains(shape)
                ? null
                : at.respell(shape.equals("SQUARE") ? ShapeKind.BOX.name() : Spelling.among(SHAPES, shape));
    }

    private static String sentence(String clause) {
        return Phrases.capitalised(clause) + ".";
    }
}

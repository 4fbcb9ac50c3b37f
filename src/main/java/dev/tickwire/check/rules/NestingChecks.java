package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.names.Use;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Blueprints that are named and missing, that contain themselves, or that nothing runs. */
final class NestingChecks {

    private NestingChecks() {}

    static void check(BuiltLevel level) {
        Spelling spelling = new Spelling(level.content.resolver().blueprintNames());
        missing(level, level.settings.at("blueprint"), spelling);
        level.nodes()
                .filter(node -> node.nestedName != null)
                .forEach(node -> missing(level, node.setting("blueprint"), spelling));
        level.nestingLoops.forEach(loop -> loop(level, loop));
        if (!level.isLone() && !level.isLibrary()) {
            level.graphs.forEach(NestingChecks::unused);
        }
    }

    private static void missing(BuiltLevel level, Location at, Spelling spelling) {
        String name = at.value().asText();
        if (name == null
                || (level.content.resolver().blueprint(name) != null && !name.equals(LevelSettings.BLUEPRINT))) {
            return;
        }
        if (level.isLone() || level.isLibrary()) {
            at.report(Code.NEEDS_LEVEL, NameChecks.needsLevel("blueprint", name));
        } else {
            String likely = spelling.likely(name);
            String message = "There is no blueprint " + quote(name) + "." + didYouMean(likely);
            at.report(Code.UNKNOWN_BLUEPRINT, message, at.respell(likely));
        }
    }

    private static void loop(BuiltLevel level, List<String> loop) {
        Set<String> inside = new HashSet<>(loop);
        String how = loop.size() == 1 ? "" : ", as " + Spelling.list(loop) + " nest each other";
        for (String name : loop) {
            for (BuiltNode node :
                    Objects.requireNonNull(level.blueprints.get(name)).nodes()) {
                if (inside.contains(node.nestedName)) {
                    String message = node + " makes the blueprint " + quote(name) + " contain itself" + how + ".";
                    node.setting("blueprint").report(Code.SUBGRAPH_LOOP, message, node.deletion());
                }
            }
        }
    }

    private static void unused(BuiltGraph graph) {
        if (graph.name != null
                && !graph.nodes().isEmpty()
                && graph.level.uses.spelled(Subject.BLUEPRINT, graph.name).stream()
                        .allMatch(Use::declares)) {
            String advice = " Bind or attach it to an entity, nest it in another, or make it the level's own.";
            graph.location.report(
                    Code.UNUSED_BLUEPRINT, "The blueprint " + quote(graph.name) + " never runs." + advice);
        }
    }
}

package dev.tickwire.check;

import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Blueprints that are named and missing, that contain themselves, or that nothing runs. */
final class NestingChecks {
    private NestingChecks() {}

    static void missing(Survey survey, List<Problem> found) {
        List<Site> names = new ArrayList<>(List.of(survey.roster.settings.at("blueprint")));
        survey.inFileOrder().forEach(wiring -> wiring.subgraphs.forEach(node -> names.add(node.setting("blueprint"))));
        Spelling spelling = new Spelling(survey.content.blueprintNames());
        for (Site site : names) {
            if (site.value() instanceof Str name && !survey.blueprints.containsKey(name.value())) {
                found.add(
                        survey.isLone()
                                ? NameChecks.needsLevel(site, "blueprint", name.value())
                                : unknown(site, name.value(), spelling.likely(name.value())));
            }
        }
    }

    static void loops(Survey survey, List<Problem> found) {
        for (List<String> loop : survey.nestingLoops) {
            Set<String> inside = new HashSet<>(loop);
            for (String name : loop) {
                for (Node node : Objects.requireNonNull(survey.blueprints.get(name)).subgraphs) {
                    if (inside.contains(StructureNodes.nestedBlueprint(node.json()))) {
                        String how = loop.size() == 1 ? "" : ", as " + Spelling.list(loop) + " nest each other";
                        found.add(node.setting("blueprint")
                                .problem(
                                        Code.SUBGRAPH_LOOP,
                                        node + " makes the blueprint " + Spelling.quote(name) + " contain itself" + how
                                                + ".",
                                        node.deletion()));
                    }
                }
            }
        }
    }

    static void unused(Survey survey, List<Problem> found) {
        if (survey.isLone()) {
            return;
        }
        for (String name : survey.content.blueprintNames()) {
            Wiring wiring = survey.blueprints.get(name);
            if (wiring != null
                    && !wiring.nodes.isEmpty()
                    && survey.uses.spelled(Naming.Subject.BLUEPRINT, name).stream()
                            .allMatch(Use::declares)) {
                found.add(
                        wiring.site.problem(
                                Code.UNUSED_BLUEPRINT,
                                "The blueprint " + Spelling.quote(name)
                                        + " never runs. Bind or attach it to an entity, nest it in another, or make it the level's own."));
            }
        }
    }

    private static Problem unknown(Site site, String name, @Nullable String likely) {
        return site.problem(
                Code.UNKNOWN_BLUEPRINT,
                "There is no blueprint " + Spelling.quote(name) + "." + Spelling.didYouMean(likely),
                site.respell(likely));
    }
}

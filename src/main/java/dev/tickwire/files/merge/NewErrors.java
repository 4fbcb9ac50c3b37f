package dev.tickwire.files.merge;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Link;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The errors of a cleanly merged level or blueprint that neither side has. Two sound changes can be wrong together. */
record NewErrors(Content merged, List<Problem> errors) {
    static NewErrors of(Content merged, List<Content> sides, Catalog catalog, String levelName) {
        Function<Content, Stream<Problem>> errorsOf =
                content -> Checker.check(content, catalog, levelName).stream().filter(Problem::isError);
        List<Problem> errors = new ArrayList<>(errorsOf.apply(merged).toList());
        for (int side = 0; side < sides.size() && !errors.isEmpty(); side++) {
            Set<String> known =
                    errorsOf.apply(sides.get(side)).map(Problem::message).collect(Collectors.toSet());
            errors.removeIf(error -> known.contains(error.message()));
        }
        return new NewErrors(merged, errors);
    }

    List<String> notes() {
        return errors.stream()
                .map(error -> "The merged file has an error that neither side has. " + error.message())
                .distinct()
                .toList();
    }

    /** The result without the links that the other side drew to pins which this one has taken away. */
    Value withoutDeadLinks(Content side) {
        SetMultimap<String, Link> dead = HashMultimap.create();
        for (Problem error : errors) {
            if (error.code() == Code.UNKNOWN_PIN && error.place() instanceof Place.OfLink at) {
                dead.put(
                        at.blueprint(),
                        merged.blueprintOrEmpty(at.blueprint()).links().get(at.index()));
            }
        }
        Content left = merged;
        for (String name : dead.keySet()) {
            Set<Link> others = Sets.difference(
                    dead.get(name), new HashSet<>(side.blueprintOrEmpty(name).links()));
            Blueprint graph = merged.blueprintOrEmpty(name);
            left = left.withBlueprint(
                    name,
                    graph.withLinks(graph.links().stream()
                            .filter(link -> !others.contains(link))
                            .toList()));
        }
        return left.json();
    }
}

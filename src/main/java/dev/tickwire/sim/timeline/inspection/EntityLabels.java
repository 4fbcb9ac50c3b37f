package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.replay.Overview;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Calls entities as the level tree does. A run has to name an unnamed one, such as {@code cave__Coin_3}, and that name gets
 * into values and messages; the user knows it as {@code Coin #3}.
 */
public final class EntityLabels {

    private final Map<String, Integer> indexByName = new HashMap<>();
    private final List<Entity> entities;
    private final Pattern names;

    /** @param levelName the one that the level runs under */
    public EntityLabels(String levelName, Content content) {
        entities = content.asLevel().entities();
        Set<String> stems = new TreeSet<>(Comparator.reverseOrder());
        for (int i = 0; i < entities.size(); i++) {
            if (entities.get(i).name() == null) {
                String name = entities.get(i).nameIn(levelName, i);
                indexByName.put(name, i);
                stems.add(name.substring(0, name.lastIndexOf('_') + 1));
            }
        }
        names = Pattern.compile(stems.stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")\\d+")));
    }

    /** The same as {@link #in}, for a level and those that its run has gone to. */
    public static UnaryOperator<String> across(Program first, List<Overview.Arrival> arrivals) {
        List<EntityLabels> all = Stream.concat(
                        Stream.of(first.level()), arrivals.stream().map(Overview.Arrival::level))
                .distinct()
                .map(first::sibling)
                .map(program -> new EntityLabels(program.name(), program.content()))
                .toList();
        return text -> {
            String labelled = text;
            for (EntityLabels each : all) {
                labelled = each.in(labelled);
            }
            return labelled;
        };
    }

    /** A text with the label in place of each such name. */
    public String in(String text) {
        return replaced(text, index -> entities.get(index).labelAt(index));
    }

    /** A text in which each such name has given way to what goes with its entity's index in the level's list. */
    public String replaced(String text, IntFunction<String> replacement) {
        return indexByName.isEmpty()
                ? text
                : names.matcher(text).replaceAll(name -> {
                    Integer index = indexByName.get(name.group());
                    return Matcher.quoteReplacement(index == null ? name.group() : replacement.apply(index));
                });
    }
}

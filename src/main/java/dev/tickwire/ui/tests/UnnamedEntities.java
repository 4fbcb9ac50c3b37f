package dev.tickwire.ui.tests;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The entities without a name that a scenario refers to. They run under names made from their places in the level's list,
 * which change when an earlier entity is deleted, so a scenario that is to last needs them named.
 */
final class UnnamedEntities {

    private final Value scenario;
    private final Pattern madeUpName;
    private final Map<String, Integer> indexByName = new HashMap<>();
    private final Set<Integer> referredTo = new TreeSet<>();

    UnnamedEntities(Program program, Value scenario) {
        this.scenario = scenario;
        List<Entity> entities = program.content().asLevel().entities();
        String classes = entities.stream()
                .map(Entity::className)
                .distinct()
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        madeUpName = Pattern.compile(Pattern.quote(program.name()) + "__(" + classes + ")_\\d+");
        for (int index = 0; index < entities.size(); index++) {
            if (entities.get(index).name() == null) {
                indexByName.put(entities.get(index).nameIn(program.name(), index), index);
            }
        }
        respelled(index -> {
            referredTo.add(index);
            return "";
        });
    }

    int count() {
        return referredTo.size();
    }

    Edit naming() {
        return new Targets.Placed(List.copyOf(referredTo)).naming();
    }

    /** The scenario for the level as {@link #naming} has left it. */
    Value scenarioFor(Content named) {
        List<Entity> entities = named.asLevel().entities();
        return respelled(index -> String.valueOf(entities.get(index).name()));
    }

    /** Such a name can be anywhere: in an event's data, in a variable, or in the middle of a text on the screen. */
    private Value respelled(IntFunction<String> nameAt) {
        return Values.rewrite(scenario, part -> {
            Value changed = part instanceof Str text ? new Str(respelled(text.value(), nameAt)) : part;
            for (String key : part.asObj().keys()) {
                changed = changed.asObj().renamed(key, respelled(key, nameAt));
            }
            return changed;
        });
    }

    private String respelled(String text, IntFunction<String> nameAt) {
        return madeUpName.matcher(text).replaceAll(found -> {
            Integer index = indexByName.get(found.group());
            return Matcher.quoteReplacement(index == null ? found.group() : nameAt.apply(index));
        });
    }
}

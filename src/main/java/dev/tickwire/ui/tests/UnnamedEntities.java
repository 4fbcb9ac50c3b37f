package dev.tickwire.ui.tests;

import dev.tickwire.json.Json;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The entities without a name that a scenario refers to. They run under names made from their places in the level's list,
 * which change when an earlier entity is deleted, so a scenario that is to last needs them named.
 */
final class UnnamedEntities {

    /** As text, since such a name can be anywhere: in a key, in an event's data, or within a text on the screen. */
    private final String scenario;

    private final Pattern madeUpName;
    private final Map<String, Integer> indexByName = new HashMap<>();

    UnnamedEntities(Program program, Value scenario) {
        this.scenario = Json.compact(scenario);
        List<Entity> entities = program.content().asLevel().entities();
        String classes = entities.stream()
                .map(entity -> Pattern.quote(inJson(entity.className())))
                .distinct()
                .collect(Collectors.joining("|"));
        madeUpName = Pattern.compile(Pattern.quote(inJson(program.name())) + "__(" + classes + ")_\\d+");
        for (int index = 0; index < entities.size(); index++) {
            if (entities.get(index).name() == null) {
                indexByName.put(inJson(entities.get(index).nameIn(program.name(), index)), index);
            }
        }
    }

    /** Their places in the level's list. */
    List<Integer> indices() {
        return madeUpName
                .matcher(scenario)
                .results()
                .flatMap(found -> Stream.ofNullable(indexByName.get(found.group())))
                .distinct()
                .sorted()
                .toList();
    }

    /** The scenario for the level in which they have been named. */
    Value scenarioFor(Content named) {
        List<Entity> entities = named.asLevel().entities();
        return Json.parse(madeUpName.matcher(scenario).replaceAll(found -> {
            Integer index = indexByName.get(found.group());
            return Matcher.quoteReplacement(
                    index == null ? found.group() : inJson(entities.get(index).labelAt(index)));
        }));
    }

    private static String inJson(String text) {
        String quoted = Json.quote(text);
        return quoted.substring(1, quoted.length() - 1);
    }
}

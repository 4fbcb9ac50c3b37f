package dev.tickwire.pack;

import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.JSObject;

/** The content of {@code tickwire.game.json}. A level is read and planned when the game first goes to it. */
final class ExportedGame {
    private static final int VERSION = 1;

    private final Game game;
    private final JSObject json;
    private final Map<String, JSObject> levels = new LinkedHashMap<>();
    private final Project project;

    ExportedGame(Game game, JSObject json) {
        this.game = game;
        this.json = json;
        JSObject list = Js.get(json, "levels");
        for (int i = 0; Js.has(Js.get(list, String.valueOf(i)), "level"); i++) {
            JSObject entry = Js.get(list, String.valueOf(i));
            levels.put(Js.text(Js.get(entry, "name")), Js.get(entry, "level"));
        }
        if (levels.isEmpty() || Js.number(Js.get(json, "version")) != VERSION) {
            throw Js.error("loadProject takes the parsed tickwire.game.json that was exported with this tickwire.js");
        }
        List<String> saved = new ArrayList<>();
        member("saved").items().forEach(name -> saved.add(name.asText("")));
        project = new Project(
                new ArrayList<>(levels.keySet()), Map.of(), member("variables").asObj(), saved, false);
    }

    private Value member(String key) {
        return game.values.read(Js.get(json, key));
    }

    /** Gives a promise of the group entity, which outlasts changes of level. */
    JSObject load(JSObject options) {
        Catalog catalog = member("types").isNull() ? game.catalog : Game.catalogOf(member("types"));
        GameLevels planned = new GameLevels(project.levels(), name -> {
            Content level = new Level(game.values
                            .read(Objects.requireNonNull(levels.get(name)))
                            .asObj())
                    .within(project);
            return Program.of(Program.nameFor(name, level), level, catalog);
        });
        Program first = Installation.unlessRefused(() ->
                planned.program(textOption(options, "level", project.levels().get(0))));
        SavedVariables saves = new SavedVariables(
                project,
                game.values,
                Js.get(options, "store"),
                textOption(options, "saveKey", SavedVariables.keyOf(json)));
        return saves.read(restored ->
                new LoadedLevel(game, first, options).saving(saves, restored).load(first.name() + "__game"));
    }

    private static String textOption(JSObject options, String key, String otherwise) {
        JSObject value = Js.get(options, key);
        return Js.isNothing(value) ? otherwise : Arguments.text(value, "the option " + key);
    }
}

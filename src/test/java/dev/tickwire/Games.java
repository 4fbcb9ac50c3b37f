package dev.tickwire;

import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds the levels of a project in memory. */
public final class Games {
    /** The names of the levels that have been planned, in order. */
    public final List<String> planned = new ArrayList<>();

    private final Map<String, Content> levels = new LinkedHashMap<>();
    private final Obj variables;

    public Games(String variables) {
        this.variables = Graphs.json(variables).asObj();
    }

    public Games level(String name, Runs level) {
        return level(name, level.content());
    }

    public Games level(String name, Content level) {
        levels.put(name, level);
        return this;
    }

    public Program from(String first) {
        Project project = new Project(List.copyOf(levels.keySet()), Map.of(), variables, List.of(), false);
        return new GameLevels(project.levels(), name -> {
                    planned.add(name);
                    return Program.of(name, levels.get(name).within(project), Catalog.standard());
                })
                .program(first);
    }

    /** Random levels that each count in a game variable, and go on to another now and then. */
    public static Program joining(List<Content> contents) {
        Games game = new Games("{'ticked': 0}");
        for (int i = 0; i < contents.size(); i++) {
            Graphs onward = Graphs.graph()
                    .node("tick", "OnTick")
                    .node("count", "Increment", "{'name': 'ticked'}")
                    .node("due", "Branch", "{'condition': {'$expr': 'value % 7 == 3'}}")
                    .node("go", "GoToLevel", "{'level': 'L" + (i + 1) % contents.size() + "'}")
                    .chain("tick", "count", "due")
                    .link("due.true", "go");
            game.level("L" + i, Runs.of(contents.get(i)).entity("Onward", onward));
        }
        return game.from("L0");
    }
}

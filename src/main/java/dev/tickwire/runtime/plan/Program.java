package dev.tickwire.runtime.plan;

import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LevelPlan;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.Warning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole level, ready to run. */
public record Program(
        @Override String name,
        @Override String level,
        GameLevels game,
        @Override Content content,
        @Override LevelSettings settings,
        Catalog catalog,
        @Override boolean threeD,
        @Override List<EntityPlan> entities,
        @Override Map<String, EntityPlan> templates,
        @Override List<Warning> warnings)
        implements LevelPlan {

    @Override
    public @Nullable String faultOf(EntityPlan template) {
        List<LoadRules.Fault> faults = LoadRules.faults(template.spec(), content.asLevel());
        return faults.isEmpty() ? null : faults.get(0).reason();
    }

    /** @throws LoadRefused where the engine would fail the load, or the level expands past the limits */
    public static Program of(String name, Content content, Catalog catalog) {
        Level level = content.asLevel();
        List<LoadRules.Failure> failures = LoadRules.failures(level, name);
        if (!failures.isEmpty()) {
            throw new LoadRefused(failures.get(0).message());
        }
        ExpansionBudget.require(level);
        Planner planner = new Planner(level, catalog);
        List<EntityPlan> entities = new ArrayList<>();
        EntityPlan own = planner.levelEntity();
        if (own != null) {
            entities.add(own);
        }
        List<Entity> specs = level.entities();
        for (int i = 0; i < specs.size(); i++) {
            entities.add(planner.entity(specs.get(i).nameIn(name, i), specs.get(i), content instanceof Level));
        }
        Map<String, EntityPlan> templates = new LinkedHashMap<>();
        level.resolver().templates().forEach((key, spec) -> templates.put(key, planner.entity(key, spec, true)));
        boolean threeD = Dimensions.isThreeD(level);
        return new Program(
                name,
                name,
                GameLevels.NONE,
                content,
                level.settings(),
                catalog,
                threeD,
                entities,
                templates,
                planner.warnings());
    }

    Program asLevelOf(GameLevels levels, String listedAs) {
        return new Program(name, listedAs, levels, content, settings, catalog, threeD, entities, templates, warnings);
    }

    @Override
    public Program goingTo(String other) {
        try {
            return game.program(other);
        } catch (LoadRefused refused) {
            String which = game.names().contains(other) ? "level \"" + other + "\" cannot be loaded: " : "";
            throw new ScriptError(which + refused.getMessage());
        }
    }

    /** This, or another level of its game that a run has been in. */
    public Program sibling(String other) {
        return other.equals(level) ? this : game.program(other);
    }

    /**
     * A name to load a file's content under. The game picks its own, so an entity that happens to be called like the
     * file must not fail the load here.
     */
    public static String nameFor(String fileStem, Content content) {
        Set<String> taken = new HashSet<>();
        content.asLevel().entities().forEach(entity -> taken.add(entity.name()));
        String name = fileStem;
        while (taken.contains(name)) {
            name += "_";
        }
        return name;
    }

    /** The names that a file's entities run under, in the level's order. An unnamed one is named after the level. */
    public static List<String> entityNames(String fileStem, Content content) {
        String levelName = nameFor(fileStem, content);
        List<String> names = new ArrayList<>();
        content.asLevel().entities().forEach(entity -> names.add(entity.nameIn(levelName, names.size())));
        return names;
    }
}

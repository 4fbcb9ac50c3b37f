package dev.tickwire.runtime.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The levels of a game. Each is planned when it is first asked for, on whichever thread that is. */
public final class GameLevels {
    /** Those of a level without a project. */
    static final GameLevels NONE = new GameLevels(List.of(), name -> {
        throw new IllegalStateException(name);
    });

    /** Two threads may both fill it, with equal plans. */
    private static final class Slot {
        volatile @Nullable Program program;
        volatile @Nullable LoadRefused refusal;
    }

    private final List<String> names;
    private final Function<String, Program> planner;
    private final Map<String, Slot> slots = new HashMap<>();

    /** @param planner plans the level of that name, or throws {@link LoadRefused} */
    public GameLevels(List<String> names, Function<String, Program> planner) {
        this.names = names;
        this.planner = planner;
        names.forEach(name -> slots.put(name, new Slot()));
    }

    public List<String> names() {
        return names;
    }

    /**
     * A level that can go to the others.
     *
     * @throws LoadRefused if there is no such level, or it cannot be loaded
     */
    public Program program(String name) {
        Slot slot = slots.get(name);
        if (slot == null) {
            throw new LoadRefused(
                    names.isEmpty()
                            ? "going to level \"" + name + "\" needs a project, and this level runs without one"
                            : "the project has no level \"" + name + "\"");
        }
        if (slot.program == null && slot.refusal == null) {
            try {
                slot.program = planner.apply(name).asLevelOf(this, name);
            } catch (LoadRefused refused) {
                slot.refusal = refused;
            }
        }
        Program program = slot.program;
        if (program == null) {
            throw Objects.requireNonNull(slot.refusal);
        }
        return program;
    }
}

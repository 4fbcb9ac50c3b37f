package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.runtime.LiveEntity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The characters of a run: it steers them while the engine moves them. */
final class Characters {
    private final GameWorld world;
    private final Map<LiveEntity, EngineCharacter> all = new LinkedHashMap<>();
    private final Observations steering = new Observations();

    Characters(GameWorld world) {
        this.world = world;
    }

    void add(LiveEntity entity, @Nullable EngineCharacter character) {
        if (character != null) {
            all.put(entity, character);
        }
    }

    /** Null for any other entity, and for one that is out of the world. */
    @Nullable
    EngineCharacter of(LiveEntity entity) {
        return entity.isInWorld() ? all.get(entity) : null;
    }

    /**
     * Until {@link #letGo}, each walks where nodes have told it to, and what it carries is not in its way.
     *
     * @param still whether they sit this tick out
     */
    void steer(boolean still) {
        all.keySet().removeIf(LiveEntity::isDisposed);
        all.forEach((entity, character) -> {
            if (still) {
                undoLater(character.suspend());
            }
            if (entity.walking().length() > 0) {
                undoLater(character.steer(entity.walking()));
            }
            for (LiveEntity carried : world.run().attachments().withFollowers(entity)) {
                world.cast().of(carried).motion().pose().bodies().forEach(body -> undoLater(character.ignore(body)));
            }
        });
    }

    private void undoLater(Js.Action undo) {
        steering.onEnd(() -> undo.run());
    }

    void letGo() {
        steering.end();
    }

    /** Those that are in the world. */
    void forEach(BiConsumer<LiveEntity, EngineCharacter> action) {
        all.forEach((entity, character) -> {
            if (entity.isInWorld()) {
                action.accept(entity, character);
            }
        });
    }
}

package dev.tickwire.model;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ResolverTest {
    private static Level source(String marker, String... names) {
        Level level = Level.EMPTY;
        Obj templates = Obj.EMPTY;
        for (String name : names) {
            level = level.withBlueprint(name, graph().node(marker, "Relay").build());
            templates = templates.with(name, json("{'class': '" + marker + "'}"));
        }
        return level.withSettings(level.settings().withTemplates(templates));
    }

    @Test
    void theFirstSourceThatHasANameWins() {
        Resolver resolver = new Resolver(List.of(source("own", "door"), source("shared", "door", "lift")));

        assertThat(resolver.blueprint("door").nodesById()).containsOnlyKeys("own");
        assertThat(resolver.blueprint("lift").nodesById()).containsOnlyKeys("shared");
        assertThat(resolver.blueprint("trap")).isNull();
        assertThat(resolver.templates().values()).extracting(Entity::className).containsExactly("own", "shared");
    }
}

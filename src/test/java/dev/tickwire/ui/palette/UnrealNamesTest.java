package dev.tickwire.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnrealNamesTest {
    @ParameterizedTest
    @CsvSource({
        "print string,Log",
        "begin play,OnStart",
        "overlap,OnTrigger",
        "cast,IsClass",
        "if,Branch",
        "set timer,Interval",
        "destroy actor,Destroy",
        "for,For",
        "delay,Delay",
        "setvar,SetVariable",
        "line trace,Raycast",
        "timeline,Tween",
        "lerp,Tween",
        "easing,Tween",
        "impulse,AddImpulse",
        "set rotation,SetRotation",
        "patrol,FollowPath",
        "tick,OnTick"
    })
    void aSearchFindsANodeByItsOwnNameOrUnreals(String query, String type) {
        List<PaletteRow> rows = PaletteRow.list(Catalog.standard().nodeTypes(), query, Set.of());
        assertThat(((PaletteRow.Entry) rows.get(0)).type().name()).isEqualTo(type);
    }

    @Test
    void everyNameStandsForANodeThatExists() {
        assertThat(Catalog.standard().nodeTypes().stream().map(NodeType::name))
                .containsAll(UnrealNames.BY_TYPE.keySet());
    }
}

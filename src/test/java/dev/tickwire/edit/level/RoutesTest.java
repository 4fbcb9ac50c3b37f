package dev.tickwire.edit.level;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoutesTest {
    private static final String POINTS = "[{'x': 1, 'y': 2}, {'x': 3, 'y': 4}]";
    private static final Vec THERE = new Vec(70, 80, 0);

    private static Level level(String settings, String... entities) {
        return new Level(json("{'entities': [" + String.join(",", entities) + "]}")
                        .asObj())
                .withBlueprint(
                        "patrol",
                        graph().node("vars", "Variables", "{'variables': {'beat': " + POINTS + "}}")
                                .node("walk", "FollowPath", settings)
                                .build())
                .withBlueprint(
                        "outer",
                        graph().node("inner", "Subgraph", "{'blueprint': 'patrol'}")
                                .node("self", "Subgraph", "{'blueprint': 'outer'}")
                                .build());
    }

    private static String guard(int x, String binding) {
        return "{'class': 'Thing', 'position': {'x': " + x + ", 'y': 0}, 'events': {'onSpawned$': " + binding + "}}";
    }

    private static List<Route> routes(Level level) {
        return Routes.of(level, Catalog.standard());
    }

    private static Level after(Level level, Edit edit) {
        return edit.apply(Document.of(level)).content().asLevel();
    }

    /** Where each route's first waypoint is once that of the first route has been dragged. */
    private static List<Vec> dragged(Level level) {
        return routes(after(level, routes(level).get(0).move(0, THERE, false))).stream()
                .map(route -> route.places().get(0))
                .toList();
    }

    @Test
    void thoseWhoShareARelativePathEachHaveItFromTheirOwnPlace() {
        Level level =
                level("{'relative': true, 'points': " + POINTS + "}", guard(10, "'patrol'"), guard(20, "'outer'"));
        assertThat(dragged(level)).containsExactly(THERE, new Vec(80, 80, 0));
    }

    @Test
    void aPathInAVariableOrTheConfigIsEachEntitysOwn() {
        String own = "{'type': 'Subgraph', 'settings': {'blueprint': 'patrol', 'variables': {'other': 1}}}";
        assertThat(dragged(level("{'points': {'$expr': 'vars.beat'}}", guard(0, own), guard(0, "'patrol'"))))
                .containsExactly(THERE, new Vec(1, 2, 0));

        String configured =
                "{'config': {'beat': " + POINTS + "}," + guard(0, "'patrol'").substring(1);
        assertThat(dragged(level("{'points': {'$expr': 'self.config.beat'}}", configured, configured)))
                .containsExactly(THERE, new Vec(1, 2, 0));
    }

    @Test
    void aNodeWithoutWaypointsCanBeGivenItsFirstAndLoseItAgain() {
        Level bare = level("{}", guard(0, "{'type': 'FollowPath'}"));
        Level one = after(bare, routes(bare).get(0).insert(0, THERE, false));
        assertThat(routes(one).get(0).places()).containsExactly(THERE);
        assertThat(routes(after(one, routes(one).get(0).remove(0))).get(0).places())
                .isEmpty();
    }

    @Test
    void aWaypointThatIsAnEntityIsShownThereAndOtherExpressionsAreLeftToTheRun() {
        String post = "{'class': 'Thing', 'name': 'Post', 'position': {'x': 70, 'y': 80}}";
        Route route = routes(level("{'points': ['Post']}", guard(0, "'patrol'"), post))
                .get(0);
        assertThat(route.places()).containsExactly(THERE);
        assertThat(route.canMove(0)).isFalse();
        assertThat(routes(level("{'points': {'$expr': '[self.position]'}}", guard(0, "'patrol'"))))
                .isEmpty();
    }
}

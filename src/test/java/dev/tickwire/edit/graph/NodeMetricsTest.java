package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Drawn;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NodeMetricsTest {
    private static NodeMetrics setter(String settings) {
        return of("SetVariable", settings);
    }

    @Test
    void aParameterThatIsSetShowsItsValueAndGetsALittleRoomForIt() {
        NodeMetrics unset = setter("{'name': 'n'}");
        NodeMetrics computed = setter("{'name': 'n', 'value': {'$expr': 'vars.n * 2'}}");
        assertThat(unset.pinTexts()).isEmpty();
        assertThat(setter("{'name': 'n', 'value': 0}").pinTexts()).isEqualTo(Map.of("value", "0"));
        assertThat(computed.pinTexts()).isEqualTo(Map.of("value", "= vars.n * 2"));
        assertThat(computed.width()).isEqualTo(unset.width() + 2 * NodeMetrics.GRID);
    }

    @Test
    void aKeySettingThatIsAFlagIsShownWithItsName() {
        Blueprint blueprint =
                graph().node("n", "RemoveEntity", "{'dispose': true}").build();
        Graph graph =
                Graph.of(Document.of(blueprint), blueprint.blueprintNames().get(0), Catalog.standard());
        assertThat(graph.metrics(Item.node("n")).keyText()).isEqualTo("dispose: true");
    }

    @Test
    void pointsAreWrittenWithoutBracesButVariablesKeepTheirNames() {
        assertThat(of("FollowPath", "{'points': [{'x': 1, 'y': 2}, {'x': 3, 'y': 4}]}")
                        .keyText())
                .isEqualTo("[(1, 2), (3, 4)]");
        assertThat(setter("{'name': 'n', 'value': {'x': 1, 'y': 2, 'z': 3}}").pinTexts())
                .isEqualTo(Map.of("value", "(1, 2, 3)"));
        assertThat(of("Variables", "{'variables': {'x': 1, 'y': 2}}").keyText()).isEqualTo("x: 1, y: 2");
    }

    private static NodeMetrics of(String type, String settings) {
        return Drawn.drawn(graph().node("n", type, settings)).metrics(Item.node("n"));
    }

    @Test
    void settingsWithoutAPinAreNotedWhereTheyDifferFromTheDefaultAndTakeNoRoom() {
        NodeMetrics usual = of("OnDispatch", "{'name': 'hit', 'once': false}");
        NodeMetrics unusual = of("OnDispatch", "{'name': 'hit', 'entity': 'Door', 'capture': true, 'active': false}");
        assertThat(usual.notes()).isEmpty();
        assertThat(unusual.notes().values()).containsExactly("capture", "active: false", "entity: Door");
        assertThat(List.of(unusual.width(), unusual.height())).containsExactly(usual.width(), usual.height());
        assertThat(of("Switch", "{'cases': [1, 2]}").notes()).isEmpty();
    }

    @Test
    void aVariablesNodeShowsWhatItsVariablesStartAs() {
        assertThat(of("Variables", "{'variables': {'hp': 3, 'key': 'red', 'foe': null}}")
                        .keyText())
                .isEqualTo("hp: 3, key: red, foe");
    }

    @Test
    void aForShowsItsLastNumberInTheHeader() {
        NodeMetrics loop = of("For", "{'first': 0, 'last': 9}");
        assertThat(loop.keyText()).isEqualTo("last: 9");
        assertThat(loop.pinTexts()).isEqualTo(Map.of("first", "0"));
    }

    @Test
    void eachOfManyPinsIsFoundInItsRow() {
        NodeMetrics sequence = of("Sequence", "{'count': 40}");
        assertThat(Stream.of("0", "39", "40").map(pin -> sequence.row(Side.OUT, pin)))
                .containsExactly(0, 39, -1);
    }
}

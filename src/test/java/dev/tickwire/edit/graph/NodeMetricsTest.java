package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.runtime.types.Catalog;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NodeMetricsTest {
    private static NodeMetrics setter(String settings) {
        Blueprint blueprint = graph().node("set", "SetVariable", settings).build();
        return Graph.of(Document.of(blueprint), blueprint.blueprintNames().get(0), Catalog.standard())
                .metrics(Item.node("set"));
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
}

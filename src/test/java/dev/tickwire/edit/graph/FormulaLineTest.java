package dev.tickwire.edit.graph;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FormulaLineTest {
    private static final Item NODE = Item.node("n");

    private static NodeMetrics metrics(String type, String settings) {
        return drawn(graph().node("n", type, settings)).metrics(NODE);
    }

    private static String written(NodeMetrics metrics) {
        return metrics.formulas().stream().map(FormulaLine::text).collect(Collectors.joining(" "));
    }

    @Test
    void aFormulaIsWholeInItsPlaceOrElseAtTheFoot() {
        NodeMetrics brief = metrics("SetVariable", "{'name': 'keys', 'value': {'$expr': 'vars.a'}}");
        assertThat(brief.pinTexts()).containsEntry("value", "= vars.a");
        assertThat(brief.formulas()).isEmpty();

        NodeMetrics longer =
                metrics("SetVariable", "{'name': 'keys', 'value': {'$expr': 'append(vars.keys, vars.colour)'}}");
        assertThat(written(longer)).isEqualTo("value = append(vars.keys, vars.colour)");
        assertThat(longer.anchor(Side.IN, "entity")).isEqualTo(brief.anchor(Side.IN, "entity"));

        String condition = "distance(self, value) < vars.sight && !vars.asleep && vars.lives > 0";
        assertThat(written(metrics("Branch", "{'condition': {'$expr': '" + condition + "'}}")))
                .isEqualTo("condition = " + condition);
        assertThat(written(metrics("SetPosition", "{'position': {'x': {'$expr': 'vars.left + 1'}, 'y': 0}}")))
                .contains("vars.left + 1")
                .doesNotContain("$expr");
    }

    @Test
    void aHeaderNamesItsSettingWhereThatIsNotPlain() {
        assertThat(metrics("Tween", "{'from': 3}").keyText()).isEqualTo("from: 3");
        assertThat(metrics("Delay", "{'seconds': 3}").keyText()).isEqualTo("3");
    }

    @Test
    void nodesBelowGiveWayToAFormula() {
        Graph loose = drawn(graph().node("n", "SetVariable")
                .node("under", "Relay")
                .node("last", "Relay")
                .node("aside", "Relay"));
        Graph graph = after(loose, loose.edit(draft -> {
            draft.place(NODE, new Point(0, 0));
            draft.place(Item.node("under"), new Point(0, 144));
            draft.place(Item.node("last"), new Point(0, 224));
            draft.place(Item.node("aside"), new Point(400, 144));
        }));
        Graph grown = after(
                graph,
                SettingEdits.set(graph, "n", "value", json("{'$expr': '" + "vars.speed * 2 + ".repeat(5) + "1'}")));

        assertThat(grown.box(Item.node("under")).y())
                .isGreaterThan(grown.box(NODE).bottom());
        assertThat(grown.box(Item.node("last")).y())
                .isGreaterThan(grown.box(Item.node("under")).bottom());
        assertThat(grown.box(Item.node("aside"))).isEqualTo(graph.box(Item.node("aside")));
    }
}

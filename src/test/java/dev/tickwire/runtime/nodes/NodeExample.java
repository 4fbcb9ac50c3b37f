package dev.tickwire.runtime.nodes;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Expression;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tries one node, called {@code n}, on entity Me of a small level. Every pin of it is an input or output of the graph. */
final class NodeExample {

    private final Runs runs;
    private int tick;

    NodeExample(String type, String settings) {
        GraphNode node =
                GraphNode.of("n", type).withSettings(Graphs.json(settings).asObj());
        Graphs graph = Graphs.graph()
                .node("vars", "Variables", "{'variables': {'mine': 1}}")
                .node("n", type, settings);
        Signature pins = Catalog.standard().signature(node, Level.EMPTY);
        pins.inputs().forEach(pin -> graph.input("_" + pin.name(), "n." + pin.name()));
        pins.outputs().forEach(pin -> graph.output(pin.name(), "n." + pin.name()));
        runs = Runs.level()
                .entity("Me", graph)
                .entity("Other", Graphs.graph().node("vars", "Variables", "{'variables': {'theirs': 5}}"))
                .entityJson(
                        "{'class': 'Coin', 'name': 'Gold', 'position': {'x': 3, 'y': 4}, 'config': {'linearVelocity': {'x': 0, 'y': 0}}}")
                .settings(
                        "{'variables': {'score': 0}, 'tags': {'Gold': ['shiny']}, 'parents': {'Other': 'Gold'}, 'templates': {'Shot': {'class': 'Shot', 'position': {'x': 1, 'y': 1}}}}");
    }

    /** Takes calls such as {@code in=3; reset; @30 in}, each in the next tick unless it names one, or scenario steps. */
    NodeExample calling(String calls) {
        for (String written : calls.split(";", -1)) {
            String call = written.strip();
            tick++;
            if (call.startsWith("@")) {
                tick = Integer.parseInt(call.substring(1, call.indexOf(' ')));
                call = call.substring(call.indexOf(' ') + 1);
            }
            String[] parts = call.split("=", 2);
            if (call.startsWith("{")) {
                runs.at(tick, call);
            } else if (!call.equals("-")) {
                runs.at(
                        tick,
                        "{'entity': 'Me', 'input': '_" + parts[0] + "', 'value': "
                                + (parts.length > 1 ? parts[1] : "null") + "}");
            }
        }
        runs.run(tick);
        return this;
    }

    /** What the node fired and did, as {@code out=3; error: …}. */
    String effects() {
        return runs.lines().stream().map(NodeExample::effect).collect(Collectors.joining("; "));
    }

    String valueOf(String expression) {
        LevelRun run = runs.simulation().run();
        Behaviour me = run.entities().require("Me").behaviours().get(0);
        return Values.display(Expression.parse(expression)
                .formula()
                .evaluate(run.context(me, me.scopes().get(0))));
    }

    private static String effect(Obj line) {
        Function<String, String> field = key -> Values.display(Values.decode(line.get(key)));
        return switch (field.apply("kind")) {
            case "output" -> field.apply("name") + (line.get("value").isNull() ? "" : "=" + field.apply("value"));
            case "error" -> "error: " + field.apply("message").split(": ", 2)[1];
            default ->
                String.join(" ", line.without("tick").keys().stream().map(field).toList());
        };
    }
}

package dev.tickwire.sim;

import static dev.tickwire.runtime.NodeType.define;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.SampleFiles;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.ValueType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** The results recorded from the real engines, and the node types that exist only for them. */
final class RecordedCases {

    private RecordedCases() {}

    static Stream<DynamicTest> each(String file, Consumer<Value> test) {
        return SampleFiles.read(Path.of("src/test/resources/cases", file)).items().stream()
                .map(recorded -> DynamicTest.dynamicTest(recorded.get("name").asText(""), () -> test.accept(recorded)));
    }

    static NodeType.Builder type(String name) {
        return define(name, Category.DEBUG, "");
    }

    static List<NodeType> nodeTypes() {
        return List.of(
                type("Const")
                        .computing(
                                ValueType.ANY,
                                (node, value) -> node.plan().source().settings().get("value"))
                        .build(),
                type("Dec")
                        .in((node, value) -> {
                            double number = value.asNumber(0);
                            node.fire(number > 0 ? "out" : "done", Value.of(number > 0 ? number - 1 : number));
                        })
                        .output(passing("out"))
                        .output(passing("done"))
                        .build(),
                type("Throw")
                        .in((node, value) -> {
                            throw new ScriptError("thrown");
                        })
                        .build(),
                type("Rogue").in((node, value) -> node.fire("secret", value)).build(),
                // Our nodes have no constructor to fire from.
                type("Eager").output(passing("out")).build(),
                type("Probe")
                        .in((node, value) -> node.report(new Trace.Logged(
                                node,
                                node.plan().source().settings().get("label").asText(),
                                value)))
                        .build(),
                type("NoDefault").build());
    }

    static List<String> texts(Value list) {
        return list.items().stream().map(Values::display).toList();
    }
}

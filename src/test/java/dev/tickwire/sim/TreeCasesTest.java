package dev.tickwire.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Tree events run as in Cocos Creator. Each callback of a case is one node, and its actions call the runtime. */
class TreeCasesTest {

    @TestFactory
    Stream<DynamicTest> aDispatchDoesWhatCocosDid() {
        return RecordedCases.each("tree-events.json", recorded -> new Case().check(recorded));
    }

    private static final class Case {

        private static final int CALLBACKS = 10;

        private final Map<List<Value>, LiveNode> nodeOfCallback = new HashMap<>();
        private final Map<LiveNode, Value> listenerOfNode = new HashMap<>();
        private final List<Value> calls = new ArrayList<>();
        private LevelRun run;

        void check(Value recorded) {
            NodeType callback =
                    RecordedCases.type("Callback").on(Hook.HEARD, this::hear).build();
            Graphs callbacks = Graphs.graph();
            IntStream.range(0, CALLBACKS).forEach(i -> callbacks.node("n" + i, "Callback"));
            run = Runs.level()
                    .types(new GameTypes(List.of(callback), List.of(), List.of(), List.of()))
                    .entity("owner", callbacks)
                    .run(0)
                    .simulation()
                    .run();
            recorded.get("tree").asObj().forEach(this::reparent);
            recorded.get("listeners").items().forEach(this::subscribe);
            recorded.get("before").items().forEach(this::act);
            for (int i = 0; i < recorded.get("dispatch").get("times").asNumber(1); i++) {
                dispatch(recorded.get("dispatch"));
            }

            assertThat(calls).isEqualTo(recorded.get("expectedCalls").items());
        }

        private void hear(LiveNode node, Value event) {
            Value listener = listenerOfNode.get(node);
            calls.add(Arr.of(listener.get("id"), event.get("phase")));
            act(listener.get("action"));
        }

        private void act(Value action) {
            switch (action.get("op").asText("none")) {
                case "none" -> {}
                case "stop" -> run.tree().stopPropagation(false);
                case "on" -> subscribe(action.get("listener"));
                case "off" -> run.subscriptions().end(nodeOf(action));
                case "offAll" -> run.subscriptions().clear(topicOf(action));
                case "reparent" -> reparent(action.get("node").asText(), action.get("parent"));
                case "dispatch" -> dispatch(action);
                default -> throw new AssertionError(action);
            }
        }

        private void subscribe(Value listener) {
            listenerOfNode.put(nodeOf(listener), listener);
            run.subscriptions()
                    .add(
                            nodeOf(listener),
                            topicOf(listener),
                            listener.get("once").asBool(false));
        }

        private LiveNode nodeOf(Value listener) {
            List<LiveNode> nodes =
                    run.entities().require("owner").behaviours().get(0).nodes();
            return nodeOfCallback.computeIfAbsent(
                    List.of(listener.get("id"), listener.get("node"), listener.get("capture")),
                    unused -> nodes.get(nodeOfCallback.size()));
        }

        private static Topic topicOf(Value listener) {
            return Topic.tree(
                    listener.get("node").asText(),
                    listener.get("type").asText("e"),
                    listener.get("capture").asBool(false));
        }

        private void reparent(String child, Value parent) {
            run.hierarchy().detach(child);
            if (!parent.isNull()) {
                run.hierarchy().setParent(child, parent.asText());
            }
        }

        private void dispatch(Value event) {
            String target = event.get("target").asText();
            String name = event.get("type").asText("e");
            if (event.get("mode").asText("").equals("emit")) {
                run.tree().emitLocal(target, name, Null.NULL);
            } else {
                run.tree()
                        .dispatch(target, name, Null.NULL, event.get("bubbles").asBool(false));
            }
        }
    }
}

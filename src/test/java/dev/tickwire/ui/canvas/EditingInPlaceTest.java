package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class EditingInPlaceTest extends CanvasTest {
    @Test
    void aDoubleClickOnTheValueBesideAPinChangesThatSettingAlone() {
        openMoveTo();
        doubleClick(valueOf("move", "seconds"));
        enterInPlace("5");

        assertThat(graph().requireNode("move").settings())
                .isEqualTo(Obj.EMPTY.with("target", "Door").with("seconds", 5));
    }

    @Test
    void theValueBesideEachParameterOfEveryTypeOpensItsOwnSetting() {
        int tried = 0;
        for (NodeType type : Catalog.standard().nodeTypes()) {
            List<String> parameters = type.signature(Obj.EMPTY).inputs().stream()
                    .filter(input -> input.role() == Input.Role.PARAMETER)
                    .map(Input::name)
                    .toList();
            Obj settings = Obj.of(
                    parameters.stream().collect(Collectors.toMap(name -> name, name -> Obj.EMPTY.with("$expr", "1"))));
            Blueprint blueprint = Blueprint.EMPTY.withNodes(
                    List.of(GraphNode.of("node", type.name()).withSettings(settings)));
            for (String name : parameters) {
                // Each is elsewhere than the last, or the clicks would count on.
                openHome(placed(blueprint, Content.LONE, 48 + 96 * (tried++ % 2), 48));
                doubleClick(valueOf("node", name));

                assertThat(edited()).as(type.name()).isEqualTo(name);
                push(KeyCode.ESCAPE);
            }
        }
        assertThat(tried).isGreaterThan(40);
    }

    @Test
    void enterInThePaletteWithNoMatchDoesNotReachTheCanvas() {
        openMoveTo();
        click(header("move"));
        push(KeyCode.SHORTCUT, KeyCode.K);
        waitUntil(() -> searchField() != null);
        interact(() -> searchField().setText("qqqq"));
        push(KeyCode.ENTER);
        assertThat(onUi(this::inPlace)).isNull();

        push(KeyCode.ESCAPE);
        waitUntil(() -> searchField() == null);
        push(KeyCode.ENTER);
        waitUntil(() -> inPlace() != null);
    }

    @Test
    void eachSettingOnTheLowerEdgeOpensItself() {
        openAt(Graphs.graph().node("on", "OnDispatch", "{'name': 'go', 'capture': true, 'active': false}"), 48, 48);
        Box box = graph().box(Item.node("on"));
        List<String> opened = new ArrayList<>();
        for (int offset : List.of(-30, 30)) {
            doubleClick(new Point(box.centre().x() + offset, box.bottom() + 4));
            opened.add(edited());
            push(KeyCode.ESCAPE);
        }

        assertThat(opened).containsExactly("capture", "active");
    }

    @Test
    void fromAfarTheBodyShowsTheKeySettingAndOpensIt() {
        openMoveTo();
        interact(() -> model().view().cameraProperty().set(new Camera(0, 0, 0.4)));
        doubleClick(valueOf("move", "seconds"));

        assertThat(edited()).isEqualTo("target");
    }

    @Test
    void enterOpensTheParameterThatHasTheKeyboard() {
        openMoveTo();
        click(input("move", "seconds"));
        push(KeyCode.ENTER);

        assertThat(edited()).isEqualTo("seconds");
    }

    @Test
    void aClickElsewhereOrACommandCommitsWhatWasTyped() {
        openMoveTo();
        doubleClick(valueOf("move", "seconds"));
        write("7");
        click(new Point(500, 300));
        assertThat(seconds()).isEqualTo(Value.of(7));
        assertThat(edited()).isEmpty();

        doubleClick(valueOf("move", "seconds"));
        write("8");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        assertThat(seconds()).isEqualTo(Value.of(8));
        assertThat(edited()).isEmpty();
    }

    @Test
    void escTakesBackWhatWasTypedAndNoKeyReachesTheCanvas() {
        openMoveTo();
        doubleClick(valueOf("move", "seconds"));
        write("9");
        push(KeyCode.ESCAPE);
        interact(() -> inPlace().lookup(".mode-switch").requestFocus());
        Stream.of(KeyCode.C, KeyCode.DELETE, KeyCode.ESCAPE).forEach(this::push);

        assertThat(edited()).isEmpty();
        assertThat(onUi(session.editing().modified()::get)).isFalse();
        assertThat(selected()).containsExactly(Item.node("move"));
    }

    private Value seconds() {
        return graph().requireNode("move").settings().get("seconds");
    }

    private void openMoveTo() {
        openAt(Graphs.graph().node("move", "MoveTo", "{'target': 'Door', 'seconds': 2}"), 48, 48);
    }

    /** Just after the pin's name. */
    private Point valueOf(String node, String pin) {
        return input(node, pin).plus(20 + onUi(() -> Typeface.BODY.width(pin)), 0);
    }

    private String edited() {
        return onUi(() -> inPlace() == null ? "" : ((Label) inPlace().lookup(".setting-name")).getText());
    }
}

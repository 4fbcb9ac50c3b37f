package dev.tickwire.ui.details;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.CustomTextField;
import org.junit.jupiter.api.Test;

class DetailsPanelTest extends WindowTest {
    private void select(String... ids) {
        interact(() -> session.navigation()
                .selection()
                .set(Selection.ofItems(
                        session.navigation().openBlueprint().get().blueprint(),
                        Stream.of(ids).map(Item::node).toList())));
    }

    private Obj settings(String id) {
        return document().content().blueprint(Content.LONE).nodesById().get(id).settings();
    }

    private void enter(String name, String text) {
        clickOn(control(name)).push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0).push(KeyCode.ENTER);
    }

    private Node control(String name) {
        return named("#details", name);
    }

    @Test
    void aSettingTakesALiteralOrAnExpressionRefusesASlipAndResets() {
        open(graph().node("wait", "Delay")
                .node("own", "Variables", "{'variables': {'pause': 2}}")
                .build());
        select("wait");
        enter("seconds", "2.5");
        assertThat(settings("wait")).isEqualTo(json("{'seconds': 2.5}"));
        clickOn(control("Use an expression for seconds"));
        enter("seconds", "1 + * 2");
        assertThat(control("seconds").getAccessibleHelp()).startsWith("Column 5");
        assertThat(((CustomTextField) control("seconds")).getRight())
                .as("the mark")
                .isNotNull();
        assertThat(settings("wait")).isEqualTo(json("{'seconds': 2.5}"));
        push(KeyCode.SHORTCUT, KeyCode.A).write("pau", 0);
        waitUntil(() -> lookup(".auto-complete-popup").tryQuery().isPresent());
        type(KeyCode.ESCAPE);
        assertThat(((TextField) control("seconds")).getText()).isEqualTo("pau");
        type(KeyCode.DOWN, KeyCode.TAB, KeyCode.ENTER);
        assertThat(settings("wait")).isEqualTo(json("{'seconds': {'$expr': 'vars.pause'}}"));
        clickOn(control("Reset seconds"));
        assertThat(settings("wait")).isEqualTo(Obj.EMPTY);
    }

    @Test
    void statesAreAddedAndRenamedEverywhereAndOfferedInADropDown() {
        open(graph().node("m", "States", "{'states': ['calm'], 'variable': 'mood'}")
                .node("set", "SetVariable", "{'name': 'mood', 'value': 'calm'}")
                .link("m.exit:calm", "set")
                .build());
        select("m");
        enter("New item of states", "angry");
        enter("states 1", "angry");
        assertThat(control("states 1").getAccessibleHelp()).contains("already");
        enter("states 1", "idle");
        waitUntil(() -> !session.editing().content().json().toString().contains("calm"));
        enter("variable", "temper");
        waitUntil(() -> !session.editing().content().json().toString().contains("mood"));
        assertThat(document().content().blueprint(Content.LONE).links())
                .singleElement()
                .extracting(link -> link.from().pin())
                .isEqualTo("exit:idle");
        select("set");
        clickOn(control("value")).type(KeyCode.DOWN, KeyCode.ENTER);
        assertThat(settings("set")).isEqualTo(json("{'name': 'temper', 'value': 'angry'}"));
    }

    @Test
    void aWaypointHasAFieldForEachCoordinateAndIsAddedByItsNumbers() {
        open(graph().node("go", "FollowPath", "{'points': [{'x': 1, 'y': 2}, 'Gate']}")
                .build());
        select("go");
        enter("points 1 y", "-7");
        enter("New item of points", "40, 0.5");
        enter("points 2", "3 4");
        assertThat(settings("go"))
                .isEqualTo(json("{'points': [{'x': 1, 'y': -7}, {'x': 3, 'y': 4}, {'x': 40, 'y': 0.5}]}"));
        assertThat(((TextField) control("points 2 x")).getText()).isEqualTo("3");
    }

    @Test
    void aVariableIsGivenChoicesAndLosesThemAgain() {
        open(graph().node("own", "Variables", "{'variables': {'mood': 'calm'}}").build());
        select("own");
        clickOn(control("Choices of mood")).write("angry").push(KeyCode.ENTER);
        clickOn(control("Value of mood")).type(KeyCode.DOWN, KeyCode.ENTER);
        assertThat(settings("own").get("variables"))
                .isEqualTo(json("{'mood': {'$choices': ['calm', 'angry'], 'default': 'angry'}}"));
        enter("choices 2", "cross");
        waitUntil(() -> !session.editing().content().json().toString().contains("angry"));
        clickOn(control("Choices of mood"));
        assertThat(settings("own").get("variables")).isEqualTo(json("{'mood': 'cross'}"));
    }

    @Test
    void aNumberOutlastsAListOfChoicesThatStaysEmpty() {
        open(graph().node("own", "Variables", "{'variables': {'lives': 3}}").build());
        select("own");
        clickOn(control("Choices of lives"));
        assertThat(settings("own").get("variables").get("lives").asObj().has("$choices"))
                .isTrue();
        clickOn(control("Choices of lives"));
        assertThat(settings("own").get("variables")).isEqualTo(json("{'lives': 3}"));
    }

    @Test
    void inAFieldTheEditingKeysTouchOnlyTheTextAndACommandCommitsIt() {
        open(graph().node("say", "Log").build());
        select("say");
        enter("label", "one");
        write("c", 0)
                .push(KeyCode.SHORTCUT, KeyCode.Z)
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .push(KeyCode.DELETE)
                .write("two", 0);
        assertThat(settings("say")).isEqualTo(json("{'label': 'one'}"));
        assertThat(document().layout().graph(Content.LONE).comments()).isEmpty();
        interact(() -> session.shell().actions().run(Action.RESET_LAYOUT));
        assertThat(settings("say")).isEqualTo(json("{'label': 'two'}"));
        interact(session.editing()::undo);
        waitUntil(() -> ((TextField) session.shell().window().getScene().getFocusOwner())
                .getText()
                .equals("one"));
    }

    @Test
    void theKeyboardArrivesAtTheFirstSettingAndEscapeLeadsBackToTheGraph() {
        open(graph().node("say", "Emit").build());
        select("say");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT4)
                .write("go", 0)
                .push(KeyCode.ENTER)
                .push(KeyCode.ESCAPE);
        assertThat(settings("say")).isEqualTo(json("{'name': 'go'}"));
        assertThat(onUi(() -> Views.hasFocusIn(lookup(".graph-editor").query())))
                .isTrue();
    }

    @Test
    void theShortcutThatLeadsToAFieldOpensNoSuggestionsForTabToTake() {
        open(graph().node("say", "Emit")
                .node("hear", "Listen", "{'name': 'go'}")
                .build());
        select("say");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        Node field = control("name");
        // As GTK sends it after the shortcut.
        interact(() -> field.fireEvent(
                new KeyEvent(KeyEvent.KEY_TYPED, "4", "", KeyCode.UNDEFINED, false, true, false, true)));
        type(KeyCode.TAB);
        assertThat(((TextField) field).getText()).isEmpty();
    }

    @Test
    void unknownSettingsAreShownAndKeptAndSeveralNodesAreEditedAsOneStep() {
        open(graph().node("a", "Delay", "{'mystery': [1, 2], 'seconds': 1}")
                .node("b", "Delay", "{'seconds': 2}")
                .build());
        select("a");
        assertThat(((TextField) control("mystery")).getText()).isEqualTo("[1, 2]");
        select("a", "b");
        enter("seconds", "5");
        assertThat(settings("a")).isEqualTo(json("{'mystery': [1, 2], 'seconds': 5}"));
        assertThat(settings("b")).isEqualTo(json("{'seconds': 5}"));
        interact(session.editing()::undo);
        assertThat(session.editing().modified().get()).isFalse();
    }

    @Test
    void renamingAVariableRenamesItsUsesAndListsAndVectorsAreEditedInParts() {
        open(graph().node("own", "Variables", "{'variables': {'hp': 3}}")
                .node("up", "Increment", "{'name': 'hp'}")
                .node("pick", "Switch")
                .node("go", "SetVelocity")
                .build());
        select("own");
        enter("Name of variable 1", "life");
        waitUntil(() -> session.editing().uses().isDeclared(Naming.Subject.VARIABLE, "life"));
        enter("New variable", "ammo");
        write("12", 0).push(KeyCode.ENTER);
        assertThat(settings("own")).isEqualTo(json("{'variables': {'life': 3, 'ammo': 12}}"));
        assertThat(settings("up")).isEqualTo(json("{'name': 'life'}"));
        select("pick");
        enter("New item of cases", "red");
        write("7", 0).push(KeyCode.ENTER).clickOn(control("Move cases 2 up"));
        assertThat(settings("pick")).isEqualTo(json("{'cases': [7, 'red']}"));
        select("go");
        enter("velocity y", "4");
        assertThat(settings("go")).isEqualTo(json("{'velocity': {'x': 0, 'y': 4}}"));
    }

    @Test
    void aSubgraphOverridesVariablesAndTerminalsAndCommentsHaveTheirOwnForms() {
        open(Level.EMPTY
                .withBlueprint(
                        "hall",
                        graph().node("n", "Subgraph", "{'blueprint': 'door'}")
                                .logs("log")
                                .input("in", "log.in")
                                .build())
                .withBlueprint(
                        "door",
                        graph().node("own", "Variables", "{'variables': {'key': 'red'}}")
                                .build()));
        select("n");
        enter("key", "blue");
        assertThat(document().content().blueprint("hall").nodes().get(0).settings())
                .isEqualTo(json("{'blueprint': 'door', 'variables': {'key': 'blue'}}"));
        interact(() -> session.navigation().reveal(new Place.OfItem("hall", Item.input("in"))));
        enter("Name", "knock");
        assertThat(document().content().blueprint("hall").inputs().keys()).containsExactly("knock");
        assertThat(session.navigation().selection().get().itemsOf("hall")).containsExactly(Item.input("knock"));
        Addition comment = CommentEdits.add(
                Graph.of(document(), "hall", Catalog.standard()), new Box(0, 0, 200, 100), "Old", "grey");
        interact(() -> {
            session.editing().apply("Comment", comment);
            session.navigation().selection().set(Selection.ofItems("hall", comment.items()));
        });
        enter("Comment text", "New");
        clickOn(control("green"));
        assertThat(document().layout().graph("hall").comments())
                .extracting(each -> each.text() + " " + each.colour())
                .containsExactly("New green");
    }

    @Test
    void theLinksOfAnOutputAreReorderedAndAGamesNodeIsFiredByHand() {
        open(graph().node("chest", "Chest")
                .node("a", "Emit", "{'name': 'first'}")
                .node("own", "Variables", "{'variables': {'gold': 0}}")
                .node("b", "SetVariable", "{'name': 'gold'}")
                .link("chest", "a")
                .link("chest", "b")
                .build());
        select("chest");
        clickOn(control("Fire later"));
        assertThat(document().content().blueprint(Content.LONE).links())
                .extracting(link -> link.to().node())
                .containsExactly("b", "a");
        waitUntil(() -> window.debugger().moment().get().instance() != null);
        enter("Value to fire", "9");
        clickOn(control("Fire out"));
        waitUntil(() -> window.debugger()
                .moment()
                .get()
                .nextInputs()
                .contains(new Step.NodeOutput(Content.LONE, "chest", "out", Value.of(9))));
    }

    @Test
    void aSelectedLinkShowsWhatItJoinsAndMovesInItsOutputsFiringOrder() {
        open(graph().node("say", "Log", "{'label': 'hp'}")
                .node("a", "Emit", "{'name': 'first'}")
                .node("b", "Emit", "{'name': 'second'}")
                .link("say", "a")
                .link("say", "b")
                .build());
        select("b");
        interact(() -> session.shell().actions().run(Panel.GRAPH));
        push(KeyCode.SHIFT, KeyCode.P).push(KeyCode.W);
        waitUntil(() -> linkPage().contains("Number 2 of 2 in the firing order."));
        assertThat(onUi(this::linkPage)).contains("Log \"hp\" › out", "Emit \"second\" › in");
        clickOn(control("Fire earlier"));
        waitUntil(() -> linkPage().contains("Number 1 of 2 in the firing order."));
        waitUntil(() -> lookup("#details .list-cell").queryAllAs(Labeled.class).stream()
                .anyMatch(cell -> String.valueOf(cell.getText()).startsWith("1   Emit \"second\"")));
        assertThat(document().content().blueprint(Content.LONE).links())
                .extracting(link -> link.to().node())
                .containsExactly("b", "a");
        push(KeyCode.ESCAPE).push(KeyCode.DELETE);
        waitUntil(() -> linkPage().isEmpty());
        assertThat(document().content().blueprint(Content.LONE).links()).hasSize(1);
    }

    @Test
    void theFiringOrderShortensLongNamesAndFollowsTheLinkThatIsMoved() {
        Graphs hub = graph().node("hub", "Relay");
        for (int i = 0; i < 12; i++) {
            hub.node("t" + i, "Log", Obj.EMPTY.with("label", "a long label ".repeat(5) + i))
                    .link("hub", "t" + i);
        }
        open(hub.build());
        select("hub");
        ListView<?> links = (ListView<?>) control("Links of out");
        for (int i = 1; i <= 9; i++) {
            int rank = i;
            clickOn(control("Fire later"));
            waitUntil(() -> links.getSelectionModel().getSelectedIndex() == rank);
        }

        waitUntil(() -> Views.flowOf(links).orElseThrow().getLastVisibleCell().getIndex() >= 9);
        assertThat(onUi(() -> links.lookupAll(".scroll-bar").stream()
                        .filter(Node::isVisible)
                        .count()))
                .isOne();
    }

    private List<String> linkPage() {
        return lookup("#link-page .label").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList();
    }

    @Test
    void tabGoesFromFieldToFieldAndAnotherKeyLeadsToAFieldsButtons() {
        open(graph().node("say", "Emit", "{'name': 'go', 'data': 1}").build());
        select("say");
        Callable<String> focused = () -> nameOf(window.stage().getScene().getFocusOwner());
        clickOn(control("name")).type(KeyCode.TAB);
        assertThat(onUi(focused)).isEqualTo("data");
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(onUi(focused)).isEqualTo("Use an expression for data");
        push(KeyCode.SHORTCUT, KeyCode.ENTER).type(KeyCode.SPACE);
        assertThat(settings("say")).isEqualTo(json("{'name': 'go'}"));
        assertThat(onUi(focused)).isEqualTo("data");
    }

    @Test
    void typedTextGoesToItsOwnNodeAndNeverMovesToAnother() {
        open(graph().node("a", "Delay", "{'seconds': 1}")
                .node("b", "Delay", "{'seconds': {'$expr': 'value'}}")
                .node("c", "Delay", "{'seconds': 3}")
                .logs("log")
                .build());
        Stream.of("a", "log", "b", "c").forEach(this::select);
        assertThat(((TextField) control("seconds")).getText()).isEqualTo("3");
        clickOn(control("seconds")).write("0", 0);
        select("a");
        enter("seconds", "soon");
        select("c");
        assertThat(((TextField) control("seconds")).getText()).isEqualTo("30");
        assertThat(Stream.of("a", "b", "c").map(id -> settings(id).get("seconds")))
                .containsExactly(Value.of(1), json("{'$expr': 'value'}"), Value.of(30));
    }

    @Test
    void escapeClosesADropDownAndThenLeadsBackToTheGraph() {
        open(graph().node("own", "Variables").build());
        select("own");
        ComboBox<?> scope = (ComboBox<?>) control("scope");
        clickOn(scope).type(KeyCode.ESCAPE);
        assertThat(onUi(() -> scope.isFocused() && !scope.isShowing())).isTrue();
        type(KeyCode.DOWN, KeyCode.ESCAPE);
        assertThat(settings("own")).isEqualTo(json("{'scope': 'entity'}"));
        assertThat(onUi(() -> Views.hasFocusIn(lookup(".graph-editor").query())))
                .isTrue();
    }

    @Test
    void textThatIsBeingTypedForANodeThatGoesChangesNoOther() {
        open(graph().node("a", "Log").build());
        select("a");
        clickOn(control("label")).write("lost", 0);
        interact(() -> session.editing()
                .apply(
                        "Empty",
                        document ->
                                document.withContent(graph().node("b", "Log").build())));
        waitUntil(() -> lookup("#details .page").tryQuery().isEmpty());
        select("b");
        assertThat(((TextField) control("label")).getText()).isEmpty();
        assertThat(settings("b")).isEqualTo(Obj.EMPTY);
    }
}

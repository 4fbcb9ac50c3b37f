package dev.tickwire.ui.level.tree;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelWorkbenchTest extends WindowTest {
    private static final String COIN = "{'class':'Coin','events':{'onCollected':'RemoveEntity'}}";
    private static final Level LEVEL = new Level(
                    json("{'entities':[" + COIN + "," + COIN + ",{'class':'Player','name':'Hero'}]}")
                            .asObj())
            .withBlueprint(
                    "count",
                    graph().node("v", "Variables", "{'variables':{'worth':1}}")
                            .logs("got")
                            .input("in", "got")
                            .build());

    @BeforeEach
    void openLevel() {
        open(LEVEL);
    }

    private Node find(Predicate<Node> wanted) {
        waitUntil(() -> lookup(wanted).tryQuery().isPresent());
        return onUi(() -> lookup(wanted).query());
    }

    private Node row(String label) {
        return find(node -> node instanceof TreeRowCell cell
                && cell.isVisible()
                && cell.getItem() != null
                && cell.getItem().label().equals(label));
    }

    private Node named(String name) {
        return find(node ->
                name.equals(node.getAccessibleText()) && Views.ancestry(node).allMatch(Node::isVisible));
    }

    private void acceptDialog() {
        clickOn(find(node -> node instanceof Button button
                && button.isDefaultButton()
                && button.getScene().getWindow().isShowing()));
    }

    @Test
    void aRowJustBelowTheViewIsScrolledWhollyIntoIt() {
        open(new Level(json("{'entities':[" + String.join(",", Collections.nCopies(80, COIN)) + "]}")
                .asObj()));
        ListView<?> list = lookup("#level-tree").query();
        interact(() -> {
            VirtualFlow<?> flow = Views.flowOf(list).orElseThrow();
            flow.scrollPixels(Math.floorMod(4 - (int) flow.getHeight(), 22));
            flow.layout();
            int next = flow.getLastVisibleCell().getIndex() + 1;
            Views.scrollIntoView(list, next);
            flow.layout();
            assertThat(flow.getVisibleCell(next).getBoundsInParent().getMaxY())
                    .isLessThanOrEqualTo(flow.getHeight() + 1);
        });
    }

    private void enter(String field, String text) {
        TextField entry = (TextField) named(field);
        interact(() -> {
            window.stage().requestFocus();
            entry.requestFocus();
            entry.setText(text);
        });
        targetWindow(window.stage()).type(KeyCode.ENTER);
    }

    private Level level() {
        return session.editing().content().asLevel();
    }

    @Test
    void thePaletteShowsNoStraySwatchForAColourThatItLacks() {
        open(new Level(json("{'entities':[{'class':'Player','name':'Hero','config':{'display':{'color':4148060}}}]}")
                .asObj()));
        clickOn(row("Hero"));
        ColorPicker picker = (ColorPicker) named("Colour");
        interact(picker::show);
        Node swatch = find(node -> node.getStyleClass().contains("hover-square"));
        assertThat(onUi(swatch::isVisible)).isFalse();
        interact(picker::hide);
    }

    @Test
    void entitiesWithNoShapeFieldInCommonHaveNoShapeHeading() {
        open(new Level(json("{'entities':[{'class':'Player','name':'Hero'},{'class':'Trigger','name':'Zone'}]}")
                .asObj()));
        clickOn(row("Hero"));
        waitUntil(() -> lookup("SHAPE").tryQuery().isPresent());
        push(KeyCode.SHIFT, KeyCode.DOWN);
        waitUntil(() -> lookup("SHAPE").queryAll().stream()
                .noneMatch(title -> Views.ancestry(title).allMatch(Node::isVisible)));
    }

    @Test
    void aBlueprintDroppedOnASelectionIsBoundToAllOfItAndTakesInTheInlineNode() {
        clickOn(row("Coin #0")).push(KeyCode.SHIFT, KeyCode.DOWN);
        drag(row("count"), MouseButton.PRIMARY).dropTo(row("Coin #1"));
        acceptDialog();
        waitUntil(() -> level().entities().stream()
                        .filter(coin -> coin.events().equals(json("{'onCollected':'count'}")))
                        .count()
                == 2);
        assertThat(document().content().blueprint("count").nodes())
                .extracting(GraphNode::type)
                .contains("RemoveEntity");
    }

    @Test
    void anEntityDroppedOnAnotherBecomesItsChild() {
        drag(row("Coin #0"), MouseButton.PRIMARY).dropTo(row("Hero"));
        waitUntil(() -> level().settings().parents().equals(json("{'Coin1':'Hero'}")));
    }

    @Test
    void everyPartOfADamagedLevelHasDetailsAndShowingThemChangesNothing() {
        Level damaged = new Level(json("""
            {'entities': [7, {}, {'class': 'Primitive', 'shape': 'SQUARE', 'position': 5, 'rotation': 'up', 'config': []},
              {'class': 'Trigger', 'name': 'T', 'shape': 'MESH', 'config': {'vertices': [{}], 'faces': 1},
               'events': {'a': null, 'b': [], 'c': {'type': 'Subgraph'}, 'd': 'broken', 'e': {'type': 'Log', 'settings': {'label': 3, 'x': null}}}},
              {'class': 'Player', 'name': 'T', 'config': {'radius': 'big', 'display': {'color': -1e30}}}],
             'blueprints': {'broken': {}, 'a+b': 4}}""").asObj())
                .withSettings(new LevelSettings(
                        json("{'parents':{'T':'T','x':1},'tags':{'T':3},'templates':{'t':1},'blueprint':'gone'}")
                                .asObj()));
        open(damaged);
        List<Selection> all = new ArrayList<>(List.of(
                Selection.LEVEL,
                new Selection.OfTemplate("t"),
                new Selection.OfBlueprint("broken"),
                Selection.ofEntities(List.of(0, 1, 2, 3, 4))));
        IntStream.range(0, 5).forEach(index -> all.add(Selection.ofEntities(List.of(index))));
        Set<String> titles = new HashSet<>();
        for (Selection selection : all) {
            interact(() -> session.navigation().selection().set(selection));
            Node title = find(node -> node.getStyleClass().contains("page-title")
                    && Views.ancestry(node).allMatch(Node::isVisible));
            titles.add(onUi(((Label) title)::getText));
        }
        assertThat(titles).contains("Untitled", "t", "broken", "5 entities", "Primitive #2", "T");
        assertThat(document().content()).isEqualTo(damaged);
    }

    @Test
    void selectingInTheTreeLeavesTheFocusThereAndARenamedBlueprintStaysSelected() {
        clickOn(row("Hero")).clickOn(row("count"));
        assertThat(onUi(() -> window.stage().getScene().getFocusOwner().getId()))
                .isEqualTo("level-tree");
        enter("Name", "tally");
        waitUntil(() -> session.navigation().selection().get().equals(new Selection.OfBlueprint("tally")));
    }

    @Test
    void theKeysDuplicateAndDelete() {
        clickOn(row("Hero")).push(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(onUi(this::level).entities()).extracting(Entity::name).containsExactly(null, null, "Hero", "Hero1");
        type(KeyCode.DELETE);
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void detailsSetAndResetAnEntitysOwnValue() {
        interact(() -> session.editing()
                .apply(
                        "Attach",
                        new BindingEdits(new Targets.Placed(List.of(2)), Entity.ATTACH_EVENT, Catalog.standard())
                                .bind("count", BindingEdits.Existing.KEEP)));
        clickOn(row("Hero"));
        enter("Value of worth", "5");
        assertThat(onUi(this::level).entities().get(2).events())
                .isEqualTo(json(
                        "{'onSpawned$':{'type':'Subgraph','settings':{'blueprint':'count','variables':{'worth':5}}}}"));
        Node reset = named("Reset worth");
        interact(reset::requestFocus).type(KeyCode.SPACE);
        assertThat(onUi(this::level).entities().get(2).events()).isEqualTo(json("{'onSpawned$':'count'}"));
    }

    @Test
    void oneFieldEditsEveryEntityOfAClassInOneStep() {
        clickOn(row("Coin #1"));
        interact(() -> session.shell().actions().run(Action.SELECT_SAME_CLASS));
        assertThat(onUi(() -> session.navigation().selection().get())).isEqualTo(Selection.ofEntities(List.of(0, 1)));
        enter("Position y", "-40");
        assertThat(onUi(this::level).entities())
                .extracting(entity -> entity.position().y())
                .containsExactly(-40.0, -40.0, 0.0);
        interact(session.editing()::undo);
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void anEntityAddedByKeyboardLoadsAndItsSizeIsEdited() {
        interact(() -> session.shell().actions().run(Action.ADD_ENTITY));
        named("Add an entity of class…");
        write("trig").type(KeyCode.ENTER);
        enter("Size y", "8");
        assertThat(onUi(this::level).entities().get(3).json())
                .isEqualTo(
                        json(
                                "{'class':'Trigger','name':'Trigger1','position':{'x':80,'y':0},'config':{'dimensions':{'x':40,'y':8}}}"));
    }

    @Test
    void declaringWritesTheDraftBesideTheLevelAndTheClassIsKnownAtOnce(@TempDir Path folder) {
        interact(() -> session.editing().file().set(folder.resolve("level.json")));
        clickOn("Declare 1 unknown class…");
        acceptDialog();
        waitUntil(() -> session.editing().catalog().get().entityClass("Coin").isTrigger());
        assertThat(TypesFile.catalogFor(folder.resolve("level.json"))
                        .entityClass("Coin")
                        .event("onCollected")
                        .with())
                .isEqualTo("Player");
    }

    @Test
    void makingATemplateWithNothingSelectedAsksForTheEntity() {
        interact(() -> session.shell().actions().menuItem(Action.MAKE_TEMPLATE).fire());
        TextField search = (TextField) named("Make a spawn template from…");
        interact(() -> search.setText("Hero"));
        push(KeyCode.ENTER);
        acceptDialog();
        waitUntil(() -> level().settings().templates().has("Hero"));
    }

    private List<String> names() {
        return level().entities().stream().map(Entity::name).toList();
    }

    private void openNamed(String parents) {
        open(Level.EMPTY
                .withEntities(Stream.of("A", "B", "C", "D")
                        .map(name -> Entity.of("Coin").withName(name))
                        .toList())
                .withSettings(
                        new LevelSettings(json("{'parents':" + parents + "}").asObj())));
    }

    @Test
    void theKeysMoveAnEntityPastItsSiblingsAndTheSelectionFollowsAlsoThroughUndo() {
        openNamed("{'B':'D'}");
        clickOn(row("C")).push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.UP);
        assertThat(onUi(this::names)).containsExactly("C", "A", "B", "D");
        assertThat(onUi(() -> session.navigation().selection().get())).isEqualTo(Selection.ofEntities(List.of(0)));
        push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.UP).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(onUi(() -> session.navigation().selection().get())).isEqualTo(Selection.ofEntities(List.of(2)));
        push(KeyCode.ALT, KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(onUi(this::names)).containsExactly("A", "B", "D", "C");
    }

    @Test
    void anEntityDroppedAtTheEdgeOfARowGoesBesideItAndUnderItsParent() {
        openNamed("{'B':'A'}");
        drag(row("D"), MouseButton.PRIMARY).moveTo(row("B")).dropBy(0, -8);
        waitUntil(() -> names().equals(List.of("A", "D", "B", "C")));
        assertThat(onUi(this::level).settings().parents()).isEqualTo(json("{'B':'A','D':'A'}"));
        drag(row("B"), MouseButton.PRIMARY).moveTo(row("C")).dropBy(0, 8);
        waitUntil(() -> names().equals(List.of("A", "D", "C", "B")));
        assertThat(onUi(this::level).settings().parents()).isEqualTo(json("{'D':'A'}"));
    }

    @Test
    void theTreeShowsElevenRowsInASmallWindow() {
        openNamed("{}");
        interact(() -> {
            window.stage().setWidth(1280);
            window.stage().setHeight(696);
        });
        waitUntil(() -> window.stage().getScene().getHeight() <= 696);
        interact(() -> session.shell().actions().run(Action.RESET_LAYOUT));
        ListView<?> tree = (ListView<?>) named("#level-tree", "Level");
        assertThat(onUi(() -> tree.getHeight() / tree.getFixedCellSize())).isGreaterThan(11);
    }

    @Test
    void aNewVariableIsAskedForWithItsValue() {
        Platform.runLater(() -> session.shell().actions().run(Action.ADD_VARIABLE));
        Node name = named("Name of the variable");
        waitUntil(name::isFocused);
        targetWindow(name).write("rank").type(KeyCode.TAB).write("gold").type(KeyCode.ENTER);
        waitUntil(() -> level().settings().variables().equals(json("{'rank':'gold'}")));
    }

    @Test
    void theAnswersTo2dOr3dStandSideBySide() {
        open(Level.EMPTY);
        interact(() -> session.shell().actions().run(Action.ADD_ENTITY));
        named("Add an entity of class…");
        write("trig").type(KeyCode.ENTER);
        Node solid = find(node -> node instanceof Button button && "3D".equals(button.getText()));
        assertThat(onUi(() -> solid.getParent().getChildrenUnmodifiable().stream()
                        .filter(Button.class::isInstance)
                        .map(WindowTest::nameOf)
                        .toList()))
                .hasSize(3)
                .containsSequence("2D", "3D");
        clickOn(solid);
        waitUntil(() -> Dimensions.isThreeD(level()));
    }

    @Test
    void f2RenamesTheSelectionWhereverTheFocusHasGone() {
        clickOn(row("Hero"));
        interact(() -> lookup("#bottom-tabs").query().requestFocus());
        type(KeyCode.F2);
        find(node -> node instanceof DialogPane pane && pane.getHeaderText().equals("Rename entity \"Hero\""));
    }

    @Test
    void verticesAndChildrenHaveFieldsOfTheirOwn() {
        open(new Level(json("""
        {'entities': [{'class': 'Primitive', 'name': 'Rock', 'shape': 'COMPOUND', 'config': {'children': [
          {'shape': 'POLYGON', 'mine': 1, 'vertices': [{'x': 0, 'y': 0}, {'x': 8, 'y': 0}, {'x': 0, 'y': 8}]}]}}]}""").asObj()));
        clickOn(row("Rock"));
        enter("Child 0 Vertex 2 y", "6");
        clickOn(named("#details", "Child 0 Add a vertex"));
        clickOn(named("#details", "Remove Child 0 Vertex 1"));
        clickOn(named("#details", "Add a child"));
        enter("Child 1 Position x", "5");
        enter("Child 1 Size y", "7");
        assertThat(onUi(this::level).entities().get(0).config()).isEqualTo(json("""
        {'children': [
          {'shape': 'POLYGON', 'mine': 1, 'vertices': [{'x': 0, 'y': 0}, {'x': 0, 'y': 6}, {'x': 0, 'y': 3}]},
          {'dimensions': {'x': 40, 'y': 7}, 'shape': 'BOX', 'position': {'x': 5, 'y': 0}}]}"""));
    }

    @Test
    void thePageEditsTheEntityThatIsSelectedNow() {
        openNamed("{'C':'A'}");
        clickOn(row("A")).clickOn(row("B")).clickOn(row("C"));
        assertThat(((Button) named("#details", "Parent")).getText()).isEqualTo("A");
        enter("Position x", "7");
        assertThat(onUi(this::level).entities())
                .extracting(entity -> entity.position().x())
                .containsExactly(0.0, 0.0, 7.0, 0.0);
    }

    @Test
    void aDialogGrowsToMakeRoomForARefusal() {
        interact(() -> session.editing().apply("Add", VariableEdits.set("n", Value.of(1))));
        Platform.runLater(() -> session.shell().actions().run(Action.ADD_VARIABLE));
        Node name = named("Name of the variable");
        waitUntil(name::isFocused);
        double height = onUi(name.getScene()::getHeight);
        targetWindow(name).write("n").type(KeyCode.ENTER);
        waitUntil(() -> name.getScene().getHeight() > height + 10);
    }

    @Test
    void aColourIsResetToTheDefault() {
        open(new Level(
                json("{'entities':[{'class':'Player','name':'Hero','config':{'radius':9,'display':{'color':255}}}]}")
                        .asObj()));
        clickOn(row("Hero")).clickOn(named("#details", "Reset the colour"));
        assertThat(onUi(this::level).entities().get(0).config()).isEqualTo(json("{'radius':9}"));
    }

    @Test
    void inABlueprintMadeByBindingTheFirstNodeIsWiredToTheEntry() {
        open(new Level(json("{'entities':[{'class':'Trigger','name':'Gate','config':{'dimensions':{'x':1,'y':1}}}]}")
                .asObj()));
        clickOn(row("Gate")).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);
        find(node ->
                node instanceof TextField field && field.isFocused() && "Bind to Gate".equals(field.getPromptText()));
        type(KeyCode.ENTER);
        find(node -> node instanceof Button button && "Add".equals(button.getText()));
        acceptDialog();
        find(node -> node instanceof Button button && "Bind".equals(button.getText()));
        acceptDialog();
        waitUntil(() -> session.navigation().selection().get() instanceof Selection.Items);
        interact(window.stage()::requestFocus);
        targetWindow(window.stage()).type(KeyCode.TAB);
        find(node -> node instanceof TextField field && field.isFocused());
        write("Counter").type(KeyCode.ENTER);
        waitUntil(() -> level().blueprintOrEmpty("gate").links().size() == 1);
    }

    @Test
    void aJumpBackToTheFirstPageOfTheTreeShowsThatPageFromItsTop() {
        open(LEVEL.withEntities(Collections.nCopies(60, LEVEL.entities().get(0))));
        interact(() -> session.navigation().selection().set(Selection.ofEntities(List.of(59))));
        row("Coin #59");
        interact(() -> session.navigation().selection().set(new Selection.OfBlueprint("count")));
        row("count");
        row(TreeRows.BLUEPRINTS);
    }

    @Test
    void theLevelsTagsAreTickedByKeyboardAndOneWithACommaStaysWhole() {
        open(LEVEL.withSettings(new LevelSettings(
                json("{'tags':{'Hero':['brave','tall, dark']}}").asObj())));
        clickOn(row("Coin #0")).clickOn(named("Tags")).push(KeyCode.SHORTCUT, KeyCode.ENTER);
        type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN, KeyCode.SPACE, KeyCode.ESCAPE);
        assertThat(onUi(this::level).settings().tags())
                .isEqualTo(json("{'Hero':['brave','tall, dark'],'Coin1':['tall, dark']}"));
    }

    @Test
    void aLevelsFirstTagIsOnOfferAtOnceAndReadsAsMixedWhereOnlySomeHaveIt() {
        clickOn(row("Hero"));
        enter("Tags", "brave");
        waitUntil(() -> lookup("#ticks").tryQuery().isPresent());
        assertThat(onUi(() -> window.stage().getScene().getFocusOwner().getAccessibleText()))
                .isEqualTo("Tags");

        press(KeyCode.SHORTCUT).clickOn(row("Coin #0")).release(KeyCode.SHORTCUT);
        waitUntil(() -> lookup(".text-field").queryAllAs(TextField.class).stream()
                .anyMatch(field -> "Tags".equals(field.getAccessibleText())
                        && field.getPromptText().equals("mixed")));
    }

    @Test
    void aFilteredTreeStartsAtItsTop() {
        open(LEVEL.withEntities(IntStream.range(0, 400)
                .mapToObj(i -> Entity.of("Coin").withName("E" + i))
                .toList()));
        ListView<?> rows = lookup("#level-tree").query();
        IntSupplier top =
                () -> Views.flowOf(rows).orElseThrow().getFirstVisibleCell().getIndex();
        interact(() -> rows.scrollTo(60));
        waitUntil(() -> top.getAsInt() == 60);
        clickOn("#level-filter").write("E1");
        waitUntil(() -> rows.getItems().size() == 112 && top.getAsInt() == 0);
    }

    @Test
    void aLongListOfBlueprintsIsSearchedAndChangesTheLevelOnlyOnceChosen() {
        Level many = LEVEL;
        for (int i = 0; i < 12; i++) {
            many = many.withBlueprint("rules" + i, graph().logs("got").build());
        }
        open(many);
        interact(() -> session.navigation().selection().set(Selection.LEVEL));
        interact(named("The level's own blueprint")::requestFocus);
        type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN).write("s1").type(KeyCode.ESCAPE);
        assertThat(document().content()).isEqualTo(many);
        type(KeyCode.DOWN).write("s7").type(KeyCode.ENTER);
        assertThat(onUi(this::level).settings().blueprint()).isEqualTo("rules7");
        interact(session.editing()::undo);
        assertThat(document().content()).isEqualTo(many);
    }

    @Test
    void aRowsProblemsPopOverAndAreFixedByKeyboard() {
        open(LEVEL.withEntity(
                2,
                new Entity(json("{'class':'Player','name':'Gem','events':{'onSpawned$':'cuont'}}")
                        .asObj())));
        Node gem = row("Gem");
        waitUntil(() -> gem.getPseudoClassStates().contains(PseudoClass.getPseudoClass("warning")));
        clickOn(gem).push(KeyCode.ALT, KeyCode.ENTER);
        waitUntil(() -> lookup(".popover .problem-card").tryQuery().isPresent());
        assertThat(onUi(() ->
                        ((PopupWindow) lookup(".popover").query().getScene().getWindow()).getOwnerNode()))
                .isSameAs(onUi(() -> Views.ancestry(gem)
                        .filter(ListCell.class::isInstance)
                        .findFirst()
                        .orElseThrow()));
        type(KeyCode.SPACE);
        waitUntil(() -> level().entities().get(2).events().equals(json("{'onSpawned$':'count'}")));
        assertThat(onUi(() -> lookup(".popover").tryQuery())).isEmpty();
    }

    @Test
    void anOwnValueOfNullDiffersFromNone() {
        open(LEVEL.withEntity(
                2,
                new Entity(json("{'class':'Coin','name':'Gem','events':{'onSpawned$':'count'}}")
                        .asObj())));
        clickOn(row("Gem"));
        enter("Value of worth", "null");
        assertThat(onUi(this::level)
                        .entities()
                        .get(2)
                        .events()
                        .get("onSpawned$")
                        .get("settings"))
                .isEqualTo(json("{'blueprint':'count','variables':{'worth':null}}"));
        assertThat(((TextField) named("Value of worth")).getText()).isEqualTo("null");
    }

    @Test
    void aFieldOfSeveralEntitiesChangesOnlyItsOwnPartOfEach() {
        open(new Level(json("""
            {'entities': [{'class': 'Trigger', 'config': {'dimensions': {'x': 1, 'y': 2}}},
              {'class': 'Trigger', 'config': {'dimensions': {'x': 3, 'y': 4}, 'mine': 1}}]}""").asObj()));
        interact(() -> session.navigation().selection().set(Selection.ofEntities(List.of(0, 1))));
        assertThat(((TextField) named("Size x")).getPromptText()).isEqualTo("mixed");
        enter("Size x", "9");
        assertThat(onUi(this::level).entities())
                .extracting(Entity::config)
                .containsExactly(
                        json("{'dimensions':{'x':9,'y':2}}").asObj(),
                        json("{'dimensions':{'x':9,'y':4},'mine':1}").asObj());
    }

    @Test
    void anEventThatIsTypedIsBoundAndEnterAcceptsFromARadioButton() {
        drag(row("count"), MouseButton.PRIMARY).dropTo(row("Coin #1"));
        Node other = named("Another event");
        targetWindow(other).clickOn(other).write("onLost").type(KeyCode.ENTER);
        waitUntil(() -> level().entities().get(1).events().get("onLost").equals(json("'count'")));
        targetWindow(window.stage()).drag(row("count"), MouseButton.PRIMARY).dropTo(row("Coin #0"));
        Node chosen = find(node -> node instanceof RadioButton && node.isFocused());
        targetWindow(chosen).type(KeyCode.ENTER);
        waitUntil(() -> level().entities().get(0).events().equals(json("{'onCollected':'count'}")));
    }

    @Test
    void aDeclarationIsEditedBeforeItIsWritten(@TempDir Path folder) throws IOException {
        interact(() -> session.editing().file().set(folder.resolve("level.json")));
        clickOn("Declare 1 unknown class…");
        Node fresh = named("New event");
        targetWindow(fresh)
                .clickOn(named("Radius"))
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("7");
        clickOn(named("Offset y")).write("-3");
        clickOn(named("Body")).clickOn("Solid: it stops others");
        targetWindow(fresh).clickOn(named("Remove onCollected")).clickOn(fresh).write("onLost");
        acceptDialog();
        waitUntil(() -> session.editing().catalog().get().entityClass("Coin").event("onLost") != null);
        assertThat(Json.parse(Files.readString(folder.resolve("tickwire.types.json")))
                        .get("classes")
                        .get("Coin"))
                .isEqualTo(
                        json(
                                "{'shape':'CIRCLE','config':{'radius':7},'offset':{'y':-3},'body':'solid','events':{'onLost':{}}}"));
    }
}

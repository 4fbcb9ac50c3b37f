package dev.tickwire.edit.level;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EntityEditsTest {
    private static final Document COINS = Document.of(new Level(
            json("{'entities':[{'class':'Coin','position':{'x':0.1,'y':2}},7,{'class':'Coin','name':'Coin1'},{'class':'Player','name':'Hero'}]}")
                    .asObj()));

    private static Targets.Placed at(Integer... indices) {
        return new Targets.Placed(List.of(indices));
    }

    private static Level after(Edit edit) {
        return edit.apply(COINS).content().asLevel();
    }

    @Test
    void parentingNamesAnUnnamedEntityAndRefusesALoop() {
        Edit parent = EntityEdits.setParent(at(0, 2), 3);
        assertThat(after(parent).settings().parents()).isEqualTo(json("{'Coin2':'Hero','Coin1':'Hero'}"));
        assertThat(after(parent).entities().get(0).json().keys()).containsExactly("class", "name", "position");
        assertThatThrownBy(() -> after(parent.then(EntityEdits.setParent(at(3), 0))))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("loop");
    }

    @Test
    void copiesKeepTheirTagsAndFamilyAndDeletingThemLeavesNoTrace() {
        Edit family = EntityEdits.setParent(at(2), 3).then(EntityEdits.setCommonTags(at(2), List.of("gold")));
        Edit copied = family.then(EntityEdits.duplicate(at(2, 3)));
        assertThat(after(copied).settings().json())
                .isEqualTo(
                        json(
                                "{'parents':{'Coin1':'Hero','Coin2':'Hero1'}, 'follows': {'Coin1': true, 'Coin2': true}, 'tags':{'Coin1':['gold'],'Coin2':['gold']}}"));
        assertThat(after(copied.then(EntityEdits.delete(at(4, 5))))).isEqualTo(after(family));
    }

    @Test
    void editingTheCommonTagsLeavesThoseThatOnlySomeHave() {
        Level level = after(EntityEdits.setCommonTags(at(2), List.of("rare", "gold"))
                .then(EntityEdits.setCommonTags(at(3), List.of("gold")))
                .then(EntityEdits.setCommonTags(at(2, 3), List.of("shiny"))));
        assertThat(level.settings().tags()).isEqualTo(json("{'Coin1':['rare','shiny'],'Hero':['shiny']}"));
    }

    @Test
    void movingWritesTidyWholeVectorsAndLeavesTheRestAlone() {
        Level level = after(PropertyEdits.move(at(0, 2), new Vec(0.2, 0, 0), false));
        assertThat(level.json().get("entities"))
                .isEqualTo(
                        json(
                                "[{'class':'Coin','position':{'x':0.3,'y':2}},7,{'class':'Coin','name':'Coin1','position':{'x':0.2,'y':0}},{'class':'Player','name':'Hero'}]"));
        assertThat(PropertyEdits.move(at(2), Vec.ZERO, false).apply(COINS)).isEqualTo(COINS);
    }

    @Test
    void newSizesAndPlacesAreInTheLevelsUnit() {
        WorldSetup metres = new WorldSetup(BackEnd.RAPIER, Vec.ZERO, 1, false);
        Entity box = NewEntities.of("Trigger", "T", Vec.ZERO, metres);
        assertThat(PropertyEdits.withShape(box, ShapeKind.CIRCLE, metres)
                        .config()
                        .get("radius"))
                .isEqualTo(Value.of(0.5));
        assertThat(NewEntities.copyOffset(metres)).isEqualTo(new Vec(1, 1, 0));
    }

    @Test
    void everyChangeOfShapeGivesAnEntityThatLoadsAndHasNoOtherSize() {
        for (boolean threeD : List.of(false, true)) {
            List<ShapeKind> kinds = Stream.of(ShapeKind.values())
                    .filter(kind -> kind.existsIn(threeD))
                    .toList();
            for (ShapeKind from : kinds) {
                for (ShapeKind to : kinds) {
                    WorldSetup world = WorldSetup.of(Level.EMPTY, Catalog.standard(), threeD);
                    Entity trigger = NewEntities.of("Trigger", "T", Vec.ZERO, world);
                    Entity entity = PropertyEdits.withShape(PropertyEdits.withShape(trigger, from, world), to, world);
                    assertThat(Shape.of(entity, EngineClasses.of(entity).shapeOf(entity), threeD))
                            .isNotNull();
                    assertThat(entity.config().keys()).containsExactlyInAnyOrderElementsOf(to.sizeKeys());
                }
            }
        }
    }

    @Test
    void aTemplateTakesItsEntitysTagsAndGivesThemToWhatIsPlaced() {
        Level level = after(EntityEdits.setCommonTags(at(3), List.of("brave"))
                .then(TemplateEdits.fromEntity(3, "Hero", false))
                .then(TemplateEdits.place("Hero")));
        assertThat(level.settings().json())
                .isEqualTo(
                        json("{'tags':{'Hero':['brave'],'Hero1':['brave']},'templates':{'Hero':{'class':'Player'}}}"));
        assertThat(level.entities()).extracting(Entity::name).containsExactly(null, null, "Coin1", "Hero1");
    }

    @Test
    void draftsDeclareWhatTheLevelUsesAndLeaveNothingUnknown() {
        Level level = new Level(
                        json("{'entities':[{'class':'Coin','events':{'tick$':'g','onCollected':'RemoveEntity','onSpin':{'type':'Sparkle','settings':{'size':2}}}},{'class':'Player'}]}")
                                .asObj())
                .withBlueprint(
                        "g",
                        graph().node("a", "Shake", "{'power':1,'axis':'x'}")
                                .node("b", "Shake", "{'power':'max'}")
                                .link("a.done", "b.stop")
                                .input("in", "a.start")
                                .build());
        Obj file = Obj.EMPTY;
        for (Declarations.Entry draft : Declarations.drafts(level, Catalog.standard())) {
            file = draft.writtenInto(file);
        }
        assertThat(file.get("classes").get("Coin").get("events"))
                .isEqualTo(
                        json(
                                "{'onCollected':{'type':'entity','contact':'enter','with':'Player','gives':'self'},'onSpin':{}}"));
        assertThat(file.get("nodes"))
                .isEqualTo(
                        json(
                                "{'Shake':{'settings':{'power':{'type':'any'},'axis':{'type':'text'}},'inputs':{'start':'any','stop':'any'},'outputs':{'done':'any'}},'Sparkle':{'settings':{'size':{'type':'number'}},'inputs':{'in':'any'}}}"));
        assertThat(Declarations.drafts(level, new Catalog(TypesFormat.read(file))))
                .isEmpty();
    }
}

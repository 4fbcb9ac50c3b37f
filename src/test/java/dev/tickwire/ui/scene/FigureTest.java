package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class FigureTest {
    private static Sprite sprite(String entity, Viewpoint view) {
        return sprites(entity, view).get(0);
    }

    private static List<Sprite> sprites(String entities, Viewpoint view) {
        return new Sprites(Catalog.standard(), view)
                .of(new Level(json("{'entities':[" + entities + "]}").asObj()), "L");
    }

    @Test
    void anEntityLooksAmongOthersAsItDoesAlone() {
        Random random = new Random(1);
        List<String> entities = IntStream.range(0, 60)
                .mapToObj(i ->
                        "{'name':'E%d','class':'%s','shape':'%s','position':{'x':%d,'y':0},'rotation':%d,'config':{'radius':%d,'dimensions':{'x':3,'y':5}}}"
                                .formatted(
                                        i,
                                        random.nextBoolean() ? "Primitive" : "Trigger",
                                        random.nextBoolean() ? "CIRCLE" : "BOX",
                                        random.nextInt(100),
                                        random.nextInt(2),
                                        1 + random.nextInt(2)))
                .toList();
        List<Sprite> together = sprites(String.join(",", entities), Viewpoint.FLAT);

        assertThat(together).hasSameSizeAs(entities).allSatisfy(each -> {
            Sprite alone = sprite(entities.get(each.index()), Viewpoint.FLAT);
            assertThat(List.of(each.kind(), each.area(), each.figure().outlines()))
                    .isEqualTo(
                            List.of(alone.kind(), alone.area(), alone.figure().outlines()));
        });
        assertThat(together.stream().map(Sprite::figure).distinct()).hasSizeBetween(8, 16);
    }

    @Test
    void eachViewOfASolidShowsItsOwnTwoAxesWithZUp() {
        String box =
                "{'class':'Primitive','shape':'BOX','position':{'x':1,'y':2,'z':3},'config':{'dimensions':{'x':1,'y':2,'z':4},'material':{'color':16744448}}}";
        assertThat(sprite(box, Viewpoint.TOP).area()).isEqualTo(new Box(40, -240, 80, 160));
        assertThat(sprite(box, Viewpoint.FRONT).area()).isEqualTo(new Box(40, -400, 80, 320));
        assertThat(sprite(box, Viewpoint.SIDE).area()).isEqualTo(new Box(80, -400, 160, 320));
        assertThat(sprite(box, Viewpoint.TOP).figure().colour()).isEqualTo(Color.rgb(255, 128, 0));
    }

    @Test
    void aConeIsHitOnItsShapeAndNotInTheCornersOfItsBox() {
        Sprite cone = sprite("{'class':'Primitive','shape':'CONE','config':{'radius':1,'height':2}}", Viewpoint.FRONT);
        assertThat(cone.isAt(new Point(0, -70), 1)).isTrue();
        assertThat(cone.isAt(new Point(70, 75), 1)).isTrue();
        assertThat(cone.isAt(new Point(70, -70), 1)).isFalse();
    }

    @Test
    void anEntityWithoutAShapeOrWithABrokenOneIsAMarker() {
        assertThat(sprite("{'class':'Coin','position':5}", Viewpoint.FLAT)
                        .figure()
                        .kind())
                .isEqualTo(Figure.Kind.MARKER);
        assertThat(sprite("{'class':'Primitive','shape':'SQUARE'}", Viewpoint.FLAT)
                        .figure()
                        .kind())
                .isEqualTo(Figure.Kind.MARKER);
    }
}

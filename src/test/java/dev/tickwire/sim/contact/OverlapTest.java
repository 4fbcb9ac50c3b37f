package dev.tickwire.sim.contact;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlapTest {
    private static final String POINT = "'shape':'SPHERE','config':{'radius':0}";

    private static Shape shape(String keys, boolean threeD) {
        return shapeOf(new Entity(json("{'class':'Primitive'," + keys + "}").asObj()), threeD);
    }

    private static Shape shapeOf(Entity entity, boolean threeD) {
        return Shape.of(entity, EngineClasses.of(entity).shapeOf(entity), threeD);
    }

    /** Each row is a shape and a place on its surface, which is away from the origin. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'shape':'BOX','config':{'dimensions':{'x':2,'y':4,'z':6}} | 1 | 2 | 3
        'shape':'BOX','rotation':{'x':0,'y':0,'z':1,'w':1},'config':{'dimensions':{'x':2,'y':4,'z':6}} | 2 | 0 | 0
        'shape':'SPHERE','config':{'radius':5} | 3 | 0 | 4
        'shape':'CAPSULE','config':{'radius':5,'centersDistance':2} | 3 | 0 | 5
        'shape':'CYLINDER','config':{'radius':5,'height':2} | 3 | 4 | 1
        'shape':'CYLINDER','config':{'radiusX':5,'radiusY':10,'height':2} | 3 | 8 | 0
        'shape':'CONE','config':{'radius':10,'height':2} | 3 | 4 | 0
        'shape':'MESH','config':{'vertices':[{'x':3},{'y':3},{'z':3},{}],'faces':[]} | 1 | 1 | 1
        'shape':'COMPOUND','config':{'children':[{'shape':'PLANE','position':{'z':2}}]} | 900 | -700 | 2
        'shape':'COMPOUND','rotation':{'z':1,'w':1},'config':{'children':[{'shape':'COMPOUND','position':{'x':5},'rotation':{'z':1,'w':1},'children':[{'shape':'SPHERE','radius':1,'position':{'y':-2}}]}]} | 0 | 8 | 0
        """)
    void aSurfaceTouchesAndAHairBeyondItDoesNot(String keys, double x, double y, double z) {
        Shape solid = shape(keys, true);
        Shape point = shape(POINT, true);
        Vec surface = new Vec(x, y, z);
        assertThat(Overlap.exists(solid, point, surface)).isTrue();
        assertThat(Overlap.exists(point, solid, surface.times(-1))).isTrue();
        assertThat(Overlap.exists(solid, point, surface.times(1.0001))).isFalse();
        assertThat(Overlap.exists(point, solid, surface.times(-1.0001))).isFalse();
    }

    @Test
    void theNotchOfAConcavePolygonIsOutsideIt() {
        Shape ell = shape(
                "'shape':'POLYGON','config':{'vertices':[{},{'x':10},{'x':10,'y':4},{'x':4,'y':4},{'x':4,'y':10},{'y':10}]}",
                false);
        Shape ball = shape("'shape':'CIRCLE','config':{'radius':1}", false);
        Shape speck = shape("'shape':'POLYGON','config':{'vertices':[{},{'x':1},{'y':1}]}", false);
        for (Shape other : List.of(ball, speck)) {
            assertThat(Overlap.exists(ell, other, new Vec(6, 6, 0))).isFalse();
            assertThat(Overlap.exists(ell, other, new Vec(2, 2, 0))).isTrue();
            assertThat(Overlap.exists(other, ell, new Vec(-2, -2, 0))).isTrue();
        }
        assertThat(Overlap.exists(ell, ball, new Vec(5, 7, 0))).isTrue();
    }

    @Test
    void aFlatCapsuleStandsAlongYAndTurnsWithItsRotation() {
        String capsule = "'shape':'CAPSULE','config':{'radius':1,'centersDistance':4}";
        assertThat(shape(capsule, false).bounds().maxY()).isEqualTo(3);
        assertThat(shape(capsule + ",'rotation':" + Math.PI / 2, false).bounds().maxX())
                .isCloseTo(3, within(1e-9));
    }

    @Test
    void rotatedBoxesOverlapExactlyWhenNoAxisSeparatesThem() {
        Random random = new Random(1);
        int overlapping = 0;
        for (int i = 0; i < 4000; i++) {
            boolean threeD = i % 2 == 0;
            Shape a = randomBox(random, threeD, i % 3 == 0 ? 5000 : 3);
            Shape b = randomBox(random, threeD, 3);
            Vec offset =
                    new Vec(random.nextDouble(-3, 3), random.nextDouble(-3, 3), threeD ? random.nextDouble(-3, 3) : 0);
            boolean expected = !isSeparated(a, b, offset);
            assertThat(Overlap.exists(a, b, offset))
                    .as("%s and %s at %s", a, b, offset)
                    .isEqualTo(expected);
            overlapping += expected ? 1 : 0;
        }
        assertThat(overlapping).isBetween(1000, 3000);
    }

    private static Shape randomBox(Random random, boolean threeD, double longest) {
        Vec size = new Vec(random.nextDouble(0.1, longest), random.nextDouble(0.1, 3), random.nextDouble(0.1, longest));
        Value rotation = threeD
                ? new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .toJson(true)
                        .with("w", random.nextGaussian())
                : Value.of(random.nextDouble(7));
        Obj json = Entity.of("Trigger")
                .withConfig(Obj.of("dimensions", size.toJson(threeD)))
                .json();
        return shapeOf(new Entity(json.with("rotation", rotation)), threeD);
    }

    private static boolean isSeparated(Shape a, Shape b, Vec offset) {
        List<Vec> edges = List.of(
                a.frame().x(),
                a.frame().y(),
                a.frame().z(),
                b.frame().x(),
                b.frame().y(),
                b.frame().z());
        return edges.stream()
                .flatMap(one -> edges.stream().map(one::cross))
                .anyMatch(axis ->
                        b.parts().get(0).farthest(axis.times(-1)).plus(offset).dot(axis)
                                > a.parts().get(0).farthest(axis).dot(axis) + 1e-12);
    }
}

package dev.tickwire.ui.scene.perspective;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.edit.Box;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.model.shape.ShapeSpec;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RasterTest {
    private static final int BLACK = 0xff000000;
    private static final String CORNERS =
            "[{'x':0,'y':0,'z':0},{'x':2,'y':0,'z':0},{'x':0,'y':2,'z':0},{'x':0,'y':0,'z':2}]";
    private static final List<Shape> SHAPES = Stream.of(
                    "'shape':'BOX','dimensions':{'x':1,'y':2,'z':3}",
                    "'shape':'SPHERE','radius':1",
                    "'shape':'CAPSULE','radius':0.5,'centersDistance':2",
                    "'shape':'CYLINDER','radiusX':1,'radiusY':0.5,'height':2",
                    "'shape':'CONE','radius':1,'height':2",
                    "'shape':'CONVEX_HULL','vertices':" + CORNERS,
                    "'shape':'MESH','faces':[[0,2,1],[0,1,3],[0,3,2],[1,2,3]],'vertices':" + CORNERS,
                    "'shape':'COMPOUND','children':[{'shape':'SPHERE','radius':1,'position':{'x':1}},{'shape':'SPHERE','radius':1}]",
                    "'shape':'BOX','dimensions':{'x':400,'y':400,'z':1}",
                    "'shape':'PLANE'")
            .map(keys -> Shape.unturned(new ShapeSpec(json("{" + keys + "}").asObj()), true))
            .toList();

    private final Random random = new Random(7);

    private Vec anywhere(double reach) {
        return new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(reach);
    }

    @Test
    void eachPixelShowsWhatItsRayMeetsFirstWhateverTheOrderOfDrawing() {
        Raster raster = new Raster(48, 32);
        int covered = 0;
        for (int picture = 0; picture < 60; picture++) {
            raster.clear(new Orbit(Vec.ZERO, random.nextDouble(7), random.nextDouble(-1, 1), 6), BLACK, BLACK);
            Mesh[] meshes = new Mesh[3];
            Frame[] frames = new Frame[3];
            for (int i = 0; i < 3; i++) {
                meshes[i] = new Mesh(SHAPES.get(random.nextInt(SHAPES.size())).parts(), 12);
                frames[i] = Frame.of(anywhere(1), new Rotation(anywhere(1), random.nextGaussian()));
                new Shading(raster).faces(meshes[i], frames[i], BLACK | (0xff << (8 * i)));
            }
            for (int pixel = 0; pixel < raster.colours().length; pixel++) {
                Vec ray = raster.lens().ray(pixel % 48 + 0.5, Math.floorDiv(pixel, 48) + 0.5);
                double nearest = Double.POSITIVE_INFINITY;
                int channel = 0;
                for (int i = 0; i < 3; i++) {
                    double depth = meshes[i].distanceAlong(raster.lens().eye(), ray, frames[i]);
                    channel = depth < nearest ? 0xff << (8 * i) : channel;
                    nearest = Math.min(nearest, depth);
                }
                int colour = raster.colours()[pixel] & 0xffffff;
                if (nearest > Lens.NEAR) {
                    assertThat((colour & ~channel) == 0 && (colour == 0) == (channel == 0))
                            .as("pixel %d of picture %d", pixel, picture)
                            .isTrue();
                    covered += channel == 0 ? 0 : 1;
                }
            }
        }
        assertThat(covered).isGreaterThan(20_000);
    }

    @Test
    void everyBoundedShapeIsClosedAndFillsItsBounds() {
        for (Shape shape : SHAPES.subList(0, SHAPES.size() - 1)) {
            Mesh mesh = new Mesh(shape.parts(), 24);
            Bounds bounds =
                    mesh.points.stream().map(Bounds::at).reduce(Bounds::union).orElseThrow();
            assertThat(bounds.size().minus(shape.bounds().size()).length()).isLessThan(1e-9);
            assertThat(mesh.faces.stream().mapToInt(face -> face.corners.length).sum())
                    .isEqualTo(2 * mesh.edges.size());
        }
    }

    @Test
    void aHullHasNoPointOutsideItAndAFlatOneShowsFromBothSides() {
        for (int i = 0; i < 30; i++) {
            List<Vec> points = Stream.generate(() -> anywhere(2)).limit(4 + i).toList();
            Mesh hull = new Mesh(List.of(new Part.Hull(points, 0)), 12);
            assertThat(hull.faces)
                    .isNotEmpty()
                    .allSatisfy(face -> assertThat(points)
                            .allMatch(point -> point.minus(hull.points.get(face.corners[0]))
                                            .dot(face.normal)
                                    < 1e-6));
        }
        Mesh sheet = new Mesh(
                Shape.unturned(
                                new ShapeSpec(json("{'shape':'BOX','dimensions':{'x':2,'y':2,'z':0}}")
                                        .asObj()),
                                true)
                        .parts(),
                12);
        for (int side : List.of(1, -1)) {
            assertThat(sheet.distanceAlong(new Vec(0.9, -0.8, 3 * side), new Vec(0, 0, -side), Frame.IDENTITY))
                    .isCloseTo(3, within(1e-3));
        }
    }

    @Test
    void whatIsSeeThroughTintsWhatIsBehindItAndHidesNothing() {
        Raster raster = new Raster(20, 20);
        raster.clear(new Orbit(Vec.ZERO, 0, 0, 8), BLACK, BLACK);
        Mesh ball = new Mesh(SHAPES.get(1).parts(), 24);
        new Shading(raster).faces(ball, Frame.IDENTITY, 0xff0000ff);
        new Shading(raster).faces(ball, Frame.of(new Vec(0, -3, 0), Rotation.NONE), 0x40ff0000);
        int middle = raster.colours()[10 * 20 + 10];
        assertThat(List.of(middle & 0xff0000, middle & 0xff)).doesNotContain(0);
        assertThat(raster.shows(Vec.ZERO, 1.1)).isTrue();
        assertThat(raster.shows(new Vec(0, 3, 0), 1.1)).isFalse();
    }

    @Test
    void framingShowsAllAndWastesLittleRoom() {
        for (int i = 0; i < 30; i++) {
            List<Bounds> boxes = Stream.generate(() -> Bounds.at(anywhere(20)).grown(1))
                    .limit(5)
                    .toList();
            Lens lens = Orbit.HOME.turned(i, 0).framing(boxes, 800, 500).lens(800, 500);
            Box all = boxes.stream().map(lens::project).reduce(Box::union).orElseThrow();
            assertThat(new Box(0, 0, 800, 500).contains(all)).isTrue();
            assertThat(Math.max(all.width() / 800, all.height() / 500)).isGreaterThan(0.85);
        }
    }
}

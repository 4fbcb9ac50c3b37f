package dev.tickwire.ui.canvas.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Drawn;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Curve;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.canvas.paint.Highlights;
import dev.tickwire.ui.canvas.paint.Layer;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private static final List<String> TYPES = List.of("Relay", "Branch", "Sequence", "Delay", "Unknown");

    @Test
    void anEmptyKeySettingShowsWhatStandsInForItUnlessALinkDoes() {
        Blueprint blueprint = Graphs.graph()
                .node("alone", "Destroy", "{}")
                .node("fed", "Destroy", "{}")
                .node("who", "Self", "{}")
                .node("send", "Emit", "{}")
                .build()
                .withLinks(List.of(Link.of(new PinRef("who", "out"), new PinRef("fed", "target"))));
        Geometry geometry = new Geometry(Drawn.drawn(blueprint, Content.LONE));
        assertThat(Stream.of("alone", "fed", "send")
                        .map(id -> geometry.node(Item.node(id)).placeholder()))
                .containsExactly("the owner", "target", "name");
    }

    @Property(tries = 25, seed = "1")
    void afterAnyEditsAllIsDrawnAndWhatChangedChangesTheLayerOfItsPlace(@ForAll long seed) {
        Random random = new Random(seed);
        Geometry before = new Geometry(graphOf(Document.of(Blueprint.EMPTY)));
        for (int step = 0; step < 60; step++) {
            Document next = edited(before.graph(), random);
            Geometry after = new Geometry(before.graph().in(next));
            Geometry fresh = new Geometry(graphOf(next));
            Box everywhere = Box.around(Point.ORIGIN, 1e6);
            assertThat(layer(after, everywhere)).isEqualTo(layer(fresh, everywhere));
            assertThat(after.nodesIn(everywhere))
                    .hasSize(after.graph().items().size()
                            + after.graph().missing().size());
            assertThat(after.linksIn(everywhere))
                    .hasSize(Set.copyOf(after.graph().links()).size());
            for (Point spot :
                    Stream.concat(onlyIn(before, after), onlyIn(after, before)).toList()) {
                assertThat(layer(after, Box.around(spot, 1))).isNotEqualTo(layer(before, Box.around(spot, 1)));
            }
            before = after;
        }
    }

    private static Layer layer(Geometry geometry, Box area) {
        return Highlights.none(geometry).layer(area, 1, true);
    }

    /** Points on the nodes and links that the other lacks. */
    private static Stream<Point> onlyIn(Geometry one, Geometry other) {
        return Stream.concat(
                one.nodes().stream()
                        .filter(node -> !node.equals(other.node(node.item())))
                        .map(node -> node.box().corner()),
                one.links().stream()
                        .filter(link -> !link.equals(other.link(link.id())))
                        .flatMap(link -> Stream.of(link.labelPlace(), link.badgePlace())));
    }

    private static Graph graphOf(Document document) {
        return Graph.of(document, Content.LONE, Catalog.standard());
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Any edit, and some that no gesture would make, such as links that dangle. */
    private static Document edited(Graph graph, Random random) {
        Point point = new Point(random.nextInt(3000), random.nextInt(3000));
        List<Item> items = graph.items();
        List<GraphLink> links = graph.links();
        Supplier<PinRef> pin = () -> new PinRef(
                random.nextInt(8) == 0
                        ? "gone" + random.nextInt(2)
                        : any(items, random).id(),
                any(List.of("in", "out", "0"), random));
        try {
            Edit edit = switch (items.isEmpty() ? 0 : random.nextInt(links.isEmpty() ? 7 : 10)) {
                case 0, 1 -> GraphEdits.add(graph, any(TYPES, random), Obj.EMPTY, point);
                case 2, 3 -> graph.edit(draft -> draft.addLinks(List.of(Link.of(pin.get(), pin.get()))));
                case 4 -> LayoutEdits.move(graph, List.of(any(items, random)), 32, point.y());
                case 5 -> GraphEdits.delete(graph, List.of(any(items, random)), List.of());
                case 6 -> TerminalEdits.addWired(graph, point, Port.of(pin.get()), any(List.of(Side.values()), random));
                case 7 -> LinkEdits.reorder(graph, any(links, random), random.nextInt(2));
                case 8 -> LayoutEdits.bend(graph, any(links, random), List.of(point));
                default -> LinkEdits.disconnect(graph, List.of(any(links, random)));
            };
            return edit.apply(graph.document());
        } catch (EditRefused refused) {
            return graph.document();
        }
    }

    @Test
    void aSubgraphNodeFollowsThePinsOfItsBlueprint() {
        Level level = Level.EMPTY
                .withBlueprint(
                        "outer",
                        Graphs.graph()
                                .node("sub", "Subgraph", "{'blueprint':'inner'}")
                                .build())
                .withBlueprint("inner", Blueprint.EMPTY);
        Graph outer = Graph.of(Document.of(level), "outer", Catalog.standard());
        Document placed =
                outer.edit(draft -> draft.place(Item.node("sub"), Point.ORIGIN)).apply(outer.document());
        Geometry earlier = new Geometry(outer.in(placed));
        Geometry geometry = new Geometry(earlier.graph()
                .in(placed.withContent(level.withBlueprint(
                        "inner",
                        Graphs.graph().logs("log").input("go", "log.in").build()))));

        assertThat(geometry.pin(new Port(Item.node("sub"), "go"), Side.IN)).isNotNull();
    }

    @Property(tries = 50, seed = "1")
    void theIndexFindsExactlyWhatMeetsAnArea(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Box> box = () -> new Box(
                random.nextGaussian() * 5000,
                random.nextGaussian() * 5000,
                Math.pow(10, 5 * random.nextDouble()),
                Math.pow(10, 4 * random.nextDouble()));
        List<Box> boxes = Stream.generate(box).limit(300).toList();
        SpatialIndex<Box> index = new SpatialIndex<>(each -> each);
        boxes.forEach(each -> index.add(each, each));

        Box area = box.get();

        assertThat(index.meeting(area))
                .containsExactlyInAnyOrderElementsOf(
                        boxes.stream().filter(area::intersects).toList());
    }

    @Property(tries = 200, seed = "1")
    void aCurveIsHitAlongItsWholeLengthAndNotFarFromIt(
            @ForAll @IntRange(min = -100_000, max = 100_000) int x,
            @ForAll @IntRange(min = -3000, max = 3000) int y,
            @ForAll @IntRange(max = 100) int percent) {
        Curve curve = Curve.between(Point.ORIGIN, new Point(x, y));
        Box spot = Box.around(curve.at(percent / 100.0), 1);

        assertThat(curve.crosses(spot)).isTrue();
        assertThat(curve.area().intersects(spot)).isTrue();
        assertThat(curve.crosses(Box.around(new Point(x / 2.0, Math.max(0, y) + 10), 2)))
                .isFalse();
    }

    @Test
    void aLongLinkCrossesTheTilesThatItsPointsLieInAndNoOthers() {
        Random random = new Random(1);
        int crossed = 0;
        for (int i = 0; i < 2000; i++) {
            Curve curve =
                    Curve.between(Point.ORIGIN, new Point(random.nextInt(-1500, 1500), random.nextInt(-1500, 1500)));
            Box tile = Box.around(
                    curve.at(random.nextDouble()).plus(random.nextInt(-400, 400), random.nextInt(-400, 400)), 128);
            boolean crosses = curve.crosses(tile);
            Box lenient = tile.grown(crosses ? 4 : -1);
            assertThat(IntStream.rangeClosed(0, 2000).anyMatch(t -> lenient.contains(curve.at(t / 2000.0))))
                    .as("%s in %s", curve, tile)
                    .isEqualTo(crosses);
            crossed += crosses ? 1 : 0;
        }
        assertThat(crossed).isBetween(400, 1600);
    }
}

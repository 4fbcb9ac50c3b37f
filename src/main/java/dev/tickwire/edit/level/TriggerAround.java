package dev.tickwire.edit.level;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.Retyping;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.BodyOptions;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes up for the collisions that a Player does not have. Each body gets a Trigger around it as its child, which sends a
 * bus event when the Player comes and goes. The node that waited hears those instead, and gives the same entity as before.
 *
 * @param node an OnCollision or OnTrigger in {@code blueprint}
 * @param bodies each with its index in the level's list
 * @param onPlayer whether the Player runs the node, and not the bodies
 */
public record TriggerAround(
        String blueprint, GraphNode node, Map<Integer, Entity> bodies, boolean onPlayer, Catalog catalog)
        implements Edit {

    /** How far the trigger reaches beyond where the Player stops, in metres. */
    private static final double REACH = 0.04;

    private static final String BEGINS = "-start";
    private static final String ENDS = "-end";
    private static final String PARENT = "self.parent";

    @Override
    public Document apply(Document before) {
        Level level = Levels.of(before);
        Graph graph = Graph.of(before, blueprint, catalog);
        if (!graph.requireNode(node.id()).equals(node)
                || !bodies.keySet().stream().allMatch(at -> isStill(at, level))) {
            throw new EditRefused("That has changed since it was checked.");
        }
        List<String> events = Uses.of(level, catalog).names(Subject.BUS_EVENT);
        String name = Ids.freeName(
                "touch",
                each -> level.blueprints().has(each) || events.contains(each + BEGINS) || events.contains(each + ENDS));
        Port end = new Port(Item.node(node.id()), graph.signature(node).output("end") != null ? "end" : "exit");
        boolean hearsEnd = graph.links().stream().anyMatch(link -> link.from().equals(end));

        Document document = hearsEnd ? hearing(graph, end, name + ENDS).apply(before) : before;
        document = Retyping.replace(graph.in(document), node.id(), "OnEvent", Obj.EMPTY.with("name", name + BEGINS))
                .apply(document);
        document = document.withContent(document.content().withBlueprint(name, sensor(name, hearsEnd)));
        WorldSetup world = WorldSetup.of(level, catalog);
        double margin = REACH * world.unitsPerMetre() + widestGap(level, world);
        for (int index : bodies.keySet().stream().sorted().toList()) {
            Level now = Levels.of(document);
            Entity trigger = around(now.entities().get(index), margin, world.threeD(), new FreshNames(now));
            document = EntityEdits.add(trigger.withBinding(Entity.ATTACH_EVENT, new Str(name)))
                    .then(EntityEdits.setParent(
                            new Targets.Placed(List.of(now.entities().size())), index))
                    .apply(document);
        }
        return document;
    }

    /** Another fix may have named it meanwhile. */
    private boolean isStill(int index, Level level) {
        Obj checked = Objects.requireNonNull(bodies.get(index)).json();
        return Levels.entity(level, index).json().without("name").equals(checked.without("name"));
    }

    /** Gives the links of a pin to a new node that hears the event. */
    private static Edit hearing(Graph graph, Port pin, String event) {
        String id = new Ids(graph).next("OnEvent");
        Port heard = new Port(Item.node(id), "out");
        return graph.edit(draft -> {
            draft.addNodes(List.of(GraphNode.of(id, "OnEvent").withSetting("name", new Str(event))));
            draft.rewire(link -> link.from().equals(pin) ? new GraphLink(heard, link.to()) : link);
        });
    }

    private Blueprint sensor(String name, boolean tellsEnd) {
        String wanted = node.settings().get("with").asText("");
        Str with = new Str(onPlayer || wanted.isEmpty() ? EngineClasses.PLAYER : wanted);
        List<GraphNode> nodes = new ArrayList<>(
                List.of(GraphNode.of("touch", "OnTrigger").withSetting("with", with), telling("start", name + BEGINS)));
        List<Link> links = new ArrayList<>(List.of(link("touch", "enter", "start")));
        if (tellsEnd) {
            nodes.add(telling("end", name + ENDS));
            links.add(link("touch", "exit", "end"));
        }
        if (bodies.values().stream().anyMatch(this::canMove)) {
            nodes.add(GraphNode.of("tick", "OnTick"));
            nodes.add(GraphNode.of("follow", "SetPosition").withSetting("position", parent()));
            links.add(link("tick", "out", "follow"));
        }
        return Blueprint.EMPTY.withNodes(nodes).withLinks(links);
    }

    /** The setting that is left unset is the incoming Player. */
    private GraphNode telling(String id, String event) {
        return GraphNode.of(id, "EmitTo")
                .withSetting("name", new Str(event))
                .withSetting(onPlayer ? "data" : "target", parent());
    }

    private static Obj parent() {
        return Obj.EMPTY.with("$expr", PARENT);
    }

    private static Link link(String from, String pin, String to) {
        return Link.of(new PinRef(from, pin), new PinRef(to, "in"));
    }

    private boolean canMove(Entity body) {
        return BodyOptions.of(catalog.entityClass(body.className()), body).kind() != BodyKind.STATIC;
    }

    /** The most that a Player keeps away from what it touches. */
    private double widestGap(Level level, WorldSetup world) {
        return level.entitiesAndTemplates().stream()
                .filter(entity -> catalog.entityClass(entity.className()).has(ClassTrait.STEERED))
                .mapToDouble(player -> PlayerOptions.of(player.config(), world).offset())
                .max()
                .orElse(0);
    }

    /** A box, which is the only shape of trigger that every release has, with the body's position as its centre. */
    private Entity around(Entity body, double margin, boolean threeD, FreshNames names) {
        Shape shape = Shape.unturned(catalog.entityClass(body.className()).shapeOf(body), threeD);
        if (shape == null || !shape.bounds().size().isFinite()) {
            throw new EditRefused("No trigger fits around that body.");
        }
        Bounds box = shape.bounds().grown(margin);
        Vec size = new Vec(span(box.minX(), box.maxX()), span(box.minY(), box.maxY()), span(box.minZ(), box.maxZ()));
        String wanted = Objects.requireNonNullElse(body.name(), body.className()) + EngineClasses.TRIGGER;
        Obj json = Entity.of(EngineClasses.TRIGGER)
                .withName(names.objection(wanted) == null ? wanted : names.next(wanted))
                .json()
                .with("position", body.position().toJson(threeD));
        Obj turned =
                body.json().has("rotation") ? json.with("rotation", body.json().get("rotation")) : json;
        return new Entity(turned).withConfig(Obj.of("dimensions", size.toJson(threeD)));
    }

    /** To a hundredth of a unit. */
    private static double span(double least, double most) {
        return Math.rint(200 * Math.max(-least, most)) / 100;
    }
}

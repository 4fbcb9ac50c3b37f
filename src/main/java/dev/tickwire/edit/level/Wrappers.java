package dev.tickwire.edit.level;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.Relays;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The engine takes one binding per event, so several members share one through a blueprint named {@code a+b}, whose
 * input fans out to a node for each. Changed by hand in any other way, it is a blueprint like the rest.
 */
public final class Wrappers {
    private static final String JOINER = "+";
    private static final PinRef FAN_IN = new PinRef("fan", "in");
    private static final PinRef FAN_OUT = new PinRef("fan", "out");

    private Wrappers() {}

    /** What runs on an event, in order; nothing if it is not bound. */
    public static List<Member> members(Entity entity, String event, Level level) {
        if (!entity.events().has(event)) {
            return List.of();
        }
        Value json = entity.events().get(event);
        Blueprint wrapper = wrapper(json.asText(""), level);
        return wrapper == null
                ? List.of(Member.of(json, level))
                : wrapper.nodes().stream()
                        .skip(1)
                        .map(node -> Member.ofNode(node, level))
                        .toList();
    }

    public static boolean isWrapper(String name, Level level) {
        return wrapper(name, level) != null;
    }

    /** The places that run a blueprint, with the bindings of a wrapper in place of the wrapper's node. */
    public static List<Place> usersOf(String blueprint, Uses uses) {
        return directUsers(blueprint, uses)
                .flatMap(place -> place instanceof Place.OfNode node
                                && isWrapper(node.blueprint(), uses.content().asLevel())
                        ? directUsers(node.blueprint(), uses)
                        : Stream.of(place))
                .toList();
    }

    private static Stream<Place> directUsers(String blueprint, Uses uses) {
        return uses.spelled(Naming.Subject.BLUEPRINT, blueprint).stream()
                .filter(use -> !use.declares())
                .map(Use::place);
    }

    private static @Nullable Blueprint wrapper(String name, Level level) {
        Blueprint graph = name.contains(JOINER) ? level.blueprint(name) : null;
        if (graph == null || graph.nodes().size() < 2) {
            return null;
        }
        List<String> ids = graph.nodes().stream().map(GraphNode::id).toList();
        List<Integer> fired = graph.links().stream()
                .map(link -> link.from().equals(FAN_OUT) ? ids.indexOf(link.to().node()) : 0)
                .toList();
        boolean plain = graph.nodes().get(0).equals(fan())
                && graph.inputs().equals(Obj.of(Blueprint.ENTRY, FAN_IN.toJson()))
                && graph.outputs().isEmpty()
                && fired.equals(
                        fired.stream().filter(at -> at > 0).distinct().sorted().toList());
        return plain ? graph : null;
    }

    static String nameFor(List<Member> members) {
        return members.stream().map(Member::title).collect(Collectors.joining(JOINER));
    }

    static Blueprint around(List<Member> members, Level level, Catalog catalog) {
        List<GraphNode> nodes = new ArrayList<>(List.of(fan()));
        List<Link> links = new ArrayList<>();
        for (Member member : members) {
            GraphNode node = member.node();
            if (node == null) {
                throw new EditRefused(
                        "The engine skips the binding " + member.title() + ". Remove or replace it first.");
            }
            String id = Ids.freeName(
                    member.title(),
                    name -> nodes.stream().anyMatch(other -> other.id().equals(name)));
            nodes.add(node.withId(id));
            String pin = member.entryPin(level, catalog);
            if (pin != null) {
                links.add(Link.of(FAN_OUT, new PinRef(id, pin)));
            }
        }
        return Blueprint.EMPTY.withNodes(nodes).withLinks(links).withInputs(Obj.of(Blueprint.ENTRY, FAN_IN.toJson()));
    }

    private static GraphNode fan() {
        return GraphNode.of(FAN_IN.node(), Relays.TYPE);
    }
}

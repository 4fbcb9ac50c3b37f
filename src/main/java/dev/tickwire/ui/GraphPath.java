package dev.tickwire.ui;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Naming;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A blueprint as the user reached it: opened itself, or entered from {@code root} through Subgraph nodes. */
public record GraphPath(String root, List<Hop> hops) {
    /** A Subgraph node that was entered, and the blueprint that it nests. */
    public record Hop(String node, String blueprint) {}

    public GraphPath {
        hops = List.copyOf(hops);
    }

    public static GraphPath of(String blueprint) {
        return new GraphPath(blueprint, List.of());
    }

    /** The blueprint on show. */
    public String blueprint() {
        return hops.isEmpty() ? root : hops.get(hops.size() - 1).blueprint();
    }

    public List<String> subgraphIds() {
        return hops.stream().map(Hop::node).toList();
    }

    public GraphPath into(String node, String blueprint) {
        return new GraphPath(
                root,
                Stream.concat(hops.stream(), Stream.of(new Hop(node, blueprint)))
                        .toList());
    }

    /** The same path in the edited content, as far as it still leads; null if its root is gone. */
    public @Nullable GraphPath after(Intent intent, Content content) {
        GraphPath path = of(intent.name(Naming.Subject.BLUEPRINT, root));
        for (int depth = 0; depth < hops.size(); depth++) {
            Place.OfItem node = intent.item(new Place.OfItem(
                    upTo(depth).blueprint(), Item.node(hops.get(depth).node())));
            String nested =
                    intent.name(Naming.Subject.BLUEPRINT, hops.get(depth).blueprint());
            if (!node.blueprint().equals(path.blueprint()) || content.resolver().blueprint(nested) == null) {
                break;
            }
            path = path.into(node.item().id(), nested);
        }
        return content.resolver().blueprint(path.root) == null ? null : path;
    }

    /** The path after its first {@code depth} hops. */
    public GraphPath upTo(int depth) {
        return new GraphPath(root, hops.subList(0, depth));
    }
}

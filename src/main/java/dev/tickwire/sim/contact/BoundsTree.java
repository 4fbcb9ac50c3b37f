package dev.tickwire.sim.contact;

import dev.tickwire.model.shape.Bounds;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A balanced tree of boxes, in which adding, removing and searching cost about the logarithm of their number, whatever
 * their sizes.
 */
final class BoundsTree<T> {
    /** A leaf holds an item; any other node has two children, and bounds around both. */
    static final class Node<T> {
        private Bounds bounds;
        private final @Nullable T item;
        private @Nullable Node<T> parent;
        private Node<T> left = this;
        private Node<T> right = this;
        private int height;

        private Node(Bounds bounds, @Nullable T item) {
            this.bounds = bounds;
            this.item = item;
        }

        Bounds bounds() {
            return bounds;
        }

        private void join(Node<T> first, Node<T> second) {
            left = first;
            right = second;
            first.parent = this;
            second.parent = this;
            bounds = first.bounds.union(second.bounds);
            height = 1 + Math.max(first.height, second.height);
        }

        private Node<T> taller() {
            return left.height > right.height ? left : right;
        }

        private Node<T> siblingOf(Node<T> child) {
            return child == left ? right : left;
        }

        /** What it would cost to put a box in or beside this node. */
        private double costOf(Bounds added) {
            return bounds.union(added).girth() - (height == 0 ? 0 : bounds.girth());
        }
    }

    /** How far the heights of siblings may differ. Some slack keeps neighbours together. */
    private static final int SLACK = 3;

    private @Nullable Node<T> root;

    /** Gives the leaf, by which to remove the item. */
    Node<T> add(T item, Bounds bounds) {
        Node<T> leaf = new Node<>(bounds, item);
        Node<T> sibling = root;
        if (sibling == null) {
            root = leaf;
            return leaf;
        }
        while (sibling.height > 0) {
            double left = sibling.left.costOf(bounds);
            double right = sibling.right.costOf(bounds);
            double beside = sibling.bounds.girth();
            if (sibling.height <= SLACK && beside < Math.min(left, right)) {
                break;
            }
            boolean goesLeft =
                    left == right ? sibling.left.bounds.girth() < sibling.right.bounds.girth() : left < right;
            sibling = goesLeft ? sibling.left : sibling.right;
        }
        Node<T> fork = new Node<>(bounds, null);
        replace(sibling, fork);
        fork.join(sibling, leaf);
        refit(fork);
        return leaf;
    }

    void remove(Node<T> leaf) {
        Node<T> fork = leaf.parent;
        if (fork == null) {
            root = null;
        } else {
            replace(fork, fork.siblingOf(leaf));
            refit(fork.parent);
        }
    }

    void forEachMeeting(Bounds bounds, Consumer<T> action) {
        if (root != null) {
            search(root, bounds, action);
        }
    }

    private void search(Node<T> node, Bounds bounds, Consumer<T> action) {
        if (!node.bounds.meets(bounds)) {
            return;
        }
        if (node.item != null) {
            action.accept(node.item);
        } else {
            search(node.left, bounds, action);
            search(node.right, bounds, action);
        }
    }

    private void replace(Node<T> old, Node<T> fresh) {
        Node<T> parent = old.parent;
        fresh.parent = parent;
        if (parent == null) {
            root = fresh;
        } else if (parent.left == old) {
            parent.left = fresh;
        } else {
            parent.right = fresh;
        }
    }

    /** Mends bounds and heights up to the root. Where one side is too tall, its taller half trades places with the other side. */
    private void refit(@Nullable Node<T> from) {
        for (Node<T> node = from; node != null; node = node.parent) {
            Node<T> tall = node.taller();
            Node<T> low = node.siblingOf(tall);
            if (tall.height - low.height > SLACK) {
                Node<T> risen = tall.taller();
                tall.join(tall.siblingOf(risen), low);
                low = risen;
            }
            node.join(tall, low);
        }
    }
}

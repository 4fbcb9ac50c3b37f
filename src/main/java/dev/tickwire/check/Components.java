package dev.tickwire.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The strongly connected components of a directed graph, by Tarjan's algorithm with a stack of its own. Each comes after
 * all those that it leads to.
 */
final class Components<T> {
    /** Vertices that all reach each other, or one that is on no cycle. */
    record Group<T>(List<T> members, boolean isLoop) {}

    private static final class Vertex<T> {
        final T value;
        final List<? extends T> next;
        final int number;
        int lowest;
        int followed;
        boolean grouped;
        boolean leadsToItself;

        Vertex(T value, List<? extends T> next, int number) {
            this.value = value;
            this.next = next;
            this.number = number;
            this.lowest = number;
        }
    }

    private final Function<T, ? extends List<? extends T>> next;
    private final ToIntFunction<T> numbering;
    private final Consumer<Group<T>> found;

    /** By the number of their values. */
    private final List<@Nullable Vertex<T>> seen = new ArrayList<>();

    private int entered;
    private final Deque<Vertex<T>> path = new ArrayDeque<>();
    private final Deque<Vertex<T>> open = new ArrayDeque<>();

    private Components(
            Function<T, ? extends List<? extends T>> next, ToIntFunction<T> numbering, Consumer<Group<T>> found) {
        this.numbering = numbering;
        this.found = found;
        this.next = next;
    }

    /** A group's members come in the order in which they were reached. */
    static <T> List<Group<T>> of(Collection<? extends T> roots, Function<T, ? extends List<? extends T>> next) {
        List<Group<T>> groups = new ArrayList<>();
        Components.<T>each(roots, next, new Numbering<>(), groups::add);
        return groups;
    }

    /** The same for a large graph, whose vertices have small numbers of their own. */
    static <T> void each(
            Collection<? extends T> roots,
            Function<T, ? extends List<? extends T>> next,
            ToIntFunction<T> numbering,
            Consumer<Group<T>> found) {
        Components<T> search = new Components<>(next, numbering, found);
        for (T root : roots) {
            if (search.vertexOf(root) == null) {
                search.enter(root);
                search.explore();
            }
        }
    }

    /** All that the roots lead to, themselves included. */
    static <T> Set<T> reached(Collection<? extends T> roots, Function<T, ? extends List<? extends T>> next) {
        Set<T> reached = new LinkedHashSet<>(roots);
        Deque<T> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            for (T each : next.apply(waiting.remove())) {
                if (reached.add(each)) {
                    waiting.add(each);
                }
            }
        }
        return reached;
    }

    private @Nullable Vertex<T> vertexOf(T value) {
        int number = numbering.applyAsInt(value);
        while (seen.size() <= number) {
            seen.add(null);
        }
        return seen.get(number);
    }

    private void enter(T value) {
        Vertex<T> vertex = new Vertex<>(value, next.apply(value), entered++);
        seen.set(numbering.applyAsInt(value), vertex);
        path.push(vertex);
        open.push(vertex);
    }

    private void explore() {
        while (!path.isEmpty()) {
            Vertex<T> top = path.element();
            if (top.followed < top.next.size()) {
                T value = top.next.get(top.followed++);
                Vertex<T> known = vertexOf(value);
                if (known == null) {
                    enter(value);
                } else if (!known.grouped) {
                    top.lowest = Math.min(top.lowest, known.number);
                    top.leadsToItself |= known.number == top.number;
                }
            } else {
                path.pop();
                leave(top);
            }
        }
    }

    private void leave(Vertex<T> vertex) {
        if (vertex.lowest < vertex.number) {
            path.element().lowest = Math.min(path.element().lowest, vertex.lowest);
            return;
        }
        if (open.element().number == vertex.number) {
            open.pop().grouped = true;
            found.accept(new Group<>(List.of(vertex.value), vertex.leadsToItself));
            return;
        }
        List<T> members = new ArrayList<>();
        while (!vertex.grouped) {
            Vertex<T> member = open.pop();
            member.grouped = true;
            members.add(member.value);
        }
        Collections.reverse(members);
        found.accept(new Group<>(members, true));
    }
}

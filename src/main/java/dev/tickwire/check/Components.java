package dev.tickwire.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The strongly connected components of a directed graph, by Tarjan's algorithm with a stack of its own. Each comes after
 * all those that it leads to.
 */
final class Components<T> {
    /** Vertices that all reach each other, or one that is on no cycle. */
    record Group<T>(List<T> members, boolean isLoop) {}

    private static final class Vertex<T> {
        final T value;
        final List<T> next;
        final int number;
        int lowest;
        int followed;
        boolean grouped;

        Vertex(T value, List<T> next, int number) {
            this.value = value;
            this.next = next;
            this.number = number;
            this.lowest = number;
        }
    }

    private final Function<T, List<T>> next;
    private final Map<T, Vertex<T>> seen = new HashMap<>();
    private final Deque<Vertex<T>> path = new ArrayDeque<>();
    private final Deque<Vertex<T>> open = new ArrayDeque<>();
    private final List<Group<T>> groups = new ArrayList<>();

    private Components(Function<T, List<T>> next) {
        this.next = next;
    }

    /** A group's members come in the order in which they were reached. */
    static <T> List<Group<T>> of(Collection<? extends T> roots, Function<T, List<T>> next) {
        Components<T> search = new Components<>(next);
        for (T root : roots) {
            if (!search.seen.containsKey(root)) {
                search.enter(root);
                search.explore();
            }
        }
        return search.groups;
    }

    /** All that the roots lead to, themselves included. */
    static <T> Set<T> reached(Collection<? extends T> roots, Function<T, List<T>> next) {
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

    private void enter(T value) {
        Vertex<T> vertex = new Vertex<>(value, next.apply(value), seen.size());
        seen.put(value, vertex);
        path.push(vertex);
        open.push(vertex);
    }

    private void explore() {
        while (!path.isEmpty()) {
            Vertex<T> top = path.element();
            if (top.followed < top.next.size()) {
                T value = top.next.get(top.followed++);
                Vertex<T> known = seen.get(value);
                if (known == null) {
                    enter(value);
                } else if (!known.grouped) {
                    top.lowest = Math.min(top.lowest, known.number);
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
        List<T> members = new ArrayList<>(1);
        while (!vertex.grouped) {
            Vertex<T> member = open.pop();
            member.grouped = true;
            members.add(member.value);
        }
        Collections.reverse(members);
        groups.add(new Group<>(members, members.size() > 1 || vertex.next.contains(vertex.value)));
    }
}

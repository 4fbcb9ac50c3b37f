package dev.tickwire.edit;

import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Searches in a directed graph that is given by a function from each vertex to the next. None needs a deep stack. */
public final class Digraphs {

    /** Vertices that all reach each other, in the order in which they were reached; or one that is on no cycle. */
    public record Component<T>(List<T> members, boolean isLoop) {}

    private static final class Vertex<T> {
        final T value;
        final Iterator<? extends T> next;
        final int number;
        int lowest;
        boolean done;
        boolean isOnLoop;

        Vertex(T value, List<? extends T> next, int number) {
            this.value = value;
            this.next = next.iterator();
            this.number = number;
            this.lowest = number;
        }
    }

    private Digraphs() {}

    /** All that the roots lead to, themselves included. */
    public static <T> Set<T> reached(
            Collection<? extends T> roots, Function<T, ? extends Collection<? extends T>> next) {
        return Sets.newLinkedHashSet(Traverser.<T>forGraph(next::apply).breadthFirst(roots));
    }

    /** The strongly connected components, by Tarjan's algorithm. Each comes after all those that it leads to. */
    public static <T> List<Component<T>> components(
            Collection<? extends T> roots, Function<T, ? extends List<? extends T>> next) {
        List<Component<T>> found = new ArrayList<>();
        Map<T, Vertex<T>> seen = new HashMap<>();
        Deque<Vertex<T>> path = new ArrayDeque<>();
        Deque<Vertex<T>> open = new ArrayDeque<>();
        Iterator<? extends T> starts = roots.iterator();
        while (starts.hasNext() || !path.isEmpty()) {
            Vertex<T> top = path.peek();
            if (top == null || top.next.hasNext()) {
                T value = (top == null ? starts : top.next).next();
                Vertex<T> known = seen.get(value);
                if (known == null) {
                    path.push(new Vertex<>(value, next.apply(value), seen.size()));
                    open.push(path.element());
                    seen.put(value, path.element());
                } else if (top != null && !known.done) {
                    top.lowest = Math.min(top.lowest, known.number);
                    known.isOnLoop = true;
                }
            } else if (path.pop().lowest < top.number) {
                path.element().lowest = Math.min(path.element().lowest, top.lowest);
            } else {
                found.add(close(top, open));
            }
        }
        return found;
    }

    private static <T> Component<T> close(Vertex<T> first, Deque<Vertex<T>> open) {
        List<T> members = new ArrayList<>(1);
        while (!first.done) {
            Vertex<T> member = open.pop();
            member.done = true;
            members.add(member.value);
        }
        Collections.reverse(members);
        return new Component<>(members, first.isOnLoop);
    }
}

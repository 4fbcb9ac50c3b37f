package dev.tickwire.edit.graph;

import dev.tickwire.edit.Item;
import dev.tickwire.model.GraphNode;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;

/** Makes ids such as {@code delay-k3f9x}. They are random, so that two branches that each add a node can be merged. */
public final class Ids {
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int RANDOM_LETTERS = 5;
    private static final int LONGEST_STEM = 12;

    private final Graph graph;
    private final Set<String> given = new HashSet<>();

    public Ids(Graph graph) {
        this.graph = graph;
    }

    /** An id for a node of this type, or for a comment, that the graph does not have and that was not given before. */
    public String next(String type) {
        StringBuilder stem = new StringBuilder();
        type.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .limit(LONGEST_STEM)
                .forEach(stem::appendCodePoint);
        String id;
        do {
            StringBuilder text = new StringBuilder(stem).append('-');
            ThreadLocalRandom.current()
                    .ints(RANDOM_LETTERS, 0, ALPHABET.length())
                    .forEach(at -> text.append(ALPHABET.charAt(at)));
            id = text.toString();
        } while (graph.has(Item.node(id)) || graph.has(Item.comment(id)) || !given.add(id));
        return id;
    }

    /** A new node or comment of the same kind as one of another graph. */
    public Item like(Item item, Graph source) {
        GraphNode node = source.node(item);
        return new Item(item.kind(), next(node == null ? "comment" : node.type()));
    }

    /** The wanted name if it is free, else the first free one of {@code wanted2}, {@code wanted3} and so on. */
    public static String freeName(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = wanted + number;
        }
        return name;
    }
}

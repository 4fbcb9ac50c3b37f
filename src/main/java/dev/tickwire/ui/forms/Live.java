package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a form in step with what it shows. Each control says how it reads its state, and {@link #refresh} has them all
 * read it again. Only the rows whose keys have changed are built anew, so the focus and typed text stay where they are.
 */
public final class Live {
    private record Reader(Runnable read) {}

    private Live() {}

    /** Runs {@code read} now, and at each refresh of the node. */
    public static <N extends Node> N follow(N node, Consumer<? super N> read) {
        Runnable earlier = readerOf(node);
        node.getProperties().put(Reader.class, new Reader(() -> {
            earlier.run();
            read.accept(node);
        }));
        read.accept(node);
        return node;
    }

    /** Brings a node up to date and then what is still in it, so that no control reads a thing that is gone. What it has just built is up to date. */
    public static void refresh(Node node) {
        Set<Node> before = Set.copyOf(childrenOf(node));
        readerOf(node).run();
        childrenOf(node).stream().filter(before::contains).forEach(Live::refresh);
    }

    /** A column with a row for each key. Without any, it takes no room. On a {@link PacedPage} a row may be built later. */
    public static <K> Form each(Supplier<? extends Collection<K>> keys, Function<K, Node> rowFor) {
        Map<K, Node> rows = new HashMap<>();
        Set<K> wanted = new LinkedHashSet<>();
        return follow(new Form(), column -> {
            Collection<K> now = keys.get();
            wanted.clear();
            wanted.addAll(now);
            rows.keySet().retainAll(wanted);
            Runnable show = () -> show(
                    column,
                    wanted.stream()
                            .flatMap(key -> Stream.ofNullable(rows.get(key)))
                            .toList());
            PacedPage.build(
                    wanted.stream().filter(key -> !rows.containsKey(key)).toList(),
                    key -> rows.computeIfAbsent(key, rowFor),
                    show);
        });
    }

    private static void show(Form column, List<Node> rows) {
        Views.showIf(column, !rows.isEmpty());
        List<Node> shown = column.getChildren();
        if (rows.size() >= shown.size() && rows.subList(0, shown.size()).equals(shown)) {
            // Setting all would have JavaFX style the old rows again.
            shown.addAll(rows.subList(shown.size(), rows.size()));
        } else {
            keepingFocus(column, () -> column.getChildren().setAll(rows));
        }
    }

    /** A part that is always there, and is slow enough to be built like a row. */
    public static Form part(Supplier<Node> part) {
        return when(() -> true, part);
    }

    /** A part that is built again whenever its key changes, and is absent while that is null. */
    public static <K> Form by(Supplier<@Nullable K> key, Function<K, Node> partFor) {
        return each(() -> Stream.ofNullable(key.get()).toList(), partFor);
    }

    /** A part that exists only while a condition holds. */
    public static Form when(BooleanSupplier condition, Supplier<Node> part) {
        return by(() -> condition.getAsBoolean() ? true : null, holds -> part.get());
    }

    /** A column with a row for each of the numbers from 0 up to a count. */
    public static Form numbered(IntSupplier count, Function<Integer, Node> rowFor) {
        return each(() -> IntStream.range(0, count.getAsInt()).boxed().toList(), rowFor);
    }

    /** A node and all the panes and controls in it, without the insides of the controls. */
    static Stream<Node> partsOf(Node node) {
        return Stream.concat(Stream.of(node), childrenOf(node).stream().flatMap(Live::partsOf));
    }

    private static List<Node> childrenOf(Node node) {
        return node instanceof Pane pane ? List.copyOf(pane.getChildren()) : List.of();
    }

    private static Runnable readerOf(Node node) {
        return node.hasProperties() && node.getProperties().get(Reader.class) instanceof Reader reader
                ? reader.read()
                : () -> {};
    }

    /** If the change takes the focused control away, the focus goes to its namesake, or else to the nearest field. */
    private static void keepingFocus(Pane column, Runnable change) {
        Node focused = Views.hasFocusIn(column) ? column.getScene().getFocusOwner() : null;
        change.run();
        if (focused != null && !Views.hasFocusIn(column)) {
            String name = focused.getAccessibleText();
            column.applyCss();
            Stream<Node> namesakes =
                    partsOf(column).filter(part -> name != null && name.equals(part.getAccessibleText()));
            for (Node heir : Stream.concat(namesakes, Views.ancestry(column)).toList()) {
                if (Views.focusFirstIn(heir)) {
                    return;
                }
            }
        }
    }
}

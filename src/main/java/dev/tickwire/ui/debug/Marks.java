package dev.tickwire.ui.debug;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Field;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.timeline.Breakpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a user has set up to debug one level: breakpoints and watched expressions. */
record Marks(List<Breakpoint> breakpoints, List<String> watches) {
    static final Marks NONE = new Marks(List.of(), List.of());

    private static final int VERSION = 1;

    /** @throws FormatException if {@link #toJson} did not write it */
    static Marks of(Value json) {
        Field root = Field.root(json);
        root.requireVersion(VERSION);
        return new Marks(
                root.get("breakpoints").items().stream().map(Marks::breakpoint).toList(),
                root.get("watches").items().stream().map(Field::text).toList());
    }

    private static Breakpoint breakpoint(Field field) {
        Breakpoint.Kind kind = Stream.of(Breakpoint.Kind.values())
                .filter(each -> each.name().equals(field.get("kind").text()))
                .findFirst()
                .orElseThrow(() -> field.get("kind").expected("a kind of breakpoint"));
        return new Breakpoint(
                kind,
                field.get("blueprint").text(""),
                field.get("subject").text(""),
                field.get("condition").text(""),
                field.get("enabled").bool(true));
    }

    Obj toJson() {
        return Obj.EMPTY
                .with("version", VERSION)
                .with(
                        "breakpoints",
                        Arr.of(
                                breakpoints,
                                each -> Obj.EMPTY
                                        .with("kind", each.kind().name())
                                        .with("blueprint", each.blueprint())
                                        .with("subject", each.subject())
                                        .with("condition", each.condition())
                                        .with("enabled", Value.of(each.enabled()))))
                .with("watches", Arr.of(watches, Str::new));
    }

    /** Under the names that an edit has given, and on the nodes where it has put them. */
    Marks after(Intent intent) {
        return new Marks(
                breakpoints.stream().map(each -> moved(each, intent)).toList(),
                watches.stream()
                        .map(source -> Renaming.inExpression(source, intent))
                        .toList());
    }

    private static Breakpoint moved(Breakpoint old, Intent intent) {
        Place.OfItem node = intent.item(new Place.OfItem(old.blueprint(), Item.node(old.subject())));
        String subject = node.item().id();
        for (Naming.Subject kind : old.kind().subjects()) {
            subject = intent.name(kind, subject);
        }
        return new Breakpoint(
                old.kind(), node.blueprint(), subject, Renaming.inExpression(old.condition(), intent), old.enabled());
    }

    /** Without the breakpoints on nodes that are not there. */
    Marks fittedTo(Content content) {
        Map<String, Map<String, GraphNode>> nodes = new HashMap<>();
        return new Marks(
                breakpoints.stream()
                        .filter(each -> each.kind() != Breakpoint.Kind.NODE
                                || nodes.computeIfAbsent(
                                                each.blueprint(),
                                                name -> content.blueprintOrEmpty(name)
                                                        .nodesById())
                                        .containsKey(each.subject()))
                        .toList(),
                watches);
    }
}

package dev.tickwire.edit.graph;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a node another type where it stands. */
public final class Retyping {
    private Retyping() {}

    /**
     * The node keeps its id, its place in every firing order, and the settings and links that the new type has a name
     * for. The links of its main input and output move to the new type's main pins, and those of other outputs to their counterparts.
     *
     * @param preset settings that the new node has whatever the old one had
     */
    public static Edit replace(Graph graph, String id, String type, Obj preset) {
        return graph.edit(draft -> {
            Graph before = draft.before();
            GraphNode old = before.requireNode(id);
            Signature was = before.signature(old);
            Signature offered = before.signature(GraphNode.of(id, type).withSettings(preset));
            Obj settings = preset;
            for (Setting setting : offered.settings()) {
                if (old.settings().has(setting.name()) && !preset.has(setting.name())) {
                    settings = settings.with(setting.name(), old.settings().get(setting.name()));
                }
            }
            GraphNode changed = new GraphNode(old.json().with("type", type)).withSettings(settings);
            Nesting.requireNoLoop(before, List.of(changed));
            Signature now = before.signature(changed);
            draft.replaceNode(old, changed);
            MakingRoom.makeRoom(draft, changed);
            PinChanges.apply(
                    draft,
                    Map.of(
                            Item.node(id),
                            (side, pin) -> side == Side.IN ? input(pin, was, now) : output(pin, was, now)));
        });
    }

    private static @Nullable String input(String pin, Signature was, Signature now) {
        if (now.input(pin) != null) {
            return pin;
        }
        Input from = was.defaultPin();
        Input to = now.defaultPin();
        return from != null && from.name().equals(pin) && to != null && was.input(to.name()) == null ? to.name() : null;
    }

    private static @Nullable String output(String pin, Signature was, Signature now) {
        if (now.output(pin) != null) {
            return pin;
        }
        String to = pin.equals(mainOutput(was)) ? mainOutput(now) : counterpart(pin, was, now);
        return to != null && was.output(to) == null ? to : null;
    }

    /** The output in the same row, if the two types' outputs differ only in their names, as {@code exit} and {@code end} do. */
    private static @Nullable String counterpart(String pin, Signature was, Signature now) {
        int row = Side.OUT.pinNames(was).indexOf(pin);
        if (row < 0 || !outputTypes(was).equals(outputTypes(now))) {
            return null;
        }
        String name = now.outputs().get(row).name();
        return name.equals(mainOutput(now)) ? null : name;
    }

    private static List<ValueType> outputTypes(Signature signature) {
        return signature.outputs().stream().map(Output::type).toList();
    }

    /** The output that a chain goes on from: {@code out}, or else the first that is not the whole event record. */
    private static @Nullable String mainOutput(Signature signature) {
        return Side.OUT.pinNames(signature).stream()
                .min(Comparator.comparing((String name) -> !name.equals("out")).thenComparing("event"::equals))
                .orElse(null);
    }
}

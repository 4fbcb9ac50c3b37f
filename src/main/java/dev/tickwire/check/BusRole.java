package dev.tickwire.check;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import org.jspecify.annotations.Nullable;

/**
 * What a node does with bus events, as its settings have it. A link to a setting's pin may still overrule them.
 *
 * @param sends false for a node that hears
 * @param setting the one that names the event
 * @param name null if the run decides it
 * @param target the name of the entity that it sends to, if it has one written
 */
record BusRole(
        boolean sends,
        String setting,
        @Nullable String name,
        boolean hasTarget,
        @Nullable String target,
        boolean targetsSelf) {
    private static final String TARGET = "target";

    static @Nullable BusRole of(NodeEntry node) {
        for (Setting setting : node.signature.settings()) {
            Naming naming = setting.naming();
            if (naming != null
                    && naming.subject() == Naming.Subject.BUS_EVENT
                    && (naming.use() == Naming.Use.SENDS || naming.use() == Naming.Use.HEARS)) {
                Value name = node.literal(setting.name());
                Value target = node.literal(TARGET);
                return new BusRole(
                        naming.use() == Naming.Use.SENDS,
                        setting.name(),
                        name == null ? null : name.asText(),
                        node.signature.setting(TARGET) != null,
                        target == null ? null : Operands.entityNameIn(Values.decode(target)),
                        node.saysSelf(TARGET));
            }
        }
        return null;
    }

    /** The event's name in a node that has this role; null if the run decides it. */
    @Nullable
    String nameIn(Node node) {
        return node.isWired(setting) ? null : name;
    }

    /** Whether it is certain before the run where that node's event goes. */
    boolean knowsTargetOf(Node node) {
        return !hasTarget || ((target != null || targetsSelf) && !node.isWired(TARGET));
    }
}

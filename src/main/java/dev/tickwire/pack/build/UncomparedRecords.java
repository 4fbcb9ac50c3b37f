package dev.tickwire.pack.build;

import java.util.List;
import java.util.Set;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Leaves out {@code equals} and {@code hashCode} of records that the game never compares or uses as keys. TeaVM keeps them
 * for whatever has been in any collection. They inherit ones that throw, so a use that is added later cannot go unnoticed.
 */
final class UncomparedRecords {
    private static final List<MethodDescriptor> METHODS = List.of(
            new MethodDescriptor("equals", Object.class, boolean.class), new MethodDescriptor("hashCode", int.class));

    /** In {@code dev.tickwire.runtime}. */
    private static final Set<String> NAMES = Set.of(
            "BindingPlan",
            "EntityPlan",
            "Fade",
            "GraphPlan",
            "GraphPlan$LinkPlan",
            "GraphPlan$Member",
            "Input",
            "Loading$Outcome",
            "Looks$Fading",
            "NodeType",
            "ResourceResults$Result",
            "ScopePlan",
            "ScopePlan$Declaration",
            "Screen$Asking",
            "Screen$Caption",
            "Signature",
            "Timers$Timer",
            "Timers$Turn",
            "expr.Builtin",
            "expr.Expression$Term",
            "expr.TextTemplate$Hole",
            "expr.Token",
            "plan.ExpansionBudget$Size",
            "types.EntityClass",
            "types.Output",
            "types.Requirement",
            "types.Setting",
            "BusEvent",
            "expr.Expression$Mention",
            "plan.LoadRules$Failure",
            "plan.LoadRules$Fault",
            "Spawner$Request",
            "SavedRun$Exit");

    private UncomparedRecords() {}

    static void trim(ClassHolder type, ClassHolderTransformerContext context) {
        boolean isBase = type.getName().equals(Record.class.getName());
        if (!isBase && !NAMES.contains(type.getName().replace("dev.tickwire.runtime.", ""))) {
            return;
        }
        for (MethodDescriptor method : METHODS) {
            if (type.getMethod(method) != null) {
                type.removeMethod(type.getMethod(method));
            }
            if (isBase) {
                MethodHolder refusal = new MethodHolder(method);
                refusal.setLevel(AccessLevel.PUBLIC);
                type.addMethod(refusal);
                ProgramEmitter.create(refusal, context.getHierarchy())
                        .construct(UnsupportedOperationException.class)
                        .raise();
            }
        }
    }
}

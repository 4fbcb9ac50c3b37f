package dev.tickwire.pack.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Keeps the help of nodes, settings and functions out of {@code tickwire.js}, since only the editor shows it. In their
 * packages, help is the only text that is a sentence: messages start in mid-line and have no full stop.
 */
public final class HelpRemover implements ClassHolderTransformer {
    private static final List<String> PACKAGES =
            List.of("dev.tickwire.runtime.nodes.", "dev.tickwire.runtime.types.", "dev.tickwire.runtime.expr.");

    private static final String BUILDER = "dev.tickwire.runtime.NodeType$Builder";

    /** What a definition says for the checks and for Why. */
    private static final List<String> EDITOR_CALLS = List.of("requires", "explaining");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        UncomparedRecords.trim(type, context);
        if (PACKAGES.stream().anyMatch(type.getName()::startsWith)) {
            type.getMethods().stream().filter(MethodHolder::hasProgram).forEach(HelpRemover::removeHelp);
        }
    }

    /** Leaves out the calls, and with them the functions that they are given. */
    private static void removeEditorCalls(MethodHolder method) {
        Set<Variable> unused = new HashSet<>();
        for (Instruction instruction : instructionsOf(method)) {
            if (instruction instanceof InvokeInstruction call
                    && EDITOR_CALLS.contains(call.getMethod().getName())
                    && call.getMethod().getClassName().equals(BUILDER)) {
                unused.add(call.getArguments().get(call.getArguments().size() - 1));
                AssignInstruction skip = new AssignInstruction();
                skip.setAssignee(call.getInstance());
                skip.setReceiver(
                        call.getReceiver() == null ? method.getProgram().createVariable() : call.getReceiver());
                call.replace(skip);
            }
        }
        for (Instruction instruction : instructionsOf(method)) {
            if (instruction instanceof InvokeDynamicInstruction function && unused.contains(function.getReceiver())) {
                NullConstantInstruction none = new NullConstantInstruction();
                none.setReceiver(function.getReceiver());
                function.replace(none);
            }
        }
    }

    private static List<Instruction> instructionsOf(MethodHolder method) {
        List<Instruction> all = new ArrayList<>();
        method.getProgram().getBasicBlocks().forEach(block -> block.forEach(all::add));
        return all;
    }

    private static void removeHelp(MethodHolder method) {
        removeEditorCalls(method);
        for (Instruction instruction : instructionsOf(method)) {
            if (instruction instanceof StringConstantInstruction text && isSentence(text.getConstant())) {
                text.setConstant("");
            }
        }
    }

    private static boolean isSentence(String text) {
        return text.contains(" ") && text.endsWith(".");
    }
}

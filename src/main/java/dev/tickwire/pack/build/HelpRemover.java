package dev.tickwire.pack.build;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Keeps the help of nodes, settings and functions out of {@code tickwire.js}, since only the editor shows it. Definitions
 * are made in static initialisers, where help is the only text that is a sentence.
 */
public final class HelpRemover implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        MethodHolder initialiser = type.getMethod(new MethodDescriptor("<clinit>", void.class));
        if (initialiser == null || !type.getName().startsWith("dev.tickwire.runtime.")) {
            return;
        }
        for (BasicBlock block : initialiser.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof StringConstantInstruction text && isSentence(text.getConstant())) {
                    text.setConstant("");
                }
            }
        }
    }

    private static boolean isSentence(String text) {
        return text.contains(" ") && text.endsWith(".");
    }
}

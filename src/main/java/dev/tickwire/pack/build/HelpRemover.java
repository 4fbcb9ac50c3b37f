package dev.tickwire.pack.build;

import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Keeps the help of nodes, settings and functions out of {@code tickwire.js}, since only the editor shows it. In their
 * packages, help is the only text that is a sentence: messages start in mid-line and have no full stop.
 */
public final class HelpRemover implements ClassHolderTransformer {
    private static final List<String> PACKAGES =
            List.of("dev.tickwire.runtime.nodes.", "dev.tickwire.runtime.types.", "dev.tickwire.runtime.expr.");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (PACKAGES.stream().anyMatch(type.getName()::startsWith)) {
            type.getMethods().stream().filter(MethodHolder::hasProgram).forEach(HelpRemover::removeHelp);
        }
    }

    private static void removeHelp(MethodHolder method) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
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

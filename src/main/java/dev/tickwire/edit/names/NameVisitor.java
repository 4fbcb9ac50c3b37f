package dev.tickwire.edit.names;

import java.util.List;

/** Is shown each use of a name, and answers with the text that is to stand there. */
@FunctionalInterface
interface NameVisitor {
    String visit(Use use);

    /** A visitor that changes nothing, and adds each use to a list. */
    static NameVisitor collecting(List<Use> uses) {
        return use -> {
            uses.add(use);
            return use.text();
        };
    }
}

package dev.tickwire.runtime.expr;

import java.util.List;

/** A parsed expression, with the names that it mentions, for checking and renaming, and its terms, for the debugger. */
public record Expression(Formula formula, List<Mention> mentions, List<Term> terms) {

    /** The words that stand for a value by themselves, or start one. */
    public static final List<String> KEYWORDS =
            List.of("value", "self", "vars", "local", "resource", "time", "true", "false", "null");

    /** A part at {@code [start, end)} that reads from the run or calls a function, such as {@code self.position.x}. */
    public record Term(int start, int end, Formula formula) {}

    /** What a mention names. */
    public enum Kind {
        VARIABLE,
        LOCAL,
        ENTITY,
        CLASS_OR_TAG,
        /** Text that a variable is compared with, and so one of its choices, if it has any. */
        CHOICE,
        /** The same for the incoming value. */
        CHOICE_OF_VALUE,
        /** Text that the whole expression may give. */
        RESULT
    }

    /**
     * A name at {@code [start, end)} in the source. For a variable or local the span is all of {@code vars.NAME} or
     * {@code vars["NAME"]}; for the others it is the quoted text, or the name of a field.
     *
     * @param variable that of a choice; otherwise empty
     */
    public record Mention(Kind kind, String name, int start, int end, String variable) {
        public Mention(Kind kind, String name, int start, int end) {
            this(kind, name, start, end, "");
        }

        /** The source that would stand in this span if the name were {@code other}. */
        public String spelledAs(String other) {
            String quoted = "\"" + other.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
            String member = Lexer.isName(other) ? "." + other : "[" + quoted + "]";
            return switch (kind) {
                case VARIABLE -> "vars" + member;
                case LOCAL -> "local" + member;
                case ENTITY, CLASS_OR_TAG, CHOICE, CHOICE_OF_VALUE, RESULT -> quoted;
            };
        }
    }

    /** @throws SyntaxError for any text that is not an expression */
    public static Expression parse(String source) {
        return new Parser(Lexer.tokens(source)).whole();
    }
}

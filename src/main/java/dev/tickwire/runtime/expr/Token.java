package dev.tickwire.runtime.expr;

/** A word, literal or symbol at {@code [start, end)} in an expression. A text token holds its text without quotes. */
record Token(Kind kind, String text, double number, int start, int end) {

    enum Kind {
        NAME,
        NUMBER,
        TEXT,
        SYMBOL,
        END
    }

    boolean is(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }

    SyntaxError unexpected(String expected) {
        return new SyntaxError(
                start, "expected " + expected + ", found " + (kind == Kind.END ? "the end" : "\"" + text + "\""));
    }
}

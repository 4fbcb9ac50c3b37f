package dev.tickwire.runtime.expr;

import java.util.ArrayList;
import java.util.List;

/** Splits an expression into tokens. */
final class Lexer {

    /** Also bounds the depth of a chain of operators, and so the stack that evaluating takes. */
    private static final int MOST_TOKENS = 1000;

    private static final int LARGEST_EXPONENT = 300;
    private static final List<String> LONG_SYMBOLS = List.of("==", "!=", "<=", ">=", "&&", "||");
    private static final String SPACES = " \t\r\n\u00a0";
    private static final String HEX_DIGITS = "0123456789abcdef0123456789ABCDEF";
    private static final String CURLY_QUOTES = "“”‘’";

    private final String source;
    private int at;

    private Lexer(String source) {
        this.source = source;
    }

    static List<Token> tokens(String source) {
        Lexer lexer = new Lexer(source);
        List<Token> tokens = new ArrayList<>();
        Token token;
        do {
            token = lexer.next();
            if (tokens.size() > MOST_TOKENS) {
                throw new SyntaxError(token.start(), "an expression has at most " + MOST_TOKENS + " parts");
            }
            tokens.add(token);
        } while (token.kind() != Token.Kind.END);
        return tokens;
    }

    static boolean isName(String text) {
        boolean name = !text.isEmpty() && !isDigit(text.charAt(0));
        for (int i = 0; name && i < text.length(); i++) {
            name = isNamePart(text.charAt(i));
        }
        return name;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isNamePart(char c) {
        boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= 'À' && CURLY_QUOTES.indexOf(c) < 0);
        return letter || isDigit(c) || c == '_' || c == '$';
    }

    private char peek(int ahead) {
        return at + ahead < source.length() ? source.charAt(at + ahead) : '\0';
    }

    private Token next() {
        while (SPACES.indexOf(peek(0)) >= 0) {
            at++;
        }
        int start = at;
        char first = peek(0);
        if (at == source.length()) {
            return token(Token.Kind.END, start, 0);
        }
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            return token(Token.Kind.NUMBER, start, number());
        }
        if (first == '"' || first == '\'') {
            return new Token(Token.Kind.TEXT, text(), 0, start, at);
        }
        if (isNamePart(first)) {
            while (isNamePart(peek(0))) {
                at++;
            }
            return token(Token.Kind.NAME, start, 0);
        }
        if (CURLY_QUOTES.indexOf(first) >= 0) {
            throw new SyntaxError(start, "expected a straight quote, \" or ', found " + first);
        }
        at += LONG_SYMBOLS.contains("" + first + peek(1)) ? 2 : 1;
        return token(Token.Kind.SYMBOL, start, 0);
    }

    private Token token(Token.Kind kind, int start, double number) {
        return new Token(kind, source.substring(start, at), number, start, at);
    }

    /** By arithmetic, which gives the same bits in the JVM and JavaScript, and is exact up to 15 digits. */
    private double number() {
        int start = at;
        double digits = digitsAfter(0);
        double exponent = 0;
        if (peek(0) == '.' && isDigit(peek(1))) {
            int point = ++at;
            digits = digitsAfter(digits);
            exponent = point - at;
        }
        int signLength = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
        if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + signLength))) {
            int sign = peek(1) == '-' ? -1 : 1;
            at += 1 + signLength;
            exponent += sign * digitsAfter(0);
        }
        double scale = 1;
        for (int i = 0; i < Math.min(Math.abs(exponent), LARGEST_EXPONENT); i++) {
            scale *= 10;
        }
        double number = exponent < 0 ? digits / scale : digits * scale;
        if (Math.abs(exponent) > LARGEST_EXPONENT || !Double.isFinite(number)) {
            throw new SyntaxError(start, "expected a number between 1e-300 and 1e300");
        }
        return number;
    }

    private double digitsAfter(double leading) {
        double number = leading;
        while (isDigit(peek(0))) {
            number = number * 10 + (source.charAt(at++) - '0');
        }
        return number;
    }

    private String text() {
        char quote = source.charAt(at++);
        StringBuilder text = new StringBuilder();
        while (at < source.length()) {
            char c = source.charAt(at++);
            if (c == quote) {
                return text.toString();
            }
            if (c == '\\' && at < source.length()) {
                c = escaped();
            }
            text.append(c);
        }
        throw new SyntaxError(at, "expected a closing " + quote + ", found the end");
    }

    /** What follows a backslash: an escape of JSON's, or any other character for itself. */
    private char escaped() {
        char letter = source.charAt(at++);
        if (letter != 'u') {
            int known = "bfnrt".indexOf(letter);
            return known < 0 ? letter : "\b\f\n\r\t".charAt(known);
        }
        int code = 0;
        for (int i = 0; i < 4; i++, at++) {
            int digit = HEX_DIGITS.indexOf(peek(0));
            if (digit < 0) {
                throw new SyntaxError(at, "expected four hexadecimal digits after \\u");
            }
            code = 16 * code + digit % 16;
        }
        return (char) code;
    }
}

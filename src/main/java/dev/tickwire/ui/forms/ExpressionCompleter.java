package dev.tickwire.ui.forms;

import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Expression.Kind;
import dev.tickwire.runtime.expr.Expression.Mention;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.palette.Fuzzy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Completes variables, locals, keywords, functions and fields in an expression, and entities, classes and tags in quotes.
 *
 * @param choices gives those of the variables of a name, for text that one is compared with
 */
public record ExpressionCompleter(
        Function<Subject, ? extends Collection<String>> names, Function<String, List<String>> choices)
        implements Completer {
    private static final Pattern COMPARED_VARIABLE = Pattern.compile("vars\\.([\\p{L}\\p{N}_$]+)\\s*[=!]=\\s*$");
    private static final Pattern WORD_AT_END = Pattern.compile("[\\p{L}\\p{N}_$.]*$");
    private static final List<String> FIELDS = List.of("name", "class", "position", "config", "x", "y", "z");

    /** Completes only inside the braces of a text template. */
    public Completer inTemplate() {
        return (text, caret) -> {
            int open = text.lastIndexOf('{', caret - 1);
            return open > text.lastIndexOf('}', caret - 1) ? suggest(text, open + 1, caret) : List.of();
        };
    }

    @Override
    public List<Suggestion> suggest(String text, int caret) {
        return suggest(text, 0, caret);
    }

    private List<Suggestion> suggest(String text, int from, int caret) {
        int quote = openQuote(text, from, caret);
        if (quote >= 0) {
            boolean closed = caret < text.length() && text.charAt(caret) == text.charAt(quote);
            Subject subject = text.substring(from, quote).stripTrailing().endsWith("vars[")
                    ? Subject.VARIABLE
                    : Subject.ENTITY_CLASS_OR_TAG;
            Matcher compared = COMPARED_VARIABLE.matcher(text).region(from, quote);
            List<String> listed = compared.find() ? choices.apply(compared.group(1)) : List.of();
            return Fuzzy.<String>rank(
                            text.substring(quote + 1, caret),
                            listed.isEmpty() ? names.apply(subject) : listed,
                            name -> name)
                    .stream()
                    .map(name ->
                            new Suggestion(name, "", spelled(Kind.ENTITY, name), quote, closed ? caret + 1 : caret))
                    .toList();
        }
        Matcher match = WORD_AT_END.matcher(text).region(from, caret);
        String word = match.find() ? match.group() : "";
        int start = caret - word.length();
        int dot = word.lastIndexOf('.');
        if (word.isEmpty() ? caret > from : Character.isDigit(word.charAt(0))) {
            return List.of();
        }
        String owner = word.substring(0, Math.max(dot, 0));
        List<Suggestion> all = new ArrayList<>();
        if (dot < 0 || owner.equals("vars")) {
            names.apply(Subject.VARIABLE)
                    .forEach(name ->
                            all.add(new Suggestion(name, "variable", spelled(Kind.VARIABLE, name), start, caret)));
        }
        if (dot < 0 || owner.equals("local")) {
            names.apply(Subject.LOCAL)
                    .forEach(name -> all.add(new Suggestion(name, "local", spelled(Kind.LOCAL, name), start, caret)));
        }
        if (dot < 0) {
            Expression.KEYWORDS.forEach(keyword -> all.add(new Suggestion(keyword, "", keyword, start, caret)));
            Builtins.ALL.forEach(function ->
                    all.add(new Suggestion(function.name(), function.usage(), function.name() + "(", start, caret)));
        } else if (!owner.equals("vars") && !owner.equals("local")) {
            FIELDS.forEach(field -> all.add(new Suggestion(field, "field", field, start + dot + 1, caret)));
        }
        return Fuzzy.rank(word.substring(dot + 1), all, Suggestion::label);
    }

    private static String spelled(Kind kind, String name) {
        return new Mention(kind, name, 0, 0).spelledAs(name);
    }

    /** Where the quoted text that the caret is in starts; -1 outside quotes. */
    private static int openQuote(String text, int from, int caret) {
        int open = -1;
        boolean escaped = false;
        for (int at = from; at < caret; at++) {
            char letter = text.charAt(at);
            if (open < 0) {
                open = letter == '"' || letter == '\'' ? at : -1;
            } else if (!escaped && letter == text.charAt(open)) {
                open = -1;
            }
            escaped = !escaped && letter == '\\';
        }
        return open;
    }
}

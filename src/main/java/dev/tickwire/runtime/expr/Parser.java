package dev.tickwire.runtime.expr;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Expression.Kind;
import dev.tickwire.runtime.expr.Expression.Mention;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns tokens into a formula by precedence climbing. */
final class Parser {

    private static final int DEEPEST = 64;

    private final List<Token> tokens;
    private final List<Mention> mentions = new ArrayList<>();
    private final List<Expression.Term> terms = new ArrayList<>();
    private final ChoiceFinder choices = new ChoiceFinder(mentions);
    private int at;
    private int depth;

    Parser(List<Token> tokens) {
        this.tokens = tokens;
    }

    Expression whole() {
        Formula formula = conditional();
        if (peek().kind() != Token.Kind.END) {
            throw peek().unexpected(peek().is("=") ? "== to compare" : "an operator or the end");
        }
        choices.finish(formula);
        return new Expression(formula, List.copyOf(mentions), terms);
    }

    private Formula conditional() {
        if (++depth > DEEPEST) {
            throw new SyntaxError(peek().start(), "an expression nests at most " + DEEPEST + " deep");
        }
        Formula formula = binary(0);
        if (accept("?")) {
            Formula condition = formula;
            Formula then = conditional();
            expect(":");
            Formula otherwise = conditional();
            formula = choices.anyOf(
                    context -> (Values.isTruthy(condition.evaluate(context)) ? then : otherwise).evaluate(context),
                    List.of(then, otherwise));
        }
        depth--;
        return formula;
    }

    private Formula binary(int weakest) {
        Formula left = unary();
        while (true) {
            Operator operator = peek().kind() == Token.Kind.SYMBOL ? Operator.withSymbol(peek().text()) : null;
            if (operator == null || operator.precedence() < weakest) {
                return left;
            }
            boolean compares = peek().is("==") || peek().is("!=");
            at++;
            Formula right = binary(operator.precedence() + 1);
            if (compares) {
                choices.compared(left, right);
            }
            left = operator.joining(left, right);
        }
    }

    private Formula unary() {
        if (accept("!")) {
            Formula operand = unary();
            return context -> Value.of(!Values.isTruthy(operand.evaluate(context)));
        }
        if (accept("-")) {
            Formula operand = unary();
            return context -> Operator.TIMES.apply(operand.evaluate(context), Value.of(-1));
        }
        Token first = peek();
        Formula formula = primary();
        while (peek().is(".") || peek().is("[")) {
            Formula owner = formula;
            boolean named = accept(".");
            Formula key = named
                    ? constant(new Str(take(Token.Kind.NAME, "a field's name").text()))
                    : index();
            choices.lookedUp(owner, key);
            formula = choices.anyOf(
                    context -> Operands.member(owner.evaluate(context), key.evaluate(context), context),
                    named ? List.of() : List.of(owner));
        }
        if (first.kind() == Token.Kind.NAME && !List.of("true", "false", "null").contains(first.text())) {
            terms.add(new Expression.Term(first.start(), tokens.get(at - 1).end(), formula));
        }
        return formula;
    }

    private Formula index() {
        expect("[");
        Formula index = conditional();
        expect("]");
        return index;
    }

    private Formula primary() {
        if (accept("(")) {
            Formula inner = conditional();
            expect(")");
            return inner;
        }
        if (accept("[")) {
            List<Formula> items = new ArrayList<>();
            separated("]", () -> items.add(conditional()));
            return choices.anyOf(Formula.ofList(items), items);
        }
        if (accept("{")) {
            Map<String, Formula> members = new LinkedHashMap<>();
            List<Token> names = new ArrayList<>();
            separated("}", () -> {
                Token key =
                        take(peek().kind() == Token.Kind.TEXT ? Token.Kind.TEXT : Token.Kind.NAME, "a field's name");
                expect(":");
                names.add(key);
                members.put(key.text(), conditional());
            });
            return choices.withFields(choices.anyOf(Formula.ofObject(members), members.values()), names);
        }
        Token token = tokens.get(at++);
        return switch (token.kind()) {
            case NUMBER -> constant(Value.of(token.number()));
            case TEXT -> choices.text(constant(new Str(token.text())), token);
            case NAME -> peek().is("(") ? call(token) : word(token);
            case SYMBOL, END -> throw token.unexpected("a value");
        };
    }

    private Formula word(Token word) {
        return switch (word.text()) {
            case "true" -> constant(Bool.TRUE);
            case "false" -> constant(Bool.FALSE);
            case "null" -> constant(Null.NULL);
            case "value" -> choices.reading(Context::value, Kind.CHOICE_OF_VALUE, "");
            case "self" -> Context::self;
            case "resource" -> Context::resource;
            case "time" -> context -> Value.of(context.time());
            case "vars" -> {
                String name = mentionedMember(word, Kind.VARIABLE);
                yield choices.reading(context -> context.variable(name), Kind.CHOICE, name);
            }
            case "local" -> {
                String name = mentionedMember(word, Kind.LOCAL);
                yield context -> context.local(name);
            }
            default -> throw word.unexpected("value, self, vars." + word.text() + ", a function or text in quotes");
        };
    }

    private String mentionedMember(Token table, Kind kind) {
        Token name;
        if (accept("[")) {
            name = take(Token.Kind.TEXT, "a name in quotes");
            expect("]");
        } else {
            expect(".");
            name = take(Token.Kind.NAME, "a name");
        }
        mentions.add(
                new Mention(kind, name.text(), table.start(), tokens.get(at - 1).end()));
        return name.text();
    }

    private Formula call(Token name) {
        Builtin function = Builtins.named(name.text());
        if (function == null) {
            throw name.unexpected("the name of a function");
        }
        expect("(");
        boolean startsWithList = peek().is("[");
        List<Formula> arguments = new ArrayList<>();
        separated(")", () -> {
            int first = at;
            Kind kind = function.mentionAt(arguments.size());
            arguments.add(conditional());
            Token only = tokens.get(first);
            if (kind != null && at == first + 1 && only.kind() == Token.Kind.TEXT) {
                mentions.add(new Mention(kind, only.text(), only.start(), only.end()));
            }
        });
        if (!function.takes(arguments.size())) {
            throw new SyntaxError(name.start(), "expected " + function.usage());
        }
        if (function.searches() && startsWithList) {
            choices.compared(arguments.get(0), arguments.get(1));
        }
        return context -> function.body()
                .apply(Arr.of(arguments, each -> each.evaluate(context)).items(), context);
    }

    private void separated(String closer, Runnable element) {
        if (accept(closer)) {
            return;
        }
        do {
            element.run();
        } while (accept(","));
        if (!accept(closer)) {
            throw peek().unexpected("\",\" or \"" + closer + "\"");
        }
    }

    private static Formula constant(Value value) {
        return context -> value;
    }

    private Token peek() {
        return tokens.get(at);
    }

    private boolean accept(String symbol) {
        boolean present = peek().is(symbol);
        if (present) {
            at++;
        }
        return present;
    }

    private void expect(String symbol) {
        if (!accept(symbol)) {
            throw peek().unexpected("\"" + symbol + "\"");
        }
    }

    private Token take(Token.Kind kind, String expected) {
        if (peek().kind() != kind) {
            throw peek().unexpected(expected);
        }
        return tokens.get(at++);
    }
}

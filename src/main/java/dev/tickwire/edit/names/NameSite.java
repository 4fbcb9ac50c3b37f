package dev.tickwire.edit.names;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Choices;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Expression.Mention;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.SyntaxError;
import dev.tickwire.runtime.expr.TextTemplate;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One spot of a walk. Each method shows the visitor the names in a value, and gives back that very value if none changes.
 *
 * @param incoming gives the variable that {@code value} stands for in expressions here, or null
 */
record NameSite(NameVisitor visitor, Place place, NameScope scope, Supplier<@Nullable Name> incoming) {
    NameSite(NameVisitor visitor, Place place, NameScope scope) {
        this(visitor, place, scope, () -> null);
    }

    NameSite in(NameScope other) {
        return new NameSite(visitor, place, other, incoming);
    }

    String name(Subject subject, Naming.Use role, String text) {
        return visitor.visit(new Use(subject, text, role, place, scope));
    }

    /** A value that, if it is text, is a name. */
    Value text(Subject subject, Naming.Use role, Value value) {
        String text = value.asText("");
        String changed = text.isEmpty() ? text : name(subject, role, text);
        return changed.equals(text) ? value : new Str(changed);
    }

    /** An object whose keys are names. */
    Obj keys(Subject subject, Naming.Use role, Obj object) {
        Obj changed = object;
        for (String key : object.keys()) {
            changed = renamed(changed, key, name(subject, role, key));
        }
        return changed;
    }

    /** An object of variables, each with its declaration or its value. */
    Obj variables(Naming.Use role, Obj variables) {
        Map<String, Value> changed = variables.toMap();
        changed.replaceAll((name, written) -> declaration(new Name(Subject.VARIABLE, name, scope), written));
        return keys(Subject.VARIABLE, role, Obj.of(changed));
    }

    private Value declaration(Name variable, Value written) {
        if (!Choices.areDeclaredBy(written)) {
            return written instanceof Arr ? written : choices(variable, Naming.Use.WRITES, written);
        }
        Obj listed =
                written.asObj().with(Choices.KEY, choices(variable, Naming.Use.DECLARES, written.get(Choices.KEY)));
        return listed.has(Choices.DEFAULT)
                ? listed.with(Choices.DEFAULT, choices(variable, Naming.Use.WRITES, listed.get(Choices.DEFAULT)))
                : listed;
    }

    /** A text, a list of texts, or an expression that gives one, which is meant for a variable. */
    Value choices(Name variable, Naming.Use role, Value value) {
        String source = Formula.sourceOf(value);
        if (source != null) {
            return value.asObj()
                    .with(
                            Formula.KEY,
                            respelled(
                                    source,
                                    mention -> mention.kind() == Expression.Kind.RESULT
                                            ? choice(variable, role, mention.name())
                                            : mention.name()));
        }
        if (value instanceof Arr list) {
            return Arr.of(list.items(), item -> choices(variable, role, item));
        }
        return value instanceof Str text ? new Str(choice(variable, role, text.value())) : value;
    }

    private String choice(@Nullable Name variable, Naming.Use role, String text) {
        return variable == null
                ? text
                : visitor.visit(new Use(Subject.CHOICE, text, role, place, variable.scope(), variable.text()));
    }

    /** @throws EditRefused if both keys are there */
    Obj renamed(Obj object, String key, String changed) {
        if (!changed.equals(key) && object.has(changed)) {
            throw new EditRefused(
                    "\"" + key + "\" and \"" + changed + "\" are both set in one place; remove one of them first.");
        }
        return object.renamed(key, changed);
    }

    /** Any JSON, with expressions and entities at any depth. */
    Value value(Value value) {
        if (value instanceof Arr list) {
            Arr changed = Arr.of(list.items(), this::value);
            return changed.equals(list) ? list : changed;
        }
        if (!(value instanceof Obj object)) {
            return value;
        }
        String source = Formula.sourceOf(object);
        if (source != null) {
            return object.with(Formula.KEY, expression(source));
        }
        if (object.size() == 1 && object.get(EntityRef.KEY) instanceof Str entity) {
            return object.with(EntityRef.KEY, text(Subject.ENTITY, Naming.Use.MENTIONS, entity));
        }
        Obj changed = object.map(this::value);
        return changed.equals(object) ? object : changed;
    }

    String template(String template) {
        StringBuilder changed = new StringBuilder();
        int copied = 0;
        for (TextTemplate.Hole hole : TextTemplate.holes(template)) {
            String source = expression(template.substring(hole.start(), hole.end()));
            if (source.contains("}")) {
                throw new EditRefused("A name with } in it cannot stand in a text with expressions in braces.");
            }
            changed.append(template, copied, hole.start()).append(source);
            copied = hole.end();
        }
        return changed.append(template, copied, template.length()).toString();
    }

    String expression(String source) {
        return respelled(source, mention -> visit(mention, source));
    }

    private static String respelled(String source, Function<Mention, String> naming) {
        StringBuilder changed = new StringBuilder();
        int copied = 0;
        for (Mention mention : mentions(source)) {
            String text = naming.apply(mention);
            if (!text.equals(mention.name()) && mention.start() >= copied) {
                changed.append(source, copied, mention.start()).append(mention.spelledAs(text));
                copied = mention.end();
            }
        }
        return copied == 0
                ? source
                : changed.append(source, copied, source.length()).toString();
    }

    /** An expression that does not parse has none; the checks report it. */
    static List<Mention> mentions(String source) {
        try {
            return Expression.parse(source).mentions().stream()
                    .sorted(Comparator.comparingInt(Mention::start))
                    .toList();
        } catch (SyntaxError broken) {
            return List.of();
        }
    }

    /** After a comma, a label is the second argument of {@code hasTag}, and so a tag for certain. */
    private String visit(Mention mention, String source) {
        String text = mention.name();
        return switch (mention.kind()) {
            case VARIABLE -> name(Subject.VARIABLE, Naming.Use.READS, text);
            case LOCAL -> name(Subject.LOCAL, Naming.Use.READS, text);
            case ENTITY -> name(Subject.ENTITY, Naming.Use.MENTIONS, text);
            case CLASS_OR_TAG ->
                name(
                        source.substring(0, mention.start()).stripTrailing().endsWith(",")
                                ? Subject.TAG
                                : Subject.ENTITY_CLASS_OR_TAG,
                        Naming.Use.MENTIONS,
                        text);
            case CHOICE -> choice(new Name(Subject.VARIABLE, mention.variable(), scope), Naming.Use.MENTIONS, text);
            case CHOICE_OF_VALUE -> choice(incoming.get(), Naming.Use.MENTIONS, text);
            case RESULT -> text;
        };
    }
}

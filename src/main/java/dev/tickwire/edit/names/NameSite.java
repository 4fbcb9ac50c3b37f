package dev.tickwire.edit.names;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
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
import java.util.List;

/** One spot of a walk. Each method shows the visitor the names in a value, and gives back that very value if none changes. */
record NameSite(NameVisitor visitor, Place place, NameScope scope) {

    NameSite in(NameScope other) {
        return new NameSite(visitor, place, other);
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
        StringBuilder changed = new StringBuilder();
        int copied = 0;
        for (Mention mention : mentions(source)) {
            boolean read = mention.kind() == Expression.Kind.VARIABLE || mention.kind() == Expression.Kind.LOCAL;
            String text =
                    name(subjectOf(mention, source), read ? Naming.Use.READS : Naming.Use.MENTIONS, mention.name());
            if (!text.equals(mention.name())) {
                changed.append(source, copied, mention.start()).append(mention.spelledAs(text));
                copied = mention.end();
            }
        }
        return copied == 0
                ? source
                : changed.append(source, copied, source.length()).toString();
    }

    /** An expression that does not parse has none; the checks report it. */
    private static List<Mention> mentions(String source) {
        try {
            return Expression.parse(source).mentions();
        } catch (SyntaxError broken) {
            return List.of();
        }
    }

    /** After a comma, a label is the second argument of {@code hasTag}, and so a tag for certain. */
    private static Subject subjectOf(Mention mention, String source) {
        return switch (mention.kind()) {
            case VARIABLE -> Subject.VARIABLE;
            case LOCAL -> Subject.LOCAL;
            case ENTITY -> Subject.ENTITY;
            case CLASS_OR_TAG ->
                source.substring(0, mention.start()).stripTrailing().endsWith(",")
                        ? Subject.TAG
                        : Subject.ENTITY_CLASS_OR_TAG;
        };
    }
}

package dev.tickwire.ui.help;

import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A page of the reference, with no view: a title, what it is about, and tables of terms. */
record ReferencePage(String title, String group, String summary, List<Section> sections) {
    record Section(String title, List<Term> terms) {
        static <T> Section of(String title, List<T> things, Function<T, Term> term) {
            return new Section(title, things.stream().map(term).toList());
        }
    }

    record Term(String name, String kind, String meaning) {}

    /** The page on expressions, then one for each node type, by category. */
    static List<ReferencePage> all(Catalog catalog) {
        return Stream.concat(
                        Stream.of(expressions()),
                        catalog.nodeTypes().stream()
                                .sorted(Comparator.comparing(NodeType::category))
                                .map(ReferencePage::of))
                .toList();
    }

    private static ReferencePage of(NodeType type) {
        Signature signature = type.signature(Obj.EMPTY);
        Stream<Section> sections = Stream.of(
                Section.of("Inputs", signature.inputs(), ReferencePage::term),
                Section.of("Outputs", signature.outputs(), ReferencePage::term),
                Section.of("Settings", signature.settings(), ReferencePage::term));
        return new ReferencePage(
                type.name(),
                type.category().title(),
                type.help(),
                sections.filter(section -> !section.terms().isEmpty()).toList());
    }

    private static Term term(Input input) {
        return new Term(
                input.name(),
                input.type().label(),
                switch (input.role()) {
                    case TRIGGER -> "Runs the node.";
                    case CONTROL -> "Changes the node's state and fires nothing.";
                    case PARAMETER -> "Remembers its last value, which takes the place of the setting.";
                });
    }

    private static Term term(Output output) {
        return new Term(
                output.name(),
                output.passes() ? "as incoming" : output.type().label(),
                output.later() ? "Fires when its time or event comes." : "Fires at once.");
    }

    private static Term term(Setting setting) {
        String choices = setting.choices().isEmpty() ? "" : " One of " + String.join(", ", setting.choices()) + ".";
        String unset = setting.required()
                ? " Required."
                : setting.fallback().isNull() ? "" : " Default: " + Json.inline(setting.fallback()) + ".";
        return new Term(setting.name(), setting.type().label(), setting.help() + choices + unset);
    }

    private static ReferencePage expressions() {
        List<Term> words = List.of(
                new Term("value", "", "The value that triggered the node."),
                new Term("self", "", "The entity that the behaviour runs on."),
                new Term("vars.NAME", "", "A variable of the behaviour, else of its entity, else of the level."),
                new Term("local.NAME", "", "What a Remember node set for this firing."),
                new Term("time", "", "Seconds since the level loaded."),
                new Term("resource", "", "What the behaviour loaded."),
                new Term("a.b  a[i]", "", "A field or an item. An entity has name, class, position and config."),
                new Term("a ? b : c", "", "b if a is true, else c."));
        return new ReferencePage(
                "Expressions",
                "Language",
                "Switch a setting to ƒx to have it computed each time that the node runs, as in vars.score + value. Expressions have arithmetic, comparisons and logic, and no side effects.",
                List.of(
                        new Section("Words", words),
                        Section.of(
                                "Functions",
                                Builtins.ALL,
                                function -> new Term(function.usage(), "", function.help()))));
    }
}

package dev.tickwire.docs;

import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.nodes.Library;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes docs/nodes.md from the definitions. */
final class NodeReference {

    static final Path PAGE = Path.of("docs/nodes.md");

    private final StringBuilder page = new StringBuilder();

    private NodeReference() {}

    static String text() {
        NodeReference reference = new NodeReference();
        reference.page.append("""
                # Nodes

                <!-- Generated from the definitions: mvn test -Dtest=NodeReferenceTest -Dtickwire.regenerate -->

                A node runs when a trigger pin fires. A pin in [brackets] is a parameter: it only remembers its last value, and until it
                has one, takes the setting of the same name. An output without a type passes the incoming value on. A setting may be
                an [expression](logic.md#expressions) unless it is marked *fixed*.

                """);
        Map<Category, List<NodeType>> byCategory = Library.ALL.stream()
                .collect(Collectors.groupingBy(NodeType::category, TreeMap::new, Collectors.toList()));
        reference.row("Category", "Nodes").row("---", "---");
        byCategory.forEach((category, types) -> reference.row(
                category.title(),
                joined(types, type -> "[" + type.name() + "](#" + type.name().toLowerCase(Locale.ROOT) + ")")));
        byCategory.forEach((category, types) -> {
            reference.page.append("\n## ").append(category.title()).append('\n');
            types.forEach(reference::describe);
        });
        reference.page.append("\n## Functions in expressions\n\n");
        reference.row("Function", "Gives").row("---", "---");
        Builtins.ALL.forEach(function -> reference.row("`" + function.usage() + "`", function.help()));
        return reference.page.toString();
    }

    private void describe(NodeType type) {
        Signature pins = type.signature(Obj.EMPTY);
        page.append("\n### ")
                .append(type.name())
                .append("\n\n")
                .append(type.help())
                .append('\n');
        if (!pins.inputs().isEmpty() || !pins.outputs().isEmpty()) {
            page.append('\n');
        }
        list(
                "Inputs",
                pins.inputs(),
                input -> input.role() == Input.Role.PARAMETER ? "[`" + input.name() + "`]" : "`" + input.name() + "`");
        list(
                "Outputs",
                pins.outputs(),
                output -> "`" + output.name() + "`"
                        + (output.passes() ? "" : " (" + output.type().label() + ")"));
        if (!pins.settings().isEmpty()) {
            page.append('\n');
            row("Setting", "Type", "Default", "Meaning").row("---", "---", "---", "---");
            pins.settings()
                    .forEach(setting ->
                            row("`" + setting.name() + "`", typeOf(setting), defaultOf(setting), setting.help()));
        }
    }

    private static String typeOf(Setting setting) {
        String type = setting.choices().isEmpty()
                ? setting.type().label()
                : joined(setting.choices(), choice -> "`" + choice + "`");
        return type + (setting.fixed() ? ", *fixed*" : "");
    }

    private static String defaultOf(Setting setting) {
        return setting.required()
                ? "required"
                : setting.fallback().isNull() ? "" : "`" + Json.compact(setting.fallback()) + "`";
    }

    private <T> void list(String title, List<T> pins, Function<T, String> text) {
        if (!pins.isEmpty()) {
            page.append("- ")
                    .append(title)
                    .append(": ")
                    .append(joined(pins, text))
                    .append('\n');
        }
    }

    private static <T> String joined(List<T> all, Function<T, String> text) {
        return all.stream().map(text).collect(Collectors.joining(", "));
    }

    private NodeReference row(String... cells) {
        page.append("| ").append(String.join(" | ", cells)).append(" |\n");
        return this;
    }
}

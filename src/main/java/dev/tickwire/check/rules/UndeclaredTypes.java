package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Classes and node types that nothing declares. Each is reported once, unless it looks like a slip. */
final class UndeclaredTypes {

    private static final String ADVICE =
            " It is taken to be your game's own; declare it in " + GameTypes.FILE_NAME + ".";

    private UndeclaredTypes() {}

    static void check(BuiltLevel level) {
        List<Location> classes = level.entities.stream()
                .filter(entity -> entity.type().origin() == Origin.ASSUMED && !ObsoleteForms.isObsolete(entity.type()))
                .map(entity -> entity.location().at("class"))
                .toList();
        report(
                Code.UNDECLARED_CLASS,
                "class",
                classes,
                level.catalog.classes().stream().map(EntityClass::name));

        List<Location> types = new ArrayList<>();
        Spelling blueprints = new Spelling(level.content.resolver().blueprintNames());
        level.nodes().filter(node -> node.type.origin() == Origin.ASSUMED).forEach(node -> {
            String name = node.type.name();
            String meant = level.blueprints.containsKey(name) ? name : blueprints.likely(name);
            if (node.graph.name == null && meant != null) {
                meantBlueprint(node, meant);
            } else {
                types.add(node.typeLocation());
            }
        });
        report(
                Code.UNDECLARED_NODE_TYPE,
                "node type",
                types,
                level.catalog.nodeTypes().stream().map(NodeType::name));
    }

    private static void meantBlueprint(BuiltNode node, String blueprint) {
        String name = quote(node.type.name());
        String cause = node.location().value() instanceof Str
                ? "There is no blueprint or declared node type " + name + "."
                : "A binding with a \"type\" always means a node type, and " + name + " is not a declared one.";
        Fix fix = node.location().replace("Bind the blueprint " + quote(blueprint), new Str(blueprint));
        String message = cause + " Did you mean the blueprint " + quote(blueprint) + "?";
        node.typeLocation().report(Code.UNDECLARED_NODE_TYPE, message, fix);
    }

    /** Of names that differ only in letter case, the commonest is taken to be the right one. */
    private static void report(Code code, String noun, List<Location> names, Stream<String> declared) {
        Map<String, List<Location>> uses = names.stream()
                .filter(at -> at.value() instanceof Str)
                .collect(Collectors.groupingBy(at -> at.value().asText(""), LinkedHashMap::new, Collectors.toList()));
        Map<String, String> commonest = new HashMap<>();
        uses.entrySet().stream()
                .sorted(Comparator.comparingInt(use -> -use.getValue().size()))
                .forEach(use -> commonest.putIfAbsent(use.getKey().toLowerCase(Locale.ROOT), use.getKey()));
        Spelling spelling = new Spelling(declared.toList());
        uses.forEach((name, places) -> {
            String usual = commonest.getOrDefault(name.toLowerCase(Locale.ROOT), name);
            String likely = spelling.likely(name) != null || usual.equals(name) ? spelling.likely(name) : usual;
            String subject = "The " + noun + " " + quote(name);
            if (likely == null) {
                String times = places.size() > 1 ? ", used " + places.size() + " times," : "";
                places.get(0).report(code, subject + times + " is not declared." + ADVICE);
            } else {
                places.forEach(
                        at -> at.report(code, subject + " is not declared." + didYouMean(likely), at.respell(likely)));
            }
        });
    }
}

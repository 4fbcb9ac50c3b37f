package dev.tickwire.check;

import dev.tickwire.model.Str;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.GameTypes;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Classes and node types that nothing declares. Each is reported once, unless it looks like a slip. */
final class UndeclaredTypes {
    private static final String ADVICE =
            " It is taken to be your game's own; declare it in " + GameTypes.FILE_NAME + ".";

    private UndeclaredTypes() {}

    static void classes(Roster roster, List<Problem> found) {
        Map<String, List<Site>> uses = new LinkedHashMap<>();
        for (Owner owner : roster.owners) {
            if (owner.type.origin() == Origin.ASSUMED
                    && !ObsoleteForms.isObsolete(owner.type)
                    && owner.entity.json().get("class") instanceof Str) {
                uses.computeIfAbsent(owner.type.name(), unused -> new ArrayList<>())
                        .add(owner.site.at("class"));
            }
        }
        report(
                Code.UNDECLARED_CLASS,
                "class",
                uses,
                roster.catalog.classes().stream().map(EntityClass::name).toList(),
                found);
    }

    static void nodeTypes(Survey survey, List<Problem> found) {
        Map<String, List<Site>> uses = new LinkedHashMap<>();
        Spelling blueprints = new Spelling(survey.content::blueprintNames);
        for (Wiring wiring : survey.inFileOrder()) {
            for (Node node : wiring.undeclared) {
                if (!(node.typeSite().value() instanceof Str)) {
                    continue;
                }
                String name = node.type.name();
                String blueprint = wiring.name != null
                        ? null
                        : survey.blueprints.containsKey(name) ? name : blueprints.likely(name);
                if (blueprint != null) {
                    found.add(meantBlueprint(node, blueprint));
                } else {
                    uses.computeIfAbsent(node.type.name(), unused -> new ArrayList<>())
                            .add(node.typeSite());
                }
            }
        }
        report(
                Code.UNDECLARED_NODE_TYPE,
                "node type",
                uses,
                survey.catalog.nodeTypes().stream().map(NodeType::name).toList(),
                found);
    }

    private static Problem meantBlueprint(Node node, String blueprint) {
        String name = Spelling.quote(node.type.name());
        String cause = node.site().value() instanceof Str
                ? "There is no blueprint or declared node type " + name + "."
                : "A binding with a \"type\" always means a node type, and " + name + " is not a declared one.";
        return node.typeSite()
                .problem(
                        Code.UNDECLARED_NODE_TYPE,
                        cause + " Did you mean the blueprint " + Spelling.quote(blueprint) + "?",
                        node.site().replace("Bind the blueprint " + Spelling.quote(blueprint), new Str(blueprint)));
    }

    private static void report(
            Code code, String noun, Map<String, List<Site>> uses, List<String> declared, List<Problem> found) {
        Spelling spelling = new Spelling(declared);
        Map<String, String> commonest = new HashMap<>();
        uses.keySet().stream()
                .sorted(Comparator.comparingInt(
                        name -> -uses.getOrDefault(name, List.of()).size()))
                .forEach(name -> commonest.putIfAbsent(name.toLowerCase(Locale.ROOT), name));
        uses.forEach((name, sites) -> {
            String usual = commonest.getOrDefault(name.toLowerCase(Locale.ROOT), name);
            String likely = spelling.likely(name) != null || usual.equals(name) ? spelling.likely(name) : usual;
            String cause = "The " + noun + " " + Spelling.quote(name);
            if (likely == null) {
                found.add(sites.get(0)
                        .problem(
                                code,
                                cause + (sites.size() > 1 ? ", used " + sites.size() + " times," : "")
                                        + " is not declared." + ADVICE));
            } else {
                sites.forEach(site -> found.add(site.problem(
                        code, cause + " is not declared." + Spelling.didYouMean(likely), site.respell(likely))));
            }
        });
    }
}

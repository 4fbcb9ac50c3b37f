package dev.tickwire.edit.names;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells which variable a node's texts are meant for, so that they count as its choices if it has any. A States node without
 * a variable counts as having one whose name nothing else can mention.
 */
public final class ChoiceHolders {
    private static final String WHOSE_VARIABLE = "entity";

    /** A value is followed back through this many nodes that pass it on. */
    private static final int FARTHEST = 8;

    private static final String UNNAMED = "\0";

    private final Catalog catalog;
    private final NameScope scope;
    private final Map<String, GraphNode> nodes;
    private final ListMultimap<PinRef, PinRef> sources = ArrayListMultimap.create();
    private final ListMultimap<String, PinRef> targets = ArrayListMultimap.create();

    /** @param graph the empty one for an inline binding */
    public ChoiceHolders(Catalog catalog, Blueprint graph, NameScope scope) {
        this.catalog = catalog;
        this.scope = scope;
        nodes = graph.nodesById();
        for (Link link : graph.links()) {
            sources.put(link.to(), link.from());
            targets.put(link.from().node(), link.to());
        }
        graph.inputs().forEach((input, pin) -> sources.put(PinRef.of(pin), new PinRef("", input)));
    }

    /** Whether it is the name that stands in for the variable of a States node that has none. */
    public static boolean isUnnamed(String variable) {
        return variable.startsWith(UNNAMED);
    }

    public static ChoiceHolders in(Graph graph) {
        return new ChoiceHolders(graph.catalog(), graph.blueprint(), NameScope.blueprint(graph.name()));
    }

    NameScope scope() {
        return scope;
    }

    boolean isLinked(GraphNode node, String pin) {
        return sources.containsKey(new PinRef(node.id(), pin));
    }

    /** From where a node looks for the variable that it names. */
    NameScope variableScope(GraphNode node, Signature signature) {
        boolean reachesOut = signature.setting(WHOSE_VARIABLE) != null
                && (node.settings().has(WHOSE_VARIABLE) || isLinked(node, WHOSE_VARIABLE));
        return reachesOut ? NameScope.ANY_ENTITY : scope;
    }

    /** The variable that a setting is given to, compared with, or lists the choices of; null if there is none. */
    public @Nullable Name of(GraphNode node, Setting setting) {
        NodeType type = catalog.nodeType(node.type());
        if (setting.names(Subject.CHOICE) || setting.name().equals(type.settingFor(Trait.ASSIGNS))) {
            return assigned(node);
        }
        if (setting.name().equals(type.settingFor(Trait.GIVES))) {
            return targets.get(node.id()).stream()
                    .map(this::assignedFrom)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        if (type.does(Trait.COMPARES) && setting.choices().isEmpty()) {
            return signature(node).settings().stream()
                    .filter(other -> !other.equals(setting))
                    .map(other -> readBy(node, other))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return null;
    }

    /** The setting as a form offers it: with the choices of the variable that it is meant for, if it holds one of those. */
    public Setting offered(GraphNode node, Setting setting, Supplier<Uses> uses) {
        Name variable = setting.type() == ValueType.LIST || !setting.choices().isEmpty() ? null : of(node, setting);
        List<String> choices = variable == null ? List.of() : uses.get().choicesOf(variable);
        return choices.isEmpty() ? setting : setting.among(choices);
    }

    /** The variable whose value alone triggers a node; null if there is none. */
    @Nullable
    Name incoming(GraphNode node) {
        return arriving(trigger(node), FARTHEST);
    }

    private @Nullable Name assigned(GraphNode node) {
        if (!catalog.nodeType(node.type()).does(Trait.KEEPS_STATE)) {
            return named(node, Naming.Use.WRITES);
        }
        Name declared = named(node, Naming.Use.DECLARES);
        return declared != null
                ? declared
                : new Name(Subject.VARIABLE, UNNAMED + scope.id() + UNNAMED + node.id(), scope);
    }

    /** The variable that gets what arrives at a pin. */
    private @Nullable Name assignedFrom(PinRef pin) {
        GraphNode node = nodes.get(pin.node());
        String setting = node == null ? "" : catalog.nodeType(node.type()).settingFor(Trait.ASSIGNS);
        if (node == null || setting.isEmpty()) {
            return null;
        }
        boolean takesIncoming = !node.settings().has(setting) && !isLinked(node, setting);
        return pin.equals(takesIncoming ? trigger(node) : new PinRef(node.id(), setting)) ? assigned(node) : null;
    }

    private @Nullable Name readBy(GraphNode node, Setting setting) {
        if (isLinked(node, setting.name())) {
            return arriving(new PinRef(node.id(), setting.name()), FARTHEST);
        }
        Value written = node.settings().get(setting.name());
        String source =
                Objects.requireNonNullElse(Formula.sourceOf(written), "").strip();
        if (source.equals("value") || (written.isNull() && setting.incoming())) {
            return incoming(node);
        }
        return NameSite.mentions(source).stream()
                .filter(each -> each.kind() == Expression.Kind.VARIABLE && each.end() - each.start() == source.length())
                .map(each -> new Name(Subject.VARIABLE, each.name(), scope))
                .findFirst()
                .orElse(null);
    }

    private @Nullable Name arriving(PinRef pin, int reach) {
        List<PinRef> from = sources.get(pin);
        GraphNode source = from.size() == 1 && reach > 0 ? nodes.get(from.get(0).node()) : null;
        Output output =
                source == null ? null : signature(source).output(from.get(0).pin());
        if (source == null || output == null) {
            return null;
        }
        return output.passes() ? arriving(trigger(source), reach - 1) : named(source, Naming.Use.READS);
    }

    private @Nullable Name named(GraphNode node, Naming.Use use) {
        Signature signature = signature(node);
        Setting setting = signature.naming(Subject.VARIABLE, use);
        String name = setting == null ? "" : node.settings().get(setting.name()).asText("");
        return name.isEmpty() ? null : new Name(Subject.VARIABLE, name, variableScope(node, signature));
    }

    private PinRef trigger(GraphNode node) {
        Input trigger = signature(node).defaultPin();
        return new PinRef(node.id(), trigger == null ? "" : trigger.name());
    }

    private Signature signature(GraphNode node) {
        return catalog.nodeType(node.type()).signature(node.settings());
    }
}

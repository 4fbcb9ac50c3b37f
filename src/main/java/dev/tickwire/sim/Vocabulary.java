package dev.tickwire.sim;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.NodePlan;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.physics.Controls;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that a level and its types file can produce or take. */
public final class Vocabulary {

    /** The names of one kind, each with the type of value that goes with it. */
    private static final class Names {
        final NameKind kind;
        final Map<String, ValueType> types = new LinkedHashMap<>();
        final Map<String, List<String>> choices = new HashMap<>();
        boolean open;

        Names(NameKind kind) {
            this.kind = kind;
        }

        /** Of several variables with one name, a scenario reaches the first. */
        void addVariable(String name, List<String> texts) {
            add(List.of(name));
            choices.putIfAbsent(name, texts);
        }

        void add(Collection<String> names) {
            names.forEach(name -> types.putIfAbsent(name, ValueType.ANY));
        }
    }

    private final Program program;
    private final boolean physics;
    private final List<EntityPlan> everyEntity;
    private final Map<String, EntityPlan> entities = new LinkedHashMap<>();
    private final Map<Mention, Names> found = new HashMap<>();

    public Vocabulary(Program program) {
        this(program, true);
    }

    /** @param physics whether the run has it, so that keys steer a Player */
    public Vocabulary(Program program, boolean physics) {
        this.physics = physics;
        this.program = program;
        everyEntity = Stream.concat(program.entities().stream(), program.templates().values().stream())
                .toList();
        program.entities().forEach(entity -> entities.put(entity.name(), entity));
        program.templates().forEach((name, template) -> entities.putIfAbsent(name + "_1", template));
    }

    /** The entity of that name, or the template whose spawn can get it. */
    public @Nullable EntityPlan entity(String name) {
        String template = name.replaceFirst("_[1-9]\\d{0,8}$", "");
        return entities.getOrDefault(
                name, template.equals(name) ? null : program.templates().get(template));
    }

    public boolean has(Mention name) {
        return (name.kind().isEntity() && entity(name.text()) != null)
                || like(name).contains(name.text());
    }

    /** All that could stand in the place of a name. */
    public Set<String> like(Mention name) {
        return Collections.unmodifiableSet(names(name).types.keySet());
    }

    /** Whether there may be others, because a node works its name out in the run or takes any. */
    public boolean isOpen(Mention name) {
        return names(name).open;
    }

    /** What an entity event or a pin gives, as a scenario can write it. */
    public ValueType typeOf(Mention name) {
        ValueType type = names(name).types.getOrDefault(name.text(), ValueType.ANY);
        return type == ValueType.COLLISION ? ValueType.OBJECT : type == ValueType.NOTHING ? ValueType.ANY : type;
    }

    /** The only texts that a variable can be; none if it can be anything, or the name is not a variable's. */
    public List<String> choicesOf(Mention name) {
        if (name.kind() != NameKind.VARIABLE) {
            return List.of();
        }
        return names(name).choices.getOrDefault(name.text(), List.of());
    }

    private Names names(Mention name) {
        return found.computeIfAbsent(new Mention(name.kind(), "", name.entity(), name.node()), this::gather);
    }

    private Names gather(Mention place) {
        Names names = new Names(place.kind());
        boolean lone = program.content() instanceof Blueprint;
        String owner = place.entity();
        Collection<EntityPlan> owners =
                owner == null ? everyEntity : Stream.ofNullable(entity(owner)).toList();
        Set<GraphPlan> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<GraphPlan> graphs = owners.stream()
                .flatMap(entity -> entity.bindings().stream())
                .map(BindingPlan::graph)
                .filter(seen::add)
                .toList();
        switch (place.kind()) {
            case ENTITY -> names.add(entities.keySet());
            case TARGET -> {
                names.add(entities.keySet());
                addSettings(names, graphs, settingFor(Trait.ADDRESSES));
                // Whatever a level works out is one of its own entities.
                names.open &= lone;
            }
            case SENT_EVENT -> {
                addSettings(names, graphs, node -> node.signature().naming(Subject.BUS_EVENT, Use.SENDS));
                if (owner == null) {
                    names.add(program.catalog().game().sends());
                    names.add(Bus.RESERVED);
                }
            }
            case HEARD_EVENT -> {
                addSettings(names, graphs, node -> node.signature().naming(Subject.BUS_EVENT, Use.HEARS));
                names.add(owner == null ? program.catalog().game().hears() : List.of());
            }
            case KEY -> {
                addSettings(names, graphs, node -> node.signature().naming(Subject.KEY, Use.HEARS));
                if (graphs.stream()
                        .flatMap(graph -> graph.nodes().stream())
                        .anyMatch(node -> node.type().does(Trait.ASKS))) {
                    names.add(Screen.ANSWER_KEYS);
                }
                if (physics && owners.stream().anyMatch(entity -> entity.type().has(ClassTrait.STEERED))) {
                    names.add(Controls.KEYS);
                }
            }
            case LEVEL -> {
                addSettings(names, graphs, node -> node.signature().naming(Subject.LEVEL, Use.MENTIONS));
                names.add(names.open ? program.game().names() : List.of(program.level()));
                names.open = false;
            }
            case LOG_LABEL -> addSettings(names, graphs, settingFor(Trait.LOGS));
            case TEXT_SLOT -> addSettings(names, graphs, settingFor(Trait.SHOWS_TEXT));
            case RESOURCE -> addSettings(names, graphs, settingFor(Trait.LOADS));
            case INPUT -> graphs.forEach(graph -> names.add(graph.inputs().keySet()));
            case OUTPUT -> graphs.forEach(graph -> names.add(graph.outputs().keySet()));
            case ENTITY_EVENT ->
                owners.forEach(entity -> {
                    names.add(entity.bindings().stream().map(BindingPlan::event).toList());
                    entity.type().events().forEach(event -> names.types.put(event.name(), event.type()));
                });
            case NODE -> graphs.forEach(graph -> graph.nodes().forEach(node -> names.add(List.of(graph.idOf(node)))));
            case PIN -> graphs.forEach(graph -> addPins(names, graph, place.node()));
            case VARIABLE -> {
                if (owner == null && !lone) {
                    Stream.of(
                                    program.settings().variables(),
                                    program.content().project().variables())
                            .forEach(all ->
                                    all.forEach((name, declared) -> names.addVariable(name, Choices.of(declared))));
                } else {
                    graphs.stream()
                            .flatMap(graph -> graph.scopes().stream())
                            .flatMap(scope -> scope.declarations().stream())
                            .sorted(Comparator.comparing(variable -> !variable.ofEntity()))
                            .forEach(variable -> names.addVariable(variable.name(), variable.choices()));
                }
            }
        }
        return names;
    }

    private static Function<NodePlan, @Nullable Setting> settingFor(Trait trait) {
        return node -> node.signature().setting(node.type().settingFor(trait));
    }

    private static void addSettings(Names names, List<GraphPlan> graphs, Function<NodePlan, @Nullable Setting> naming) {
        for (GraphPlan graph : graphs) {
            Set<GraphPlan.@Nullable End> fed = new HashSet<>(graph.inputs().values());
            graph.links().forEach(link -> fed.add(link.to()));
            for (int index = 0; index < graph.nodes().size(); index++) {
                NodePlan node = graph.nodes().get(index);
                Setting setting = naming.apply(node);
                if (setting != null) {
                    addSetting(names, node, setting, fed.contains(new GraphPlan.End(index, setting.name())));
                }
            }
        }
    }

    private static void addSetting(Names names, NodePlan node, Setting setting, boolean fed) {
        int at = node.settingIndex(setting.name());
        Value written = node.literals()[at];
        Value name = written == null ? setting.fallback() : written;
        boolean hearsAll = setting.naming() != null && setting.naming().use() == Use.HEARS;
        names.open |= fed || node.formula(at) != null || (name.isNull() && (setting.incoming() || hearsAll));
        if (!name.isNull() && node.formula(at) == null) {
            names.add(List.of(Mention.of(names.kind, Values.display(name)).text()));
        }
    }

    /** The declared outputs, and those that links leave: a node of the game's need not declare its own. */
    private static void addPins(Names names, GraphPlan graph, @Nullable String id) {
        for (int index = 0; index < graph.nodes().size(); index++) {
            NodePlan node = graph.nodes().get(index);
            if (graph.idOf(node).equals(id)) {
                int from = index;
                names.add(Stream.concat(
                                graph.links().stream().map(link -> link.from()), graph.outputs().values().stream())
                        .filter(end -> end != null && end.node() == from)
                        .map(GraphPlan.End::pin)
                        .toList());
                node.signature().outputs().forEach(pin -> names.types.put(pin.name(), pin.type()));
            }
        }
    }
}

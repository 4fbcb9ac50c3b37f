package dev.tickwire.ui.debug.input;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.EntryKind.EntryKey;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.Vocabulary;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.text.EventTitles;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A step of any kind while it is being filled in: what each of its keys holds, and what it could hold. */
final class StepDraft {
    final EntryKind<Step> kind;
    private final Program program;
    private final Vocabulary vocabulary;
    private final RunState state;
    private final List<EntityPlan> entities;
    private final List<String> preferred;
    private Obj entry;

    /** @param preferred names to choose where they are among the options */
    StepDraft(EntryKind<Step> kind, Obj start, Program program, Moment moment, List<String> preferred) {
        this.kind = kind;
        this.entry = start;
        this.program = program;
        this.preferred = preferred;
        vocabulary = new Vocabulary(program);
        state = moment.state();
        entities = moment.hasStarted()
                ? state.entities().stream().map(RunState.Thing::plan).toList()
                : program.entities();
        chooseFrom(0);
    }

    /** Whether the key's name is chosen from a list, and not typed. */
    static boolean isChosen(EntryKey key) {
        return key.holds() != null && !key.holds().mayBeComputed();
    }

    Value get(EntryKey key) {
        return entry.get(key.name());
    }

    void set(EntryKey key, Value value) {
        entry = value.isNull() ? entry.without(key.name()) : entry.with(key.name(), value);
        if (isChosen(key)) {
            chooseFrom(kind.keys().indexOf(key) + 1);
        }
    }

    /** @throws FormatException if something is missing or will not do */
    Step step() {
        boolean givesEntity = carriedType() == ValueType.ENTITY;
        return kind.read(
                givesEntity && entry.get("value") instanceof Str name
                        ? entry.with("value", Obj.of(EntityRef.KEY, name))
                        : entry);
    }

    /** What the key can name, each with its label. Empty text stands for leaving it out. */
    Map<String, String> options(EntryKey key) {
        return options(key, entry);
    }

    private Map<String, String> options(EntryKey key, Obj chosen) {
        Mention place = kind.mention(key, chosen);
        EntityPlan owner = place.entity() == null ? null : vocabulary.entity(place.entity());
        Map<String, String> options = new LinkedHashMap<>();
        if (place.kind().isEntity()) {
            if (key.optional()
                    && !(program.content() instanceof Blueprint && dependent().isPresent())) {
                options.put("", "(" + Objects.requireNonNull(key.nameOf()).unset() + ")");
            }
            // The level's own entity has behaviours, but no body.
            entities.stream()
                    .filter(entity ->
                            !entity.isLevel() || key.optional() || dependent().isPresent())
                    .forEach(entity -> options.put(entity.name(), entity.name()));
            options.keySet()
                    .removeIf(name ->
                            dependentOptions(key, name).filter(Map::isEmpty).isPresent());
        } else if (place.kind() == NameKind.ENTITY_EVENT && owner != null) {
            // Attachments seldom are what the user is after.
            owner.bindings().stream()
                    .sorted(Comparator.comparing(BindingPlan::isAttachment))
                    .forEach(binding -> options.put(binding.event(), EventTitles.of(binding.event())));
        } else if (place.kind() == NameKind.NODE && owner != null) {
            for (BindingPlan binding : owner.bindings()) {
                binding.graph().nodes().stream()
                        .filter(node -> node.type().category() == Category.GAME)
                        .forEach(node ->
                                options.put(binding.graph().idOf(node), NodeLabel.of(node.source(), node.signature())));
            }
        } else {
            vocabulary
                    .like(isChosen(key) ? place : Mention.of(place.kind(), ""))
                    .forEach(name -> options.put(name, name));
        }
        return options;
    }

    /** The key, if there is one, that names something of the entity's. */
    private Optional<EntryKey> dependent() {
        return kind.keys().stream()
                .filter(key -> isChosen(key) && key.holds() != NameKind.ENTITY)
                .findFirst();
    }

    private Optional<Map<String, String>> dependentOptions(EntryKey entity, String name) {
        return dependent().map(key -> options(key, Obj.of(entity.name(), name.isEmpty() ? Null.NULL : new Str(name))));
    }

    /** Gives each listed name from that key on one of its options, and then the value its usual content. */
    private void chooseFrom(int first) {
        for (EntryKey key : kind.keys().subList(first, kind.keys().size())) {
            if (isChosen(key)) {
                List<String> names = List.copyOf(options(key).keySet());
                Stream<String> likely = Stream.concat(preferred.stream(), names.stream())
                        .filter(name -> dependentOptions(key, name)
                                .filter(events -> events.keySet().equals(Set.of(Entity.ATTACH_EVENT)))
                                .isEmpty());
                String name = Stream.of(Stream.of(get(key).asText("")), likely, preferred.stream(), names.stream())
                        .flatMap(each -> each)
                        .filter(names::contains)
                        .findFirst()
                        .orElse("");
                entry = name.isEmpty() ? entry.without(key.name()) : entry.with(key.name(), name);
            } else if (key.type() == Value.class && dependent().isPresent()) {
                Value usual = usualValue();
                entry = entry.with(
                        key.name(), usual instanceof EntityRef entity ? new Str(entity.name()) : Values.encode(usual));
            }
        }
    }

    /** A variable's present value; and an event that carries an entity nearly always carries the player. */
    private Value usualValue() {
        return variable()
                .or(() -> choices().stream().findFirst().map(Str::new))
                .orElseGet(() -> entities.stream()
                        .filter(entity -> carriedType() == ValueType.ENTITY
                                && entity.type().has(ClassTrait.STEERED))
                        .<Value>map(entity -> new EntityRef(entity.name()))
                        .findFirst()
                        .orElse(Null.NULL));
    }

    /** The only texts that the step's value can be, if there are any. */
    List<String> choices() {
        return subject().map(vocabulary::choicesOf).orElse(List.of());
    }

    ValueType typeOf(EntryKey key) {
        return switch (key.type().getSimpleName()) {
            case "Value" -> carriedType();
            case "Obj" -> ValueType.VECTOR;
            case "String" -> ValueType.TEXT;
            case "boolean", "Boolean" -> ValueType.BOOLEAN;
            default -> ValueType.NUMBER;
        };
    }

    private ValueType carriedType() {
        return variable()
                .map(ValueType::of)
                .filter(List.of(ValueType.NUMBER, ValueType.BOOLEAN, ValueType.ENTITY)::contains)
                .or(() -> subject().map(vocabulary::typeOf))
                .orElse(ValueType.ANY);
    }

    private Optional<Value> variable() {
        return subject()
                .filter(name -> name.kind() == NameKind.VARIABLE)
                .flatMap(name -> state.variables().stream()
                        .filter(each -> each.name().equals(name.text()) && Objects.equals(each.entity(), name.entity()))
                        .map(RunState.Variable::value)
                        .findFirst());
    }

    /** Whether the level has nothing of what the step is about. */
    boolean hasNoSubject() {
        return dependent().filter(key -> get(key).isNull()).isPresent();
    }

    /** The last of its chosen names, which decides what its value is. */
    Optional<Mention> subject() {
        return dependent()
                .flatMap(any -> kind.keys().stream().filter(StepDraft::isChosen).reduce((earlier, later) -> later))
                .map(key -> kind.mention(key, entry));
    }
}

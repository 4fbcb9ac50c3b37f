package dev.tickwire.ui.debug;

import dev.tickwire.edit.Item;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.EntityPlan;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.RunState;
import dev.tickwire.sim.timeline.Words;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Triggers.Trigger;
import dev.tickwire.ui.forms.Completion;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Asks for an input to give the run by hand. */
final class InputDialogs {
    private static final String EVERYONE = "(everyone)";

    private final Session session;
    private final Debugger debugger;

    InputDialogs(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
    }

    void fireInput() {
        fire(
                "Fire an input",
                "Input",
                Triggers::inputsOf,
                "No running blueprint has an input. Add one to a bound graph, or emit an event.");
    }

    void fireEntityEvent() {
        fire("Fire an entity's event", "Event", Triggers::eventsOf, "No entity has anything bound to its events.");
    }

    private void fire(String title, String noun, Function<EntityPlan, List<Trigger>> triggersOf, String ifNone) {
        Map<String, EntityPlan> able = new LinkedHashMap<>();
        entities().stream()
                .filter(entity -> !triggersOf.apply(entity).isEmpty())
                .forEach(entity -> able.put(entity.name(), entity));
        if (able.isEmpty()) {
            session.shell().notifyWarning(ifNone);
            return;
        }
        ComboBox<String> entity = choice("input-entity", List.copyOf(able.keySet()));
        ComboBox<Trigger> trigger = choice("input-trigger", List.of());
        ValueField value = new ValueField(session.editing());
        trigger.valueProperty()
                .subscribe(chosen -> value.ask(chosen == null ? ValueType.ANY : chosen.type(), usualValue(chosen)));
        Stream<String> guesses = Stream.concat(
                        Stream.ofNullable(debugger.moment().get().instance()).map(Instance::entity),
                        able.keySet().stream())
                .filter(name -> able.containsKey(name)
                        && !triggersOf.apply(able.get(name)).get(0).label().equals(Entity.ATTACH_EVENT));
        Stream.concat(selectedEntities().filter(able::containsKey), guesses)
                .findFirst()
                .ifPresent(entity::setValue);
        entity.valueProperty().subscribe(name -> {
            trigger.getItems().setAll(triggersOf.apply(Objects.requireNonNull(able.get(name))));
            trigger.getSelectionModel().selectFirst();
        });
        selectedInputs()
                .forEach(input -> trigger.getItems().stream()
                        .filter(each -> each.label().equals(input))
                        .forEach(trigger::setValue));
        if (ask(
                title,
                "Fire",
                new Form().row("Entity", entity).row(noun, trigger).row("Value", value),
                value,
                value::commit)) {
            send(trigger.getValue().step().apply(value.value()));
        }
    }

    void emit() {
        TextField name = new TextField();
        name.setId("input-name");
        name.setPromptText("The event's name");
        Completion.attach(name, Names.completer(session.editing(), Naming.Subject.BUS_EVENT));
        ComboBox<String> to = choice(
                "input-entity",
                Stream.concat(Stream.of(EVERYONE), entities().stream().map(EntityPlan::name))
                        .toList());
        ValueField data = new ValueField(session.editing());
        if (ask(
                "Emit an event",
                "Emit",
                new Form().row("Name", name).row("To", to).row("Data", data),
                name,
                () -> data.commit() && !name.getText().isBlank())) {
            send(new Step.Emit(
                    name.getText().strip(),
                    to.getSelectionModel().getSelectedIndex() == 0 ? null : to.getValue(),
                    data.value()));
        }
    }

    /** @param chosen the variable to start with */
    void setVariable(RunState.@Nullable Variable chosen) {
        // A step names a variable by entity and name, and so reaches only the first that has both.
        Set<String> reached = new HashSet<>();
        List<RunState.Variable> all = debugger.moment().get().state().variables().stream()
                .filter(each -> reached.add(each.entity() + " " + each.name()))
                .toList();
        int start = chosen == null
                ? 0
                : all.stream()
                        .map(each -> each.scope() + " " + each.name())
                        .toList()
                        .indexOf(chosen.scope() + " " + chosen.name());
        if (chosen != null && start < 0) {
            session.shell()
                    .notifyWarning(chosen.entity() + " has more than one variable \"" + chosen.name()
                            + "\", and only the first can be set.");
            return;
        }
        if (all.isEmpty()) {
            session.shell()
                    .notifyWarning(
                            debugger.moment().get().hasStarted()
                                    ? "The level has no variables."
                                    : "Variables exist once the level has loaded. Step a tick first.");
            return;
        }
        ComboBox<String> variable = choice(
                "input-variable",
                all.stream().map(each -> each.name() + " of " + each.owner()).toList());
        variable.getSelectionModel().select(start);
        ValueField value = new ValueField(session.editing());
        variable.getSelectionModel().selectedIndexProperty().subscribe(index -> {
            Value now = all.get(index.intValue()).value();
            value.ask(
                    now instanceof Num || now instanceof Bool || now instanceof EntityRef
                            ? ValueType.of(now)
                            : ValueType.ANY,
                    now);
        });
        if (ask(
                "Set a variable",
                "Set",
                new Form().row("Variable", variable).row("Value", value),
                value,
                value::commit)) {
            RunState.Variable target = all.get(variable.getSelectionModel().getSelectedIndex());
            send(new Step.SetVariable(target.entity(), target.name(), value.value()));
        }
    }

    /** What can be done with a resource that is pending. */
    List<Command> forResource(String url) {
        return List.of(
                new Command(Feather.CLOCK, "Delay…", () -> delay(url)),
                new Command(Feather.CHECK, "Load now", () -> send(new Step.Resource(url, 0.0, false, Null.NULL))),
                new Command(Feather.X_OCTAGON, "Fail now", () -> send(new Step.Resource(url, 0.0, true, Null.NULL))));
    }

    private void delay(String url) {
        ValueField seconds = new ValueField(session.editing());
        seconds.ask(ValueType.NUMBER, Value.of(5));
        if (ask(
                "Delay " + url,
                "Delay",
                new Form().row("Seconds", seconds),
                seconds,
                () -> seconds.commit() && seconds.value().asNumber(-1) >= 0)) {
            send(new Step.Resource(url, seconds.value().asNumber(0), false, Null.NULL));
        }
    }

    private void send(Step step) {
        debugger.perform(step);
        debugger.recentInputs().add(step);
        if (!debugger.playing().get()) {
            session.shell()
                    .notifyStatus("Queued for the next tick: " + debugger.labelled(Words.ofInput(step))
                            + ". Step or play to see it.");
        }
    }

    private boolean ask(String title, String verb, Form form, Node first, BooleanSupplier isValid) {
        return Dialogs.checked(
                session.shell(),
                title,
                verb,
                form.note("It takes effect in the next tick. In the past, it starts a new future."),
                first,
                isValid);
    }

    private List<EntityPlan> entities() {
        Report report = debugger.report().get();
        if (report.moment().hasStarted() || report.program() == null) {
            return report.moment().state().entities().stream()
                    .map(RunState.Thing::plan)
                    .toList();
        }
        return report.program().entities();
    }

    private Stream<String> selectedEntities() {
        List<String> names = Program.entityNames(
                session.editing().levelName(), session.editing().content());
        List<Integer> selected = session.navigation().selection().get() instanceof Selection.Entities chosen
                ? chosen.indices()
                : List.of();
        return selected.stream().filter(index -> index < names.size()).map(names::get);
    }

    private Stream<String> selectedInputs() {
        return session.navigation().selection().get() instanceof Selection.Items chosen
                ? chosen.items().stream()
                        .filter(item -> item.kind() == Item.Kind.INPUT)
                        .map(Item::id)
                : Stream.empty();
    }

    /** An event that carries an entity nearly always carries the player. */
    private Value usualValue(@Nullable Trigger trigger) {
        if (trigger == null || trigger.type() != ValueType.ENTITY) {
            return Null.NULL;
        }
        return entities().stream()
                .filter(each ->
                        each.type().name().equals("Player") || each.name().equals("Player"))
                .<Value>map(each -> new EntityRef(each.name()))
                .findFirst()
                .orElse(Null.NULL);
    }

    private <T> ComboBox<T> choice(String id, List<T> options) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(options));
        box.setId(id);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : debugger.labelled(option.toString());
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("nothing is typed here");
            }
        });
        box.setMaxWidth(Double.MAX_VALUE);
        box.getSelectionModel().selectFirst();
        return box;
    }
}

package dev.tickwire.ui.debug.input;

import dev.tickwire.edit.Item;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.EntryKind.EntryKey;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.rows.Command;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** Asks for a step to give the run by hand. Each kind of step gets a field for each of its keys. */
public record InputDialogs(Session session, Debugger debugger) {

    /** @param key the one that tells the kind of step */
    public void ask(String key) {
        ask(Obj.of(key, Null.NULL));
    }

    /** A step names a variable by entity and name, and so reaches only the first that has both. */
    public void setVariable(RunState.Variable chosen) {
        boolean reached = debugger.moment().get().state().variables().stream()
                .filter(each -> each.name().equals(chosen.name()) && Objects.equals(each.entity(), chosen.entity()))
                .limit(1)
                .allMatch(first -> first.scope().equals(chosen.scope()));
        if (reached) {
            ask(new Step.SetVariable(chosen.entity(), chosen.name(), Null.NULL).toJson());
        } else {
            session.shell()
                    .notifyWarning(debugger.labelled(chosen.entity() + " has more than one variable \"" + chosen.name()
                            + "\", and only the first can be set."));
        }
    }

    /** What can be done with a resource that is pending. */
    public List<Command> forResource(String url) {
        return List.of(
                new Command(Feather.CLOCK, "Delay…", () -> ask(new Step.Resource(url, 5.0, false, Null.NULL).toJson())),
                new Command(Feather.CHECK, "Load now", () -> send(new Step.Resource(url, 0.0, false, Null.NULL))),
                new Command(Feather.X_OCTAGON, "Fail now", () -> send(new Step.Resource(url, 0.0, true, Null.NULL))));
    }

    private void ask(Obj start) {
        Program program = debugger.report().get().program();
        EntryKind<Step> kind = EntryKind.among(Step.KINDS, start);
        StepDraft draft = program == null
                ? null
                : new StepDraft(kind, start, program, debugger.moment().get(), selectedNames(program));
        if (draft != null && draft.hasNoSubject() && kind.type() == Step.Input.class) {
            // Where no graph has an input, the game's own nodes are what starts things.
            ask("node");
            return;
        }
        if (draft == null || draft.hasNoSubject()) {
            session.shell().notifyWarning("The running level has nothing for that step to fire or set.");
            return;
        }
        Form fields = new Form();
        Node first = fields;
        for (EntryKey key : kind.keys()) {
            Node field = field(draft, key, fields);
            field.setId("input-" + key.name());
            fields.row(label(key), field);
            boolean isTyped = !StepDraft.isChosen(key)
                    && (key.holds() == null || draft.get(key).isNull());
            first = first.equals(fields) && isTyped ? field : first;
        }
        FormLayout layout = new FormLayout("input-dialog").put("fields", fields).put("objection", "");
        String verb = kind.title().replaceFirst(" .*", "");
        if (Dialogs.checked(
                session.shell(),
                kind.title(),
                verb,
                layout.load(),
                first,
                () -> TextEntry.commitAll(fields) && isValid(draft, layout))) {
            send(draft.step());
        }
    }

    private static String label(EntryKey key) {
        NameKind kind = key.holds();
        return Phrases.capitalised(
                kind == null || kind.isEntity() ? key.name() : kind.noun().replaceFirst(".* ", ""));
    }

    private Node field(StepDraft draft, EntryKey key, Form fields) {
        Editable value = Editable.of(label(key), () -> draft.get(key), entered -> {
            draft.set(key, entered);
            Live.refresh(fields);
        });
        if (StepDraft.isChosen(key)) {
            return Live.by(() -> draft.options(key), options -> DropDowns.choice(value, labelled(options)));
        }
        if (key.holds() != null) {
            return new TextEntry(
                    value.name(),
                    value.get().asText(""),
                    Completer.ofNames(draft.options(key)::keySet),
                    text -> value.set(Value.of(text.isBlank() ? null : text.strip())));
        }
        return Live.by(
                draft::subject,
                subject -> key.type() == Value.class && !draft.choices().isEmpty()
                        ? DropDowns.choice(value, DropDowns.optionsOf(draft.choices()))
                        : ValueEditor.literal(
                                session.editing(), key.name(), draft.typeOf(key), value.get(), value::set));
    }

    private List<DropDowns.Option> labelled(Map<String, String> options) {
        Iterator<String> labels = Words.numbered(List.copyOf(options.values())).iterator();
        return options.keySet().stream()
                .map(name -> DropDowns.Option.of(name, debugger.labelled(labels.next())))
                .toList();
    }

    private static boolean isValid(StepDraft draft, FormLayout layout) {
        try {
            draft.step();
            return true;
        } catch (FormatException fault) {
            layout.put("objection", Phrases.capitalised(String.valueOf(fault.getMessage())));
            return false;
        }
    }

    private void send(Step step) {
        debugger.perform(step);
        debugger.recentInputs().remove(step);
        debugger.recentInputs().addFirst(step);
        if (!debugger.playing().get()) {
            session.shell()
                    .notifyStatus("Queued for the next tick: " + debugger.labelled(step.describeFully())
                            + ". Step or play to see it.");
        }
    }

    /** The selected entities or inputs, and then the entity whose blueprint is on the canvas. */
    private List<String> selectedNames(Program program) {
        Selection selection = session.navigation().selection().get();
        List<String> entities = Program.entityNames(program.name(), program.content());
        Stream<String> selected = selection instanceof Selection.Entities chosen
                ? chosen.indices().stream()
                        .filter(index -> index < entities.size())
                        .map(entities::get)
                : selection instanceof Selection.Items chosen
                        ? chosen.items().stream().map(Item::id)
                        : Stream.empty();
        return Stream.concat(
                        selected,
                        Stream.ofNullable(debugger.moment().get().instance()).map(Instance::entity))
                .toList();
    }
}

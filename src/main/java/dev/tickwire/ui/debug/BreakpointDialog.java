package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Breakpoint.Kind;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Completion;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Asks what a breakpoint waits for, and on what condition. */
final class BreakpointDialog {
    private BreakpointDialog() {}

    /** A node can be chosen only if the first suggestion is on one. */
    static Optional<Breakpoint> ask(Editing editing, Shell shell, Breakpoint initial, String verb) {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        if (initial.kind() == Kind.NODE) {
            kinds.put(initial.label(editing.content(), editing.catalog().get()) + " runs", Kind.NODE);
        }
        kinds.put("An event is delivered", Kind.EVENT);
        kinds.put("A variable changes", Kind.VARIABLE);
        kinds.put("There is a script error", Kind.ERROR);
        ComboBox<String> choice = new ComboBox<>(FXCollections.observableArrayList(kinds.keySet()));
        choice.setId("breakpoint-kind");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.getSelectionModel().select(List.copyOf(kinds.values()).indexOf(initial.kind()));
        Supplier<Kind> kind = () -> kinds.getOrDefault(choice.getValue(), Kind.EVENT);

        TextField subject = new TextField(initial.kind() == Kind.NODE ? "" : initial.subject());
        subject.setId("breakpoint-subject");
        Completion.attach(subject, Completer.ofNames(() -> names(editing, kind.get())));
        Form named = new Form().row("Name", subject);
        choice.valueProperty().subscribe(chosen -> {
            Views.showIf(named, kind.get() != Kind.NODE);
            subject.setPromptText(kind.get() == Kind.ERROR ? "Part of the message; empty for any" : "Empty for any");
        });
        TextEntry condition =
                new TextEntry("Condition", initial.condition(), Names.inExpressions(editing), ValueText::expression);
        condition.field().setId("breakpoint-condition");
        condition.field().setPromptText("Such as value > 3; empty for always");
        Form form = new Form()
                .row("Stop when", choice)
                .add(named)
                .row("Condition", condition)
                .note(
                        "In the condition, value is what the node got, the event's data, the variable's new value or the error's message.");
        if (!Dialogs.checked(
                shell,
                "Breakpoint",
                verb,
                form,
                initial.kind() == Kind.NODE ? condition.field() : subject,
                condition::commit)) {
            return Optional.empty();
        }
        Breakpoint place = kind.get() == Kind.NODE
                ? initial
                : Breakpoint.on(kind.get(), subject.getText().strip());
        return Optional.of(place.when(condition.field().getText()));
    }

    private static List<String> names(Editing editing, Kind kind) {
        return kind.subjects().stream()
                .flatMap(subject -> Names.of(editing.uses(), subject).stream())
                .distinct()
                .toList();
    }
}

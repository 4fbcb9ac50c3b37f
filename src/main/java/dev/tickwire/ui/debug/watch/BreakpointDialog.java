package dev.tickwire.ui.debug.watch;

import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Breakpoint.Kind;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Completion;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueText;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Asks what a breakpoint waits for, and on what condition. */
public final class BreakpointDialog {

    private BreakpointDialog() {}

    /** A node can be chosen only if the first suggestion is on one. */
    public static Optional<Breakpoint> ask(Editing editing, Shell shell, Breakpoint initial, String verb) {
        boolean onNode = initial.kind() == Kind.NODE;
        String node = initial.label(editing.content(), editing.catalog().get()) + " runs";
        List<String> labels = List.of(node, "An event is delivered", "A variable changes", "There is a script error");
        List<Kind> kinds = List.of(Kind.NODE, Kind.EVENT, Kind.VARIABLE, Kind.ERROR);
        ComboBox<String> choice = DropDowns.of("Stop when", labels.subList(onNode ? 0 : 1, labels.size()));
        choice.setValue(labels.get(kinds.indexOf(initial.kind())));
        ObservableValue<Kind> kind = choice.valueProperty().map(label -> kinds.get(labels.indexOf(label)));
        TextField subject = new TextField(onNode ? "" : initial.subject());
        subject.promptTextProperty()
                .bind(kind.map(now -> now == Kind.ERROR ? "Part of the message; empty for any" : "Empty for any"));
        Completion.attach(
                subject,
                Completer.ofNames(() -> kind.getValue().subjects().stream()
                        .flatMap(each -> Names.of(editing.uses(), each).stream())
                        .distinct()
                        .toList()));
        TextEntry condition =
                new TextEntry("Condition", initial.condition(), Names.inExpressions(editing), ValueText::expression);
        condition.field().setPromptText("Such as value > 3; empty for always");
        Form form = new FormLayout("breakpoint-dialog")
                .put("kind", choice)
                .put("subject", subject)
                .put("condition", condition)
                .follow("named", kind.map(now -> now != Kind.NODE))
                .load();
        if (!Dialogs.checked(
                shell, "Breakpoint", verb, form, onNode ? condition.field() : subject, condition::commit)) {
            return Optional.empty();
        }
        Breakpoint place = kind.getValue() == Kind.NODE
                ? initial
                : Breakpoint.on(kind.getValue(), subject.getText().strip());
        return Optional.of(place.when(condition.field().getText()));
    }
}

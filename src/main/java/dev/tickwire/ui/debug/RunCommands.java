package dev.tickwire.ui.debug;

import dev.tickwire.edit.Item;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** Handles the actions of the Run menu. */
final class RunCommands {
    private final Session session;
    private final Debugger debugger;

    RunCommands(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
    }

    void register() {
        Actions actions = session.shell().actions();
        ObservableValue<Boolean> open = session.editing().vacant().not();
        ObservableValue<Boolean> started = debugger.moment().map(Moment::hasStarted);
        ObservableValue<Boolean> any = debugger.breakpoints().all().map(all -> !all.isEmpty());
        actions.handle(
                Action.PLAY_PAUSE,
                running(() -> {
                    if (debugger.playing().get() || debugger.tickInWork() > 0) {
                        debugger.pause();
                    } else {
                        debugger.play();
                    }
                }),
                open);
        actions.handle(Action.RESET, debugger::reset, open);
        Map.of(
                        Action.STEP_NODE,
                        Stride.NODE,
                        Action.STEP_EVENT,
                        Stride.EVENT,
                        Action.STEP_ROUND,
                        Stride.ROUND,
                        Action.STEP_TICK,
                        Stride.TICK)
                .forEach((action, stride) -> actions.handle(action, running(() -> debugger.step(stride, true)), open));
        Map.of(
                        Action.BACK_NODE,
                        Stride.NODE,
                        Action.BACK_EVENT,
                        Stride.EVENT,
                        Action.BACK_ROUND,
                        Stride.ROUND,
                        Action.BACK_TICK,
                        Stride.TICK)
                .forEach((action, stride) -> actions.handle(action, () -> debugger.step(stride, false), started));
        actions.handle(Action.NEXT_BUSY_TICK, running(() -> debugger.goToBusyTick(true)), open);
        actions.handle(Action.PREVIOUS_BUSY_TICK, () -> debugger.goToBusyTick(false), started);

        actions.handle(
                Action.TOGGLE_BREAKPOINT,
                () -> debugger.breakpoints().toggle(onSelectedNodes()),
                session.navigation()
                        .selection()
                        .map(selection -> !onSelectedNodes().isEmpty()));
        actions.handle(Action.ADD_BREAKPOINT, this::addBreakpoint, open);
        actions.handle(Action.CLEAR_BREAKPOINTS, debugger.breakpoints()::clear, any);
        actions.handle(Action.NEXT_BREAKPOINT, running(() -> debugger.runToBreakpoint(true)), any);
        actions.handle(Action.PREVIOUS_BREAKPOINT, () -> debugger.runToBreakpoint(false), any);

        InputDialogs dialogs = new InputDialogs(session, debugger);
        InputMenu.ACTIONS.forEach((key, action) -> actions.handle(action, running(() -> dialogs.ask(key)), open));
        actions.handle(Action.ADD_WATCH, this::addWatch, open);
        actions.handle(Action.WHY, this::why, started);
        actions.handle(Action.SAVE_LOG, () -> LogFile.save(session.editing(), session.shell(), debugger), started);
    }

    /** A command that needs a level that loads, and otherwise says why it does not. */
    private Runnable running(Runnable command) {
        return () -> {
            Report report = debugger.report().get();
            if (report.refusal().isEmpty()) {
                command.run();
            } else {
                session.shell().notifyWarning(Readout.ofRefusal(report));
                session.navigation().show(Panel.BUS);
            }
        };
    }

    private List<Breakpoint> onSelectedNodes() {
        return session.navigation().selection().get() instanceof Selection.Items chosen
                ? chosen.items().stream()
                        .filter(item -> item.kind() == Item.Kind.NODE)
                        .map(item -> Breakpoint.onNode(chosen.blueprint(), item.id()))
                        .toList()
                : List.of();
    }

    private void addBreakpoint() {
        Breakpoint place = onSelectedNodes().stream().findFirst().orElse(Breakpoint.on(Breakpoint.Kind.EVENT, ""));
        Breakpoint initial = debugger.breakpoints().all().get().stream()
                .filter(place::isAt)
                .findFirst()
                .orElse(place);
        BreakpointDialog.ask(
                        session.editing(),
                        session.shell(),
                        initial,
                        debugger.breakpoints().has(place) ? "Change" : "Add")
                .ifPresent(debugger.breakpoints()::put);
    }

    private void addWatch() {
        TextEntry source =
                new TextEntry("Expression to watch", "", Names.inExpressions(session.editing()), ValueText::expression);
        source.field().setPromptText("Such as vars.score * 2");
        if (Dialogs.checked(
                session.shell(),
                "Watch an expression",
                "Watch",
                new Form().add(source),
                source.field(),
                source::commit)) {
            debugger.watches().add(source.field().getText());
            session.navigation().show(Panel.WATCH);
        }
    }

    /** Of the selected node, or without one, of the step on show. */
    private void why() {
        Moment moment = debugger.moment().get();
        Instance instance = moment.instance();
        Optional<String> node = onSelectedNodes().stream()
                .filter(each -> instance != null && each.blueprint().equals(instance.blueprint()))
                .map(Breakpoint::subject)
                .findFirst();
        debugger.why(inquiry -> instance != null && node.isPresent()
                ? inquiry.why(instance, node.get())
                : inquiry.why(moment.position()));
    }
}

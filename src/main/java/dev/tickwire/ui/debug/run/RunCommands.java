package dev.tickwire.ui.debug.run;

import dev.tickwire.edit.Item;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.Stride;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.input.InputDialogs;
import dev.tickwire.ui.debug.input.InputMenu;
import dev.tickwire.ui.debug.log.LogFile;
import dev.tickwire.ui.debug.watch.BreakpointDialog;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueText;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;

/** Handles the actions of the Run menu. */
public record RunCommands(Editing editing, Navigation navigation, Shell shell, Debugger debugger) {

    public static void install(Session session, Debugger debugger) {
        new RunCommands(session.editing(), session.navigation(), session.shell(), debugger)
                .register(new InputDialogs(session, debugger));
    }

    private void register(InputDialogs dialogs) {
        Actions actions = shell.actions();
        ObservableValue<Boolean> open = editing.vacant().not();
        ObservableValue<Boolean> started = debugger.moment().map(Moment::hasStarted);
        ObservableValue<Boolean> any = debugger.hasBreakpoints();
        actions.handle(
                Action.PLAY_PAUSE,
                running(() -> {
                    if (debugger.playing().get() || debugger.player().tickInWork() > 0) {
                        debugger.pause();
                    } else {
                        debugger.play();
                    }
                }),
                open);
        actions.handle(Action.RESET, debugger::reset, open);
        for (Stride stride : Stride.values()) {
            actions.handle(Action.valueOf("STEP_" + stride), running(() -> debugger.step(stride, true)), open);
            actions.handle(Action.valueOf("BACK_" + stride), () -> debugger.step(stride, false), started);
        }
        actions.handle(
                Action.NEXT_BUSY_TICK,
                running(() -> debugger.move(run -> run.goToBusyTick(true), "Nothing happens " + debugger.reach())),
                open);
        actions.handle(
                Action.PREVIOUS_BUSY_TICK, moving(run -> run.goToBusyTick(false), "No earlier tick is busy."), started);

        actions.handle(
                Action.TOGGLE_BREAKPOINT,
                () -> debugger.mark(marks -> marks.toggling(onSelectedNodes())),
                navigation.selection().map(selection -> !onSelectedNodes().isEmpty()));
        actions.handle(Action.ADD_BREAKPOINT, this::addBreakpoint, open);
        actions.handle(Action.CLEAR_BREAKPOINTS, debugger::clearBreakpoints, any);
        actions.handle(Action.NEXT_BREAKPOINT, running(debugger::runToBreakpoint), any);
        actions.handle(
                Action.PREVIOUS_BREAKPOINT,
                moving(run -> run.runToBreakpoint(false), "No breakpoint was hit before this."),
                any);

        InputMenu.ACTIONS.forEach((key, action) -> actions.handle(action, running(() -> dialogs.ask(key)), open));
        actions.handle(Action.ADD_WATCH, this::addWatch, open);
        actions.handle(Action.WHY, this::why, started);
        actions.handle(Action.SAVE_LOG, () -> LogFile.save(editing, shell, debugger), started);
    }

    private Runnable moving(Predicate<Timeline> move, String ifStuck) {
        return () -> debugger.move(move, ifStuck);
    }

    /** A command that needs a level that loads, and otherwise says why it does not. */
    private Runnable running(Runnable command) {
        return () -> {
            Report report = debugger.report().get();
            if (report.refusal().isEmpty()) {
                command.run();
            } else {
                shell.notifyWarning(report.refusal());
                navigation.show(Panel.BUS);
            }
        };
    }

    private List<Breakpoint> onSelectedNodes() {
        return navigation.selection().get() instanceof Selection.Items chosen
                ? chosen.items().stream()
                        .filter(item -> item.kind() == Item.Kind.NODE)
                        .map(item -> Breakpoint.onNode(chosen.blueprint(), item.id()))
                        .toList()
                : List.of();
    }

    private void addBreakpoint() {
        Breakpoint place = onSelectedNodes().stream().findFirst().orElse(Breakpoint.on(Breakpoint.Kind.EVENT, ""));
        Optional<Breakpoint> there = debugger.marks().get().find(place);
        BreakpointDialog.ask(editing, shell, there.orElse(place), there.isPresent() ? "Change" : "Add")
                .ifPresent(asked -> debugger.mark(marks -> marks.with(asked)));
    }

    private void addWatch() {
        TextEntry source =
                new TextEntry("Expression to watch", "", Names.inExpressions(editing), ValueText::expression);
        source.field().setPromptText("Such as vars.score * 2");
        if (Dialogs.checked(
                shell, "Watch an expression", "Watch", new Form().add(source), source.field(), source::commit)) {
            debugger.mark(marks -> marks.watching(source.field().getText()));
            navigation.show(Panel.WATCH);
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

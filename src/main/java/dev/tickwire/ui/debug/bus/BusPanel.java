package dev.tickwire.ui.debug.bus;

import dev.tickwire.sim.timeline.inspection.Difference;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Banner;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.input.InputMenu;
import dev.tickwire.ui.debug.rows.KindFilter;
import dev.tickwire.ui.debug.rows.LineList;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The inspector: a tick's events round by round, a filter over the whole run, and who is listening. */
public final class BusPanel extends VBox {

    public BusPanel(Session session, Debugger debugger) {
        Actions actions = session.shell().actions();
        TextField words = new TextField();
        KindFilter<EventFilter.Group> groups = new KindFilter<>("Any outcome", List.of(EventFilter.Group.values()));
        Callable<EventFilter> filter =
                () -> new EventFilter(words.getText(), groups.ticked().get());
        BusViewModel model =
                new BusViewModel(debugger, Bindings.createObjectBinding(filter, words.textProperty(), groups.ticked()));
        LineList<Happening> found = new LineList<>(debugger, model::foundRow);
        model.found.subscribe(all -> found.show(all == null ? List.of() : all));
        Observable[] sources = {debugger.report(), debugger.playing(), model.found};
        RoundsView rounds = new RoundsView(debugger, model);
        ListenerTable listeners = new ListenerTable(debugger, model.filter);
        SidePane side = new SidePane(debugger, model, () -> actions.run(Panel.BUS));
        new FormLayout("bus-panel")
                .put("words", words)
                .put("groups", groups)
                .put("send", new InputMenu(session, debugger))
                .put("rounds", rounds)
                .put("listeners", listeners)
                .put("found", found)
                .put("side", side)
                .buttons(actions)
                .follow("status", Bindings.createStringBinding(model::status, sources))
                .follow("advice", Bindings.createStringBinding(model::advice, sources))
                .follow("quiet", model.rounds.map(List::isEmpty))
                .follow("filtered", model.found.isNotNull())
                .put("banner", differenceBanner(debugger))
                .loadInto(this);
        Stream.of(rounds, listeners, found, side).forEach(Views::addOnceShown);
        debugger.report().subscribe(report -> {
            Views.setState(this, "refused", !report.refusal().isEmpty());
            Views.setState(this, "stopped", !report.breakReason().isEmpty());
        });
    }

    private static Banner differenceBanner(Debugger debugger) {
        Banner banner = new Banner(Feather.GIT_BRANCH);
        var difference = debugger.difference();
        Runnable goThere = () -> Optional.ofNullable(difference.get()).ifPresent(at -> debugger.goTo(at.position()));
        banner.getActions().add(new org.controlsfx.control.action.Action("Go there", event -> goThere.run()));
        banner.textProperty()
                .bind(difference.map(BusPanel::words).map(debugger::labelled).orElse(""));
        banner.setOnHiding(event -> difference.set(null));
        return banner;
    }

    private static String words(Difference difference) {
        return "The edit first changes tick " + difference.position().tick() + ". Before: " + difference.before()
                + ".\nNow: " + difference.after() + ".";
    }
}

package dev.tickwire.ui.window;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.Report;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.RunPlaces;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.controlsfx.control.BreadCrumbBar;

/**
 * The way into the subgraph on show, each step of which leads back there. Where the level runs it, that is the way from
 * the chosen instance's entity, even if the blueprint was opened by itself.
 */
final class Trail extends BreadCrumbBar<Trail.Crumb> {
    record Crumb(String label, Runnable go) {
        @Override
        public String toString() {
            return label;
        }
    }

    private final OpenTabs tabs;
    private final Editing editing;
    private final Navigation navigation;
    private final Debugger debugger;

    Trail(OpenTabs tabs, Editing editing, Navigation navigation, Debugger debugger) {
        this.editing = editing;
        this.tabs = tabs;
        this.navigation = navigation;
        this.debugger = debugger;
        setId("breadcrumbs");
        setAutoNavigationEnabled(false);
        setFocusTraversable(false);
        setOnCrumbAction(event -> event.getSelectedCrumb().getValue().go().run());
        tabs.spot.subscribe(spot -> follow());
        debugger.report().map(report -> report.moment().instance()).subscribe(instance -> follow());
        debugger.report().map(Report::program).subscribe(program -> follow());
    }

    private void follow() {
        GraphPath open = tabs.current.getValue();
        Instance instance = debugger.report().get().moment().instance();
        Program program = debugger.report().get().program();
        GraphPath path = open;
        OpenFile home = tabs.spot.get().home();
        List<Crumb> crumbs = new ArrayList<>();
        if (open != null && instance != null && program != null) {
            GraphPath running = RunPlaces.pathTo(instance, program);
            // Until the run has caught up, its instance is still one of the graph that was open before.
            if (running != null
                    && running.blueprint().equals(open.blueprint())
                    && running.hops().containsAll(open.hops())) {
                path = running;
                home = editing.played().get();
                crumbs.add(new Crumb(
                        debugger.labelled(instance.entity()),
                        () -> navigation.reveal(editing.played().get(), RunPlaces.of(instance, program))));
            }
        }
        Views.showIf(this, path != null && !path.hops().isEmpty());
        if (path != null) {
            show(home, path, crumbs);
        }
    }

    private void show(OpenFile home, GraphPath path, List<Crumb> crumbs) {
        IntStream.range(0, path.hops().size())
                .forEach(depth ->
                        crumbs.add(new Crumb(labelOf(home, path.upTo(depth)), () -> tabs.goUpTo(home, path, depth))));
        crumbs.add(new Crumb(labelOf(home, path), () -> {}));
        setSelectedCrumb(buildTreeModel(crumbs.toArray(Crumb[]::new)));
    }

    private String labelOf(OpenFile home, GraphPath path) {
        OpenFile holder = editing.holderOf(home, path.blueprint());
        return path.blueprint() + (holder.equals(home) ? "" : " · " + holder.name());
    }
}

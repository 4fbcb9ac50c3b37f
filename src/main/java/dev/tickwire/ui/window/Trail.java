package dev.tickwire.ui.window;

import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import java.util.ArrayList;
import java.util.List;
import org.controlsfx.control.BreadCrumbBar;

/** The way into the subgraph on show, each step of which leads back there. */
final class Trail extends BreadCrumbBar<Trail.Crumb> {
    record Crumb(String label, Runnable go) {
        @Override
        public String toString() {
            return label;
        }
    }

    Trail(OpenTabs tabs, Navigation navigation, Debugger debugger) {
        setOnCrumbAction(event -> event.getSelectedCrumb().getValue().go().run());
        tabs.current().subscribe(path -> {
            Views.showIf(this, path != null && !path.hops().isEmpty());
            if (path != null) {
                List<Crumb> crumbs = new ArrayList<>();
                for (int i = 0; i < path.hops().size(); i++) {
                    int depth = i;
                    crumbs.add(new Crumb(path.upTo(depth).blueprint(), () -> tabs.goUpTo(path, depth)));
                }
                crumbs.add(new Crumb(path.blueprint(), () -> {}));
                setSelectedCrumb(buildTreeModel(crumbs.toArray(Crumb[]::new)));
            }
        });
    }
}

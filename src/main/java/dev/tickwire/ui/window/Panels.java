package dev.tickwire.ui.window;

import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.debug.bus.BusPanel;
import dev.tickwire.ui.debug.log.LogPanel;
import dev.tickwire.ui.debug.watch.WatchPanel;
import dev.tickwire.ui.details.DetailsPanel;
import dev.tickwire.ui.explore.ExplorePanel;
import dev.tickwire.ui.explore.Exploring;
import dev.tickwire.ui.find.FindCommands;
import dev.tickwire.ui.level.tree.LevelPanel;
import dev.tickwire.ui.palette.NodePalette;
import dev.tickwire.ui.problems.ChangesPanel;
import dev.tickwire.ui.problems.ConflictsPanel;
import dev.tickwire.ui.problems.ProblemsPanel;
import dev.tickwire.ui.scene.ScenePanel;
import dev.tickwire.ui.tests.TestsModel;
import dev.tickwire.ui.tests.TestsPanel;
import java.util.List;
import java.util.function.Function;
import javafx.scene.layout.Region;

/** Every panel of the window, with how its view is made. Those on one side are shown in this order. */
final class Panels {
    /** What a panel's view is made from. */
    record Parts(
            Session session,
            Debugger debugger,
            CentreArea centre,
            TestsModel tests,
            Exploring exploring,
            FindCommands finding) {}

    record Entry(Panel panel, Function<Parts, Region> view) {}

    static final List<Entry> ALL = List.of(
            new Entry(Panel.GRAPH, parts -> parts.centre),
            new Entry(Panel.LEVEL, parts -> new LevelPanel(parts.session)),
            new Entry(Panel.NODES, parts -> new NodePalette(parts.session.editing(), parts.centre::addNode)),
            new Entry(Panel.DETAILS, parts -> new DetailsPanel(parts.session, parts.debugger)),
            new Entry(Panel.SCENE, parts -> new ScenePanel(parts.session, parts.debugger)),
            new Entry(Panel.WATCH, parts -> new WatchPanel(parts.session, parts.debugger)),
            new Entry(Panel.BUS, parts -> new BusPanel(parts.session, parts.debugger)),
            new Entry(Panel.PROBLEMS, parts -> new ProblemsPanel(parts.session)),
            new Entry(Panel.LOG, parts -> new LogPanel(parts.session.shell(), parts.debugger)),
            new Entry(Panel.TESTS, parts -> new TestsPanel(parts.session.shell().actions(), parts.tests)),
            new Entry(
                    Panel.EXPLORE,
                    parts -> new ExplorePanel(parts.session.shell().actions(), parts.exploring)),
            new Entry(Panel.FIND, parts -> parts.finding.panel()),
            new Entry(Panel.CHANGES, parts -> new ChangesPanel(parts.session)),
            new Entry(Panel.CONFLICTS, parts -> new ConflictsPanel(parts.session)));

    private Panels() {}
}

package dev.tickwire.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.arrange.Arranger;
import dev.tickwire.edit.graph.Copying;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.TextSearch;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.edit.refactor.Collapse;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Times what a user waits for, without the window, on every {@link LevelShape} at three sizes. The arguments are
 * patterns for the shapes and the jobs, and then the sizes.
 */
public final class JobsBench {
    private static final Catalog CATALOG = Catalog.standard();
    private static final int FEWEST_REPEATS = 3;
    private static final int MOST_REPEATS = 9;
    private static final double REPEAT_MILLIS = 250;

    private final LevelShape shape;
    private final int size;
    private final String jobs;
    private final Document document;
    private final Graph graph;
    private final Document edited;
    private final Path file = Commands.newFolder().resolve("level.json");

    private JobsBench(LevelShape shape, int size, String jobs) {
        this.shape = shape;
        this.size = size;
        this.jobs = jobs;
        DocumentFile.at(file).save(shape.document(size));
        document = DocumentFile.open(file).document();
        graph = Graph.of(document, LevelShape.MAIN, CATALOG);
        edited = SettingEdits.set(graph, "n4", "b", Value.of(2)).apply(document);
    }

    public static void main(String[] arguments) {
        for (String size : arguments.length > 2
                ? List.of(arguments).subList(2, arguments.length)
                : List.of("100", "10000", "100000")) {
            for (LevelShape shape : LevelShape.named(arguments.length > 0 ? arguments[0] : ".*")) {
                JobsBench bench =
                        new JobsBench(shape, Integer.parseInt(size), arguments.length > 1 ? arguments[1] : ".*");
                bench.files();
                bench.editing();
                bench.commands();
                bench.merging();
                bench.filtering();
            }
        }
    }

    private void files() {
        time("open", () -> DocumentFile.open(file));
        DocumentFile[] saved = {
            DocumentFile.open(file).movedTo(file.resolveSibling("edited.json")).save(edited)
        };
        time("save", () -> {
            Document last = saved[0].document();
            saved[0] = saved[0].save(last.content().equals(edited.content()) ? document : edited);
        });
        saved[0].save(edited);
        try (RecoverySlot slot = RecoverySlot.create()) {
            slot.keep(UnsavedWork.of(edited, null));
            time("keep for recovery", () -> slot.keep(UnsavedWork.of(edited, null)));
            time("recover", slot::read);
            slot.discard();
        }
    }

    private void editing() {
        time("search", () -> TextSearch.find(document, "score"));
        time("find uses", () -> Uses.of(document.content(), CATALOG).of(Name.of(Subject.BUS_EVENT, "ping")));
        rename("variable", Name.variable("score", null));
        rename("entity", Name.of(Subject.ENTITY, "E0"));
        List<Item> half = graph.blueprint().nodes().stream()
                .map(node -> Item.node(node.id()))
                .filter(item -> item.id().matches("n.*[0-4]|n[1-4]"))
                .toList();
        edit("copy and paste", () -> Copying.paste(graph, Copying.copy(graph, half), new Point(0, -5000), false));
        edit(
                "collapse",
                () -> Collapse.of(
                        graph,
                        graph.items().stream()
                                .filter(item -> item.id().matches("n\\d+"))
                                .toList(),
                        "part"));
        edit("delete", () -> GraphEdits.deleteKeepingFlow(graph, half));
        edit("arrange", () -> Arranger.selection(graph, graph.items(), () -> false));
        edit(
                "duplicate entities",
                () -> EntityEdits.duplicate(new Targets.Placed(IntStream.range(
                                0, document.content().asLevel().entities().size())
                        .boxed()
                        .toList())));
    }

    private void rename(String what, Name name) {
        edit("rename " + what, () -> Renames.rename(name, "renamed", CATALOG));
    }

    private void commands() {
        Path scenario = file.resolveSibling("level.scenario.json");
        JsonFiles.write(
                scenario,
                Graphs.json("{'version': 1, 'level': 'level.json', 'ticks': 60, 'expect': [{'event': 'ping'}]}"));
        time("check", () -> Commands.run(0, "check", file));
        time("test", () -> Commands.run(0, "test", scenario));
        time("diff", () -> Commands.run(1, "diff", file, file.resolveSibling("edited.json")));
        time("export", () -> Commands.run(0, "export", file, "--out", Commands.newFolder()));
    }

    /** One side renames a variable that is used throughout. Both add a node, move some, and change every tenth. */
    private void merging() {
        Path base = saved("base", document);
        Path ours = saved(
                "ours",
                Renames.rename(Name.variable("score", null), "points", CATALOG).apply(branch(0, 2)));
        Path theirs = saved("theirs", branch(5, 3));
        Path rival = saved("rival", branch(0, 3));
        time("merge", () -> merge(0, base, ours, theirs));
        time("merge with conflicts", () -> merge(1, base, ours, rival));
        time(
                "merge layouts",
                () -> merge(0, FileNames.layoutOf(base), FileNames.layoutOf(ours), FileNames.layoutOf(theirs)));
    }

    private Document branch(int first, double value) {
        Content content = document.content();
        for (String name : content.blueprintNames()) {
            List<GraphNode> nodes =
                    new ArrayList<>(content.blueprintOrEmpty(name).nodes());
            for (int i = first; i < nodes.size(); i += 10) {
                nodes.set(i, nodes.get(i).withSetting("b", Value.of(value)));
            }
            content = content.withBlueprint(name, content.blueprintOrEmpty(name).withNodes(nodes));
        }
        Document changed = document.withContent(content);
        changed = LayoutEdits.move(graph.in(changed), List.of(Item.node("n" + first)), 0, 16)
                .apply(changed);
        return GraphEdits.add(graph.in(changed), "Increment", Obj.EMPTY.with("name", "score"), Point.ORIGIN)
                .apply(changed);
    }

    private Path saved(String name, Document version) {
        return DocumentFile.at(file.resolveSibling(name + ".json"))
                .save(version)
                .path();
    }

    private static void merge(int status, Path base, Path ours, Path theirs) {
        Path result = ours.resolveSibling("merged");
        AtomicWrite.write(result, JsonFiles.text(ours));
        Commands.run(status, "merge", base, result, theirs);
    }

    private void filtering() {
        if ("filter events".matches(jobs)) {
            Timeline timeline =
                    new Timeline(Program.of("level", document.content(), CATALOG), Scenario.IDLE, tick -> true);
            timeline.goTo(RunPosition.endOf(Scenario.USUAL_TICKS));
            time(
                    "filter events",
                    () -> assertThat(timeline.inquiry().find(new EventFilter("ping", Set.of())))
                            .isNotEmpty());
        }
    }

    private void edit(String job, Supplier<Edit> edit) {
        time(job, () -> edit.get().apply(document));
    }

    /**
     * The first run may grow the heap and compile code, so it is given apart from the median. What a run allocates
     * depends on neither, and shows best how a job grows with its size.
     */
    private void time(String job, Runnable work) {
        if (!job.matches(jobs)) {
            return;
        }
        double[] millis = new double[MOST_REPEATS];
        int repeats = 0;
        Spent before = Spent.soFar();
        while (repeats < FEWEST_REPEATS
                || (repeats < MOST_REPEATS && Arrays.stream(millis).sum() < REPEAT_MILLIS)) {
            millis[repeats++] = Figures.millis(work);
        }
        Spent after = Spent.soFar();
        Figures.print(Figures.line("job")
                .with("job", job)
                .with("shape", shape.label())
                .with("size", size)
                .with("firstMs", Figures.rounded(millis[0]))
                .with("medianMs", Figures.rounded(Figures.median(Arrays.copyOf(millis, repeats))))
                .with("cpuMs", Figures.rounded((after.cpuMillis() - before.cpuMillis()) / repeats))
                .with("gcMs", Figures.rounded((after.gcMillis() - before.gcMillis()) / repeats))
                .with("allocatedMb", Figures.rounded((after.megabytes() - before.megabytes()) / repeats)));
    }

    /** The processor time and allocation of this thread, and the time that all collections took. */
    private record Spent(double cpuMillis, double gcMillis, double megabytes) {
        static Spent soFar() {
            ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            return new Spent(
                    threads.getCurrentThreadCpuTime() / 1e6,
                    ManagementFactory.getGarbageCollectorMXBeans().stream()
                            .mapToDouble(GarbageCollectorMXBean::getCollectionTime)
                            .sum(),
                    threads.getCurrentThreadAllocatedBytes() / 1e6);
        }
    }
}

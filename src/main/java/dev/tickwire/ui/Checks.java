package dev.tickwire.ui;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.tickwire.check.Code;
import dev.tickwire.check.MergeConflicts;
import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the problems of a window's files off the UI thread, and checks a file again only when what it was checked with
 * has changed. The file on show has a thread of its own, so that it never waits for the others.
 */
public final class Checks {
    /** A problem, and the file that has it. */
    public record Found(OpenFile file, Problem problem) {}

    private record Input(
            Content content,
            Catalog catalog,
            String name,
            @Nullable String fault,
            @Nullable Document inMidMerge) {
        static Input of(OpenFile file) {
            return new Input(
                    file.content(),
                    file.catalog(),
                    file.name(),
                    file.fault(),
                    file.document().isInMidMerge() ? file.document() : null);
        }
    }

    /** Of the other files, this many are checked before their problems are shown. */
    private static final int BATCH = 10;

    private final Editing editing;
    private final Lane shown = new Lane("tickwire-checks");
    private final Lane others = new Lane("tickwire-project-checks");
    private final Map<OpenFile, Input> checked = new HashMap<>();
    private final ObservableList<Problem> ofCurrent = FXCollections.observableArrayList();
    private final ObservableList<Found> ofAll = FXCollections.observableArrayList();
    final ObservableList<Problem> current = FXCollections.unmodifiableObservableList(ofCurrent);
    private final ObservableList<Found> all = FXCollections.unmodifiableObservableList(ofAll);
    private final BooleanProperty anyDone = new SimpleBooleanProperty();
    private Function<OpenFile, List<Problem>> inText = file -> List.of();

    private final Set<Object> holders = new HashSet<>();

    Checks(Editing editing) {
        this.editing = editing;
    }

    /** Those of every file, the errors first. */
    public ObservableList<Found> all() {
        return all;
    }

    /** Lists the problems of each file's text too. They are asked for on another thread. */
    public void include(Function<OpenFile, List<Problem>> ofText) {
        inText = ofText;
    }

    /** Until a first file has been checked, an empty list of problems says nothing. */
    public ReadOnlyBooleanProperty anyDone() {
        return anyDone;
    }

    /** Whether every file has been checked as it is now. */
    public boolean areDone() {
        return editing.files().stream().noneMatch(this::isStale);
    }

    /** Its text has changed, though its document may not have. */
    void distrust(OpenFile file) {
        checked.remove(file);
        Stream.of(shown, others).forEach(lane -> lane.underWay = Map.of());
    }

    /** Starts no check until this holder lets go, so that a frame which the user waits for need not share the processor. */
    public void hold(Object holder) {
        holders.add(holder);
    }

    public void release(Object holder) {
        holders.remove(holder);
        Platform.runLater(this::catchUp);
    }

    void catchUp() {
        if (!holders.isEmpty()) {
            return;
        }
        checked.keySet().retainAll(Set.copyOf(editing.files()));
        OpenFile onShow = editing.current().get();
        shown.check(Stream.of(onShow));
        others.check(editing.files().stream().filter(file -> !file.equals(onShow)));
    }

    void publish() {
        List<Problem> own = editing.current().get().problems();
        if (!ofCurrent.equals(own)) {
            ofCurrent.setAll(own);
        }
        List<Found> every = editing.files().stream()
                .flatMap(file -> file.problems().stream().map(problem -> new Found(file, problem)))
                // The library lists its error itself, so not every level that uses it need repeat it.
                .filter(found -> found.problem().code() != Code.LIBRARY_ERROR
                        || found.file().equals(editing.current().get()))
                .sorted(Comparator.comparing(found -> found.problem().severity()))
                .toList();
        if (!ofAll.equals(every)) {
            ofAll.setAll(every);
        }
    }

    private boolean isStale(OpenFile file) {
        return (file.isLoaded() || file.fault() != null) && !Input.of(file).equals(checked.get(file));
    }

    private Supplier<List<Problem>> checking(OpenFile file) {
        Supplier<Uses> uses = file.usesLater();
        Function<OpenFile, List<Problem>> ofText = inText;
        String name = file.name();
        if (file.role() == OpenFile.Role.PROJECT) {
            return ProjectFile.at(FileNames.folderOf(Objects.requireNonNull(file.path())))
                    .holding(editing.projectFormat())::problems;
        }
        if (file.fault() != null) {
            // An entry that is refused is a problem of the project file.
            List<Problem> fault = editing.accepts(file)
                    ? List.of(new Problem(
                            Code.BAD_PROJECT, file.fault(), new Place.OfProject(), JsonPath.ROOT, List.of()))
                    : List.of();
            return () -> fault;
        }
        Document document = file.document();
        return () -> Streams.concat(
                        MergeConflicts.of(document).stream(),
                        ofText.apply(file).stream(),
                        Checker.check(uses.get(), name).stream())
                .toList();
    }

    private final class Lane {
        private final LatestJob job;
        private Map<OpenFile, Input> underWay = Map.of();

        Lane(String threadName) {
            job = new LatestJob(threadName);
        }

        void check(Stream<OpenFile> files) {
            List<OpenFile> stale = files.filter(Checks.this::isStale).toList();
            if (!underWay.isEmpty()
                    && underWay.entrySet().stream()
                            .allMatch(each -> stale.contains(each.getKey())
                                    && Input.of(each.getKey()).equals(each.getValue()))) {
                return;
            }
            Map<OpenFile, Input> due = Maps.toMap(Iterables.limit(stale, BATCH), Input::of);
            underWay = due;
            job.forget();
            if (!due.isEmpty()) {
                Map<OpenFile, Supplier<List<Problem>>> work = Maps.toMap(due.keySet(), Checks.this::checking);
                job.run(() -> Map.copyOf(Maps.transformValues(work, Supplier::get)), found -> {
                    found.forEach((file, problems) -> file.problems = problems);
                    checked.putAll(due);
                    underWay = Map.of();
                    publish();
                    anyDone.set(!editing.vacant().get()
                            && (anyDone.get()
                                    || due.containsKey(editing.current().get())));
                    catchUp();
                });
            }
        }
    }
}

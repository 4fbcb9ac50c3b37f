package dev.tickwire.ui.level.tree;

import com.google.common.collect.Iterables;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The rows of the level's tree, which of them are selected, and the one that the keys act on. */
final class TreeViewModel {
    /** How a click or a key changes the selection. */
    enum Pick {
        ONLY,
        TOGGLE,
        RANGE
    }

    private final Editing editing;
    private final Navigation navigation;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final StringProperty filter = new SimpleStringProperty("");
    private final ReadOnlyIntegerWrapper cursor = new ReadOnlyIntegerWrapper(-1);
    private final Set<Row.Key> closed = new HashSet<>();
    private Set<Integer> selectedEntities = Set.of();
    private Map<Selection, List<Problem>> problems = Map.of();
    private int anchor = -1;
    private boolean picking;

    TreeViewModel(Editing editing, Navigation navigation) {
        this.editing = editing;
        this.navigation = navigation;
        editing.document().map(Document::content).subscribe((old, content) -> rebuild());

        editing.file().subscribe((old, file) -> rebuild());
        editing.onSwitch(() -> cursor.set(-1));
        editing.problems()
                .subscribe(() ->
                        problems = editing.problems().stream().collect(Collectors.groupingBy(TreeViewModel::ownerOf)));
        filter.subscribe((old, text) -> rebuild());
        navigation.selection().subscribe((old, now) -> follow(now));
        // The rows of thousands of entities take a frame of their own.
        FrameBudget.later(() -> {
            rebuild();
            follow(navigation.selection().get());
        });
        editing.onLoad(() -> {
            closed.clear();
            filter.set("");
            rebuild();
        });
    }

    ObservableList<Row> rows() {
        return rows;
    }

    StringProperty filter() {
        return filter;
    }

    /** The place in {@link #rows} of the current row, or -1. */
    ReadOnlyIntegerProperty cursor() {
        return cursor.getReadOnlyProperty();
    }

    @Nullable
    Row current() {
        return cursor.get() >= 0 && cursor.get() < rows.size() ? rows.get(cursor.get()) : null;
    }

    /** The variable on the current row, while the level is selected. */
    Optional<String> currentVariable() {
        return Optional.ofNullable(current())
                .filter(row -> row.kind() == Row.Kind.VARIABLE && isSelected(row))
                .map(Row::name);
    }

    boolean isSelected(Row row) {
        if (row.kind() == Row.Kind.ENTITY) {
            return selectedEntities.contains(row.index());
        }
        Row current = current();
        boolean onVariable = current != null && current.kind() == Row.Kind.VARIABLE;
        return row.selection().equals(navigation.selection().get())
                && switch (row.kind()) {
                    case SECTION, VARIABLE, LIBRARY_BLUEPRINT, LIBRARY_TEMPLATE -> row.equals(current);
                    case LEVEL -> !onVariable;
                    default -> true;
                };
    }

    List<Problem> problemsOf(Row row) {
        return row.kind() == Row.Kind.VARIABLE ? List.of() : problems.getOrDefault(row.selection(), List.of());
    }

    /** The entity, template or blueprint that has a problem; else the level. */
    private static Selection ownerOf(Problem problem) {
        return problem.place() instanceof Place.InGraph inGraph
                        && !inGraph.blueprint().equals(LevelSettings.BLUEPRINT)
                ? new Selection.OfBlueprint(inGraph.blueprint())
                : Selection.of(problem.place(), Level.EMPTY);
    }

    void pick(int at, Pick pick) {
        if (rows.isEmpty()) {
            return;
        }
        cursor.set(Math.max(0, Math.min(rows.size() - 1, at)));
        Row row = rows.get(cursor.get());
        anchor = pick == Pick.RANGE && anchor >= 0 && anchor < rows.size() ? anchor : cursor.get();
        if (pick == Pick.ONLY || row.kind() != Row.Kind.ENTITY) {
            select(row.selection());
        } else if (pick == Pick.RANGE) {
            selectEntitiesOf(rows.subList(Math.min(anchor, cursor.get()), Math.max(anchor, cursor.get()) + 1));
        } else {
            Set<Integer> toggled = new TreeSet<>(selectedEntities);
            if (!toggled.remove(row.index())) {
                toggled.add(row.index());
            }
            select(Selection.ofEntities(List.copyOf(toggled)));
        }
    }

    /** Selects the entities that are listed, so with a filter those that match. */
    void selectAll() {
        selectEntitiesOf(rows);
    }

    void setOpen(Row row, boolean open) {
        if (row.fold() != Row.Fold.LEAF && (open ? closed.remove(row.key()) : closed.add(row.key()))) {
            rebuild();
        }
    }

    /** Closes the current row, or if it is not open goes to its parent. */
    void closeOrLeave() {
        Row row = current();
        if (row != null && row.fold() == Row.Fold.OPEN) {
            setOpen(row, false);
        } else if (row != null) {
            IntStream.iterate(cursor.get(), at -> at >= 0, at -> at - 1)
                    .filter(at -> rows.get(at).depth() < row.depth())
                    .findFirst()
                    .ifPresent(at -> pick(at, Pick.ONLY));
        }
    }

    private void selectEntitiesOf(List<Row> some) {
        select(Selection.ofEntities(some.stream()
                .filter(row -> row.kind() == Row.Kind.ENTITY)
                .map(Row::index)
                .toList()));
    }

    private void select(Selection selection) {
        picking = true;
        navigation.selection().set(selection);
        picking = false;
    }

    /** Brings what another panel selected into the list, and under the cursor. */
    private void follow(Selection selection) {
        selectedEntities = selection instanceof Selection.Entities entities ? Set.copyOf(entities.indices()) : Set.of();
        if (picking || !selection.isOfLevel() || selection.equals(Selection.PROJECT)) {
            return;
        }
        if (Iterables.indexOf(rows, this::isSelected) < 0) {
            closed.clear();
            filter.set("");
            rebuild();
        }
        anchor = Iterables.indexOf(rows, this::isSelected);
        cursor.set(anchor);
    }

    private void rebuild() {
        Row was = current();
        List<Row> fresh = TreeRows.of(editing.content(), editing.levelName(), closed, filter.get());
        if (!fresh.equals(rows)) {
            rows.setAll(fresh);
            int same = Iterables.indexOf(rows, row -> was != null && row.key().equals(was.key()));
            cursor.set(same >= 0 ? same : Math.min(cursor.get(), rows.size() - 1));
        }
    }
}

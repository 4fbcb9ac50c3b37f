package dev.tickwire.ui.level;

import dev.tickwire.edit.level.OrderEdits;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines of the level's tree, as a flat list. Entities come last, as there may be thousands. */
final class Outline {
    static final String BLUEPRINTS = "Blueprints";
    static final String VARIABLES = "Variables";
    static final String TEMPLATES = "Templates";
    static final String ENTITIES = "Entities";

    private final List<Row> rows = new ArrayList<>();
    private final Set<Row.Key> closed;
    private final List<String> words;

    private Outline(Set<Row.Key> closed, String filter) {
        this.closed = filter.isBlank() ? closed : Set.of();
        this.words = filter.isBlank()
                ? List.of()
                : List.of(filter.strip().toLowerCase(Locale.ROOT).split("\\s+"));
    }

    /** With a filter, the rows that have each of its words in their name, note or tags, whatever is closed. */
    static List<Row> of(Content content, String levelName, Set<Row.Key> closed, String filter) {
        Outline outline = new Outline(closed, filter);
        if (content instanceof Level level) {
            outline.addLevel(level, levelName);
        } else {
            outline.rows.add(Row.leaf(Row.Kind.BLUEPRINT, Content.LONE, "this file"));
        }
        return outline.rows;
    }

    private void addLevel(Level level, String levelName) {
        LevelSettings settings = level.settings();
        if (words.isEmpty()) {
            rows.add(new Row(
                    Row.Kind.LEVEL,
                    "",
                    -1,
                    levelName,
                    Dimensions.isThreeD(level) ? "3D level" : "2D level",
                    0,
                    Row.Fold.LEAF));
        }
        addLeaves(
                BLUEPRINTS,
                Row.Kind.BLUEPRINT,
                level.blueprintNames(),
                name -> name.equals(settings.blueprint())
                        ? "the level's own"
                        : Wrappers.isWrapper(name, level) ? "wrapper" : "");
        addLeaves(
                VARIABLES,
                Row.Kind.VARIABLE,
                settings.variables().keys(),
                name -> Json.inline(settings.variables().get(name)));
        addLeaves(
                TEMPLATES,
                Row.Kind.TEMPLATE,
                settings.templates().keys(),
                name -> note(new Entity(settings.templates().get(name).asObj()), true));
        if (addSection(ENTITIES, level.entities().size())) {
            addEntities(level, Program.entityNames(levelName, level));
        }
        dropEmptySection();
    }

    private void addLeaves(String section, Row.Kind kind, List<String> names, UnaryOperator<String> note) {
        if (addSection(section, names.size())) {
            names.stream()
                    .map(name -> Row.leaf(kind, name, note.apply(name)))
                    .filter(row -> matches(row, Arr.EMPTY))
                    .forEach(rows::add);
        }
    }

    /** Tells whether it is open. */
    private boolean addSection(String name, int size) {
        dropEmptySection();
        Row.Fold fold = fold(Row.Kind.SECTION, name, size > 0);
        rows.add(new Row(Row.Kind.SECTION, name, -1, name, size == 0 ? "none" : Integer.toString(size), 0, fold));
        return fold == Row.Fold.OPEN;
    }

    /** A section in which the filter matches nothing is left out. */
    private void dropEmptySection() {
        if (!words.isEmpty() && !rows.isEmpty() && rows.get(rows.size() - 1).kind() == Row.Kind.SECTION) {
            rows.remove(rows.size() - 1);
        }
    }

    private void addEntities(Level level, List<String> names) {
        int[] parents = OrderEdits.parents(level);
        Map<Integer, List<Integer>> children = IntStream.range(0, parents.length)
                .boxed()
                .collect(Collectors.groupingBy(index -> words.isEmpty() ? parents[index] : -1));
        addChildren(-1, 1, children, level, names);
    }

    private void addChildren(
            int parent, int depth, Map<Integer, List<Integer>> children, Level level, List<String> names) {
        Obj tags = level.settings().tags();
        for (int index : children.getOrDefault(parent, List.of())) {
            Entity entity = level.entities().get(index);
            String name = names.get(index);
            Row row = new Row(
                    Row.Kind.ENTITY,
                    name,
                    index,
                    label(entity, index),
                    note(entity, entity.name() != null),
                    depth,
                    fold(Row.Kind.ENTITY, name, children.containsKey(index)));
            if (matches(row, tags.get(name))) {
                rows.add(row);
            }
            if (row.fold() == Row.Fold.OPEN) {
                addChildren(index, depth + 1, children, level, names);
            }
        }
    }

    /** Its name, or its class and place. */
    static String label(Entity entity, int index) {
        return Objects.requireNonNullElseGet(entity.name(), () -> entity.className() + " #" + index);
    }

    private static String note(Entity entity, boolean withClass) {
        String bound = entity.events().keys().stream()
                .map(entity.events()::get)
                .map(json -> json.get("settings")
                        .get("blueprint")
                        .asText(json.get("type").asText(json.asText("?"))))
                .collect(Collectors.joining(", "));
        String className = withClass && !entity.className().equals(entity.name()) ? entity.className() : "";
        return bound.isEmpty() ? className : (className + " → " + bound).strip();
    }

    private Row.Fold fold(Row.Kind kind, String name, boolean hasChildren) {
        return !hasChildren
                ? Row.Fold.LEAF
                : closed.contains(new Row.Key(kind, name)) ? Row.Fold.CLOSED : Row.Fold.OPEN;
    }

    private boolean matches(Row row, Value tags) {
        return words.stream()
                .allMatch(word -> (row.label() + " " + row.note() + " " + Values.display(new Arr(tags.items())))
                        .toLowerCase(Locale.ROOT)
                        .contains(word));
    }
}

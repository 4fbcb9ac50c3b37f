package dev.tickwire.ui.level.tree;

import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.files.FileNames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.level.commands.ClassGuide;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/**
 * The lines of the level's tree, as a flat list. Entities come last, as there may be thousands.
 *
 * @param words a row must have each of them in its name, note or tags; it is then listed whatever is closed
 */
record TreeRows(Level level, String levelName, Set<Row.Key> closed, List<String> words) {
    static final String BLUEPRINTS = "Blueprints";
    static final String VARIABLES = "Variables";
    static final String TEMPLATES = "Templates";
    static final String SHARED = "From libraries";
    static final String ENTITIES = "Entities";

    static List<Row> of(Content content, String levelName, Set<Row.Key> closed, String filter) {
        List<String> words = filter.isBlank()
                ? List.of()
                : List.of(filter.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        if (content instanceof ProjectSettings) {
            return List.of();
        }
        return content instanceof Level level
                ? new TreeRows(level, levelName, words.isEmpty() ? closed : Set.of(), words).all()
                : List.of(Row.leaf(Row.Kind.BLUEPRINT, Content.LONE, "this file"));
    }

    private List<Row> all() {
        LevelSettings settings = level.settings();
        List<Row> rows = new ArrayList<>();
        boolean isLibrary = level.project().ofLibrary();
        if (words.isEmpty()) {
            String note = isLibrary ? "library" : Dimensions.isThreeD(level) ? "3D level" : "2D level";
            rows.add(new Row(
                    Row.Kind.LEVEL,
                    "",
                    -1,
                    levelName,
                    note,
                    0,
                    Row.Fold.LEAF,
                    isLibrary ? Feather.BOOK : Feather.LAYERS));
        }
        rows.addAll(leaves(BLUEPRINTS, Row.Kind.BLUEPRINT, level.blueprintNames(), this::noteOnBlueprint));
        Obj variables = settings.variables();
        if (!isLibrary || !variables.isEmpty()) {
            rows.addAll(leaves(
                    VARIABLES,
                    Row.Kind.VARIABLE,
                    variables.keys(),
                    name -> Json.inline(Choices.initial(variables.get(name)))));
        }
        Obj templates = settings.templates();
        UnaryOperator<String> onTemplate =
                name -> noteOn(new Entity(templates.get(name).asObj()), true);
        rows.addAll(leaves(TEMPLATES, Row.Kind.TEMPLATE, templates.keys(), onTemplate));
        List<Row> shared = shared();
        if (!shared.isEmpty()) {
            rows.addAll(section(SHARED, shared.size(), shared.stream()));
        }
        if (!isLibrary || !level.entities().isEmpty()) {
            rows.addAll(section(ENTITIES, level.entities().size(), entities().stream()));
        }
        return rows;
    }

    /** What the libraries offer, and the level does not hide. */
    private List<Row> shared() {
        Map<Row.Key, Row> rows = new LinkedHashMap<>();
        level.project().libraries().forEach((path, library) -> {
            String from = FileNames.stem(Path.of(path.replace('\\', '/')));
            Stream.concat(
                            library.blueprintNames().stream()
                                    .filter(name -> level.blueprint(name) == null)
                                    .map(name -> Row.leaf(Row.Kind.LIBRARY_BLUEPRINT, name, from)),
                            library.settings().templates().keys().stream()
                                    .filter(name ->
                                            !level.settings().templates().has(name))
                                    .map(name -> Row.leaf(Row.Kind.LIBRARY_TEMPLATE, name, from)))
                    .forEach(row -> rows.putIfAbsent(row.key(), row));
        });
        return List.copyOf(rows.values());
    }

    private List<Row> leaves(String section, Row.Kind kind, List<String> names, UnaryOperator<String> note) {
        return section(section, names.size(), names.stream().map(name -> Row.leaf(kind, name, note.apply(name))));
    }

    /** A section in which the filter matches nothing is left out. */
    private List<Row> section(String name, int size, Stream<Row> members) {
        Row.Fold fold = fold(Row.Kind.SECTION, name, size > 0);
        String count = size == 0 ? "none" : Integer.toString(size);
        Row head = new Row(Row.Kind.SECTION, name, -1, name, count, 0, fold, Feather.FOLDER);
        List<Row> shown = fold == Row.Fold.OPEN
                ? members.filter(row -> words.isEmpty() || matches(row)).toList()
                : List.of();
        return shown.isEmpty() && !words.isEmpty()
                ? shown
                : Stream.concat(Stream.of(head), shown.stream()).toList();
    }

    /** Each entity that no closed row hides, followed by its children. A filtered list is flat. */
    private List<Row> entities() {
        int[] parents = EntityEdits.parents(level);
        Map<Integer, List<Integer>> children = IntStream.range(0, parents.length)
                .boxed()
                .collect(Collectors.groupingBy(index -> words.isEmpty() ? parents[index] : -1));
        List<Row> rows = new ArrayList<>();
        addChildren(-1, 1, children, Program.entityNames(levelName, level), rows);
        return rows;
    }

    private void addChildren(
            int parent, int depth, Map<Integer, List<Integer>> children, List<String> names, List<Row> rows) {
        for (int index : children.getOrDefault(parent, List.of())) {
            Entity entity = level.entities().get(index);
            Row.Fold fold = fold(Row.Kind.ENTITY, names.get(index), children.containsKey(index));
            String note = noteOn(entity, entity.name() != null);
            Feather icon = ClassGuide.of(entity.className()).icon();
            rows.add(new Row(Row.Kind.ENTITY, names.get(index), index, entity.labelAt(index), note, depth, fold, icon));
            if (fold == Row.Fold.OPEN) {
                addChildren(index, depth + 1, children, names, rows);
            }
        }
    }

    private Row.Fold fold(Row.Kind kind, String name, boolean hasChildren) {
        return !hasChildren
                ? Row.Fold.LEAF
                : closed.contains(new Row.Key(kind, name)) ? Row.Fold.CLOSED : Row.Fold.OPEN;
    }

    private boolean matches(Row row) {
        return words.stream().allMatch(word -> {
            List<Value> tags = row.kind() == Row.Kind.ENTITY
                    ? level.settings().tags().get(row.name()).items()
                    : List.of();
            return (row.label() + " " + row.note() + " " + Values.display(new Arr(tags)))
                    .toLowerCase(Locale.ROOT)
                    .contains(word);
        });
    }

    private String noteOnBlueprint(String name) {
        return name.equals(level.settings().blueprint())
                ? "the level's own"
                : Wrappers.isWrapper(name, level) ? "wrapper" : "";
    }

    private static String noteOn(Entity entity, boolean withClass) {
        StringJoiner bound = new StringJoiner(", ", " → ", "").setEmptyValue("");
        for (Value json : entity.events().values()) {
            bound.add(json.get("settings")
                    .get("blueprint")
                    .asText(json.get("type").asText(json.asText("?"))));
        }
        String className = withClass && !entity.className().equals(entity.name()) ? entity.className() : "";
        return (className + bound).strip();
    }
}

package dev.tickwire.ui.level.tree;

import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The lines of the level's tree, as a flat list. Entities come last, as there may be thousands. */
final class TreeRows {
    static final String BLUEPRINTS = "Blueprints";
    static final String VARIABLES = "Variables";
    static final String TEMPLATES = "Templates";
    static final String ENTITIES = "Entities";

    private final List<Row> rows = new ArrayList<>();
    private final Narrowing narrowing;

    private TreeRows(Narrowing narrowing) {
        this.narrowing = narrowing;
    }

    static List<Row> of(Content content, String levelName, Narrowing narrowing, EntityRows entities) {
        TreeRows outline = new TreeRows(narrowing);
        if (content instanceof Level level) {
            outline.addLevel(level, levelName, entities);
        } else {
            outline.rows.add(Row.leaf(Row.Kind.BLUEPRINT, Content.LONE, "this file"));
        }
        return outline.rows;
    }

    private void addLevel(Level level, String levelName, EntityRows entities) {
        LevelSettings settings = level.settings();
        if (!narrowing.filters()) {
            rows.add(new Row(
                    Row.Kind.LEVEL,
                    "",
                    -1,
                    levelName,
                    entities.isThreeD() ? "3D level" : "2D level",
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
                name -> EntityRows.note(
                        new Entity(settings.templates().get(name).asObj()), true));
        if (addSection(ENTITIES, level.entities().size())) {
            rows.addAll(entities.rows());
        }
        dropEmptySection();
    }

    private void addLeaves(String section, Row.Kind kind, List<String> names, UnaryOperator<String> note) {
        if (addSection(section, names.size())) {
            names.stream()
                    .map(name -> Row.leaf(kind, name, note.apply(name)))
                    .filter(row -> narrowing.matches(row, Arr.EMPTY))
                    .forEach(rows::add);
        }
    }

    /** Tells whether it is open. */
    private boolean addSection(String name, int size) {
        dropEmptySection();
        Row.Fold fold = narrowing.fold(Row.Kind.SECTION, name, size > 0);
        rows.add(new Row(Row.Kind.SECTION, name, -1, name, size == 0 ? "none" : Integer.toString(size), 0, fold));
        return fold == Row.Fold.OPEN;
    }

    /** A section in which the filter matches nothing is left out. */
    private void dropEmptySection() {
        if (narrowing.filters() && !rows.isEmpty() && rows.get(rows.size() - 1).kind() == Row.Kind.SECTION) {
            rows.remove(rows.size() - 1);
        }
    }
}

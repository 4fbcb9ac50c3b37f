package dev.tickwire.ui.level.tree;

import dev.tickwire.edit.level.OrderEdits;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The entities' lines of the level's tree. There may be thousands, so they are kept while only graphs are edited. */
final class EntityRows {
    private final Level level;
    private final String levelName;
    private final Narrowing narrowing;
    private final boolean threeD;
    private final List<Row> rows = new ArrayList<>();

    EntityRows(Level level, String levelName, Narrowing narrowing) {
        this.narrowing = narrowing;
        this.level = level.withoutGraphs();
        this.levelName = levelName;
        threeD = Dimensions.isThreeD(level);
        addAll(Program.entityNames(levelName, level));
    }

    EntityRows in(Level later, String name, Narrowing now) {
        boolean holds = level.equals(later.withoutGraphs()) && levelName.equals(name) && narrowing.equals(now);
        return holds ? this : new EntityRows(later, name, now);
    }

    List<Row> rows() {
        return rows;
    }

    boolean isThreeD() {
        return threeD;
    }

    private void addAll(List<String> names) {
        int[] parents = OrderEdits.parents(level);
        Map<Integer, List<Integer>> children = IntStream.range(0, parents.length)
                .boxed()
                .collect(Collectors.groupingBy(index -> narrowing.filters() ? -1 : parents[index]));
        addChildren(-1, 1, children, names);
    }

    private void addChildren(int parent, int depth, Map<Integer, List<Integer>> children, List<String> names) {
        Obj tags = level.settings().tags();
        for (int index : children.getOrDefault(parent, List.of())) {
            Entity entity = level.entities().get(index);
            String name = names.get(index);
            Row row = new Row(
                    Row.Kind.ENTITY,
                    name,
                    index,
                    entity.labelAt(index),
                    note(entity, entity.name() != null),
                    depth,
                    narrowing.fold(Row.Kind.ENTITY, name, children.containsKey(index)));
            if (narrowing.matches(row, tags.get(name))) {
                rows.add(row);
            }
            if (row.fold() == Row.Fold.OPEN) {
                addChildren(index, depth + 1, children, names);
            }
        }
    }

    static String note(Entity entity, boolean withClass) {
        String bound = entity.events().keys().stream()
                .map(entity.events()::get)
                .map(json -> json.get("settings")
                        .get("blueprint")
                        .asText(json.get("type").asText(json.asText("?"))))
                .collect(Collectors.joining(", "));
        String className = withClass && !entity.className().equals(entity.name()) ? entity.className() : "";
        return bound.isEmpty() ? className : (className + " → " + bound).strip();
    }
}

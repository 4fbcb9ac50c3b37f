package dev.tickwire.ui.find;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Selection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The names that a selection is about, for the commands that act on "this". */
final class SelectedNames {
    private SelectedNames() {}

    /** What the selected nodes name, or the selected entities, template or blueprint themselves. */
    static List<Name> of(Selection selection, Uses uses) {
        Stream<Name> names = Stream.empty();
        if (selection instanceof Selection.Items chosen) {
            names = uses.inBlueprint(chosen.blueprint()).stream()
                    .filter(use -> use.place() instanceof Place.OfNode node
                            && chosen.items().contains(Item.node(node.node())))
                    .map(Use::name);
        } else if (selection instanceof Selection.Entities chosen) {
            Set<Integer> indices = Set.copyOf(chosen.indices());
            names = uses.of(Subject.ENTITY).stream()
                    .filter(use -> use.declares()
                            && use.place() instanceof Place.OfEntity entity
                            && indices.contains(entity.index()))
                    .map(Use::name);
        } else if (selection instanceof Selection.OfTemplate chosen) {
            names = Stream.of(Name.of(Subject.TEMPLATE, chosen.name()));
        } else if (selection instanceof Selection.OfBlueprint chosen) {
            names = Stream.of(Name.of(Subject.BLUEPRINT, chosen.name()));
        }
        return names.filter(name -> !name.text().isEmpty())
                .map(uses::resolved)
                .distinct()
                .toList();
    }
}

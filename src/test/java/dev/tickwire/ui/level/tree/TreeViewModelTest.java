package dev.tickwire.ui.level.tree;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.WindowTest;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TreeViewModelTest extends WindowTest {
    private static final Level LEVEL = new Level(
                    json("{'entities':[{'class':'Button','name':'Ok'},{'class':'Coin'},{'class':'Panel','name':'Menu'},{'class':'Coin','name':'A'},{'class':'Coin','name':'B'}]}")
                            .asObj())
            .withSettings(new LevelSettings(json("{'parents':{'Ok':'Menu','A':'B','B':'A'},'tags':{'Ok':['shiny']}}")
                    .asObj()));

    private static List<String> entities(TreeViewModel tree) {
        return tree.rows().stream()
                .filter(row -> row.kind() == Row.Kind.ENTITY)
                .map(row -> " ".repeat(row.depth() - 1) + row.label())
                .toList();
    }

    @Test
    void rowsNestFoldAndFilterAndASelectionFromElsewhereIsBroughtIntoView() {
        open(LEVEL);
        TreeViewModel tree = onUi(() -> new TreeViewModel(session.editing(), session.navigation()));
        waitUntil(() -> !tree.rows().isEmpty());
        interact(() -> {
            assertThat(entities(tree)).containsExactly("Coin #1", "Menu", " Ok", "B", " A");
            tree.setOpen(
                    tree.rows().stream()
                            .filter(row -> row.name().equals("Menu"))
                            .findFirst()
                            .orElseThrow(),
                    false);
            assertThat(entities(tree)).doesNotContain(" Ok");
            tree.filter().set("SHINY");
            assertThat(tree.rows()).extracting(Row::label).containsExactly("Entities", "Ok");
            tree.filter().set("coin");
            tree.selectAll();
            assertThat(session.navigation().selection().get()).isEqualTo(Selection.ofEntities(List.of(1, 3, 4)));
            session.navigation().reveal(new Place.OfEntity(0));
            assertThat(tree.current().name()).isEqualTo("Ok");
        });
    }

    @Test
    void rowsHaveTheNamesOfTheRunEvenIfAnEntityIsCalledLikeTheFile() {
        Program program = Program.of(Program.nameFor("Menu", LEVEL), LEVEL, Catalog.standard());
        assertThat(TreeRows.of(LEVEL, "Menu", Set.of(), "coin"))
                .filteredOn(row -> row.label().equals("Coin #1"))
                .extracting(Row::name)
                .containsExactly(program.entities().get(1).name())
                .containsExactly("Menu___Coin_1");
    }
}

package dev.tickwire.edit.level;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import java.util.List;
import org.junit.jupiter.api.Test;

class FollowersTest {
    /** Old has had its parent since before children could follow. */
    private static final Level LEVEL = new Level(json("""
            {'entities': [{'class': 'Thing', 'name': 'Lift'}, {'class': 'Thing', 'name': 'Pole', 'position': {'x': 2, 'y': 0}},
              {'class': 'Thing', 'position': {'x': 2, 'y': 1}}, {'class': 'Thing', 'name': 'Old'}]}""").asObj())
            .withSettings(new LevelSettings(json("{'parents': {'Old': 'Lift'}}").asObj()));

    private static final Edit FAMILY = EntityEdits.setParent(at(1), 0).then(EntityEdits.setParent(at(2), 1));

    private static Targets.Placed at(Integer... indices) {
        return new Targets.Placed(List.of(indices));
    }

    private static List<Entity> after(Edit edit) {
        return FAMILY.then(edit).apply(Document.of(LEVEL)).content().asLevel().entities();
    }

    @Test
    void aMoveTakesEachFollowerAlongOnceAndLeavesOtherChildren() {
        assertThat(after(PropertyEdits.move(at(0, 1), new Vec(10, 0, 0), false)))
                .extracting(entity -> entity.position().x())
                .containsExactly(10.0, 12.0, 12.0, 0.0);
        assertThat(after(Followers.set(at(1), false).then(PropertyEdits.move(at(0), new Vec(10, 0, 0), false))))
                .extracting(entity -> entity.position().x())
                .containsExactly(10.0, 2.0, 2.0, 0.0);
    }

    @Test
    void aTurnSwingsThemRound() {
        Edit turn = at(0).edit(lift -> new Entity(lift.json().with("rotation", Math.PI / 2)));
        Entity lamp = after(Followers.along(turn, false)).get(2);
        assertThat(lamp.position()).isEqualTo(new Vec(-1, 2, 0));
        assertThat(lamp.json().get("rotation")).isEqualTo(Value.of(Math.PI / 2));
    }

    @Test
    void theChoiceGoesWithTheParent() {
        Edit orphaned = FAMILY.then(EntityEdits.clearParent(at(2))).then(EntityEdits.delete(at(0)));
        assertThat(orphaned.apply(Document.of(LEVEL))
                        .content()
                        .asLevel()
                        .settings()
                        .follows())
                .isEqualTo(Obj.EMPTY);
    }
}

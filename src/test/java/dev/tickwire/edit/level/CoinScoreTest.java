package dev.tickwire.edit.level;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.RealLevels;
import dev.tickwire.Runs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoinScoreTest {
    @Test
    void theManualsStepsMakeARealPlatformersCoinsCountTowardsAWin() {
        Level platformer = ContentFile.read(RealLevels.named("example-platformer.2d.json"))
                .content()
                .asLevel();
        Obj file = Obj.EMPTY;
        for (Declarations.Entry draft : Declarations.drafts(platformer, Catalog.standard())) {
            file = draft.writtenInto(file);
        }
        GameTypes types = TypesFormat.read(file);
        Blueprint coin = graph().node("add", "Increment", "{'name':'score'}")
                .node("show", "ShowText", "{'text':'Score: {vars.score}'}")
                .node("last", "Branch", "{'condition':{'$expr':'count(`Coin`) == 1'}}")
                .node("won", "Emit", "{'name':'won'}")
                .input("in", "add")
                .chain("add", "show", "last.true", "won")
                .build();
        List<Integer> coins = IntStream.range(0, platformer.entities().size())
                .filter(i -> platformer.entities().get(i).className().equals("Coin"))
                .boxed()
                .toList();
        Edit edit = VariableEdits.set("score", Value.of(0))
                .then(new BindingEdits(new Targets.Placed(coins), "onCollected", new Catalog(types))
                        .bind("coin", BindingEdits.Existing.TAKE_IN));

        Runs runs = Runs.of(edit.apply(Document.of(platformer.withBlueprint("coin", coin)))
                        .content())
                .types(types);
        for (int i = 0; i < coins.size(); i++) {
            runs.at(
                    i + 1,
                    "{'entity':'Player','position':"
                            + Json.compact(platformer
                                    .entities()
                                    .get(coins.get(i))
                                    .json()
                                    .get("position")) + "}");
        }
        runs.run(20);

        assertThat(runs.simulation().world().texts()).containsExactly(Map.entry("message", "Score: 13"));
        assertThat(runs.fields("event", "name", "tick"))
                .filteredOn(event -> event.startsWith("won"))
                .containsExactly("won 13");
        assertThat(runs.fields("removed", "entity")).hasSize(13).doesNotContain("Player");
    }
}

package dev.tickwire.ui.debug.input;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Moment;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepDraftTest {
    private static final Program QUESTS = Runs.level()
            .entity("Rock")
            .entity(
                    "Sage",
                    graph().node("quest", "AskQuestion")
                            .logs("log")
                            .link("quest.answered", "log")
                            .input("ask", "quest"))
            .entity("Door", graph().logs("log").input("open", "log").input("shut", "log"))
            .program();

    private static StepDraft draft(String key, Program program, String... preferred) {
        Obj start = Obj.of(key, Null.NULL);
        return new StepDraft(EntryKind.among(Step.KINDS, start), start, program, Moment.NONE, List.of(preferred));
    }

    @Test
    void onlyEntitiesWithAnInputAreOfferedAndTheInputFollowsTheEntity() {
        StepDraft draft = draft("input", QUESTS);
        EntryKind.EntryKey entity = draft.kind.keys().get(0);
        assertThat(draft.options(entity).keySet()).containsExactly("Sage", "Door");
        assertThat(draft.step()).isEqualTo(new Step.Input("Sage", "ask", Null.NULL));
        draft.set(entity, Value.of("Door"));
        assertThat(draft.step()).isEqualTo(new Step.Input("Door", "open", Null.NULL));
    }

    @Test
    void whatIsSelectedIsChosenAtFirst() {
        assertThat(draft("input", QUESTS, "shut", "Rock", "Door").step())
                .isEqualTo(new Step.Input("Door", "shut", Null.NULL));
    }

    @Test
    void theOutputsOfTheGamesOwnNodesCanBeFiredByHand() {
        assertThat(draft("node", QUESTS).step()).isEqualTo(new Step.NodeOutput("Sage", "quest", "answered", Null.NULL));
    }

    @Test
    void anEventThatCarriesAnEntityStartsWithThePlayer() {
        Step step =
                draft("fire", Runs.of(SampleFiles.level("kill-zone")).program()).step();
        assertThat(step.carried()).isEqualTo(new EntityRef("Player"));
    }

    @Test
    void aDraftSaysWhatItLacks() {
        assertThat(draft("set", QUESTS).hasNoSubject()).isTrue();
        assertThatThrownBy(draft("position", QUESTS)::step).hasMessageStartingWith("position: expected x, y or z");
    }
}

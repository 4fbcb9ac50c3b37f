package dev.tickwire.edit.names;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Runs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Intent;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Content;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.TestRun;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ChoiceRenamesTest {
    private static final Catalog CATALOG = Catalog.standard();
    private static final Name CHASE = Name.variable("state", "Guard0").choice("chase");

    /** The guard's state is spelled {@code chase}. The dog has a state of its own that is always called chase. */
    private static Content level(String chase) {
        UnaryOperator<String> spelled = text -> text.replace("@@", "\\'@\\'").replace("@", chase);
        return Runs.level()
                .entity(
                        "Guard",
                        graph().node(
                                        "m",
                                        "States",
                                        spelled.apply("{'states': ['patrol', '@'], 'variable': 'state', 'state': '@'}"))
                                .node(
                                        "is",
                                        "Branch",
                                        spelled.apply(
                                                "{'condition': {'$expr': 'vars.state == @@ ? `chase` : {@@: 1}[vars.state]'}}"))
                                .node("set", "SetVariable", spelled.apply("{'name': 'state', 'value': '@'}"))
                                .node("changed", "OnChanged", "{'name': 'state'}")
                                .node("which", "Switch", spelled.apply("{'cases': ['patrol', '@']}"))
                                .link("m.tick:patrol", "m.go:" + chase)
                                .link("m.enter:" + chase, "is")
                                .link("changed", "which")
                                .link("which." + chase, "set")
                                .input("alarm", "m.go:" + chase)
                                .output("calmed", "m.exit:" + chase))
                .entity(
                        "Dog",
                        graph().node("m", "States", "{'states': ['sleep', 'chase'], 'variable': 'state'}")
                                .link("m.tick:sleep", "m.go:chase"))
                .program()
                .content();
    }

    private static Value scenario(String chase) {
        return json("""
                {'steps': [{'tick': 1, 'entity': 'Guard', 'set': 'state', 'value': '@'}, {'tick': 2, 'entity': 'Guard', 'node': 'm', 'pin': 'exit:@'}],
                 'expect': [{'entity': 'Guard', 'variable': 'state', 'value': '@'}, {'entity': 'Dog', 'variable': 'state', 'value': 'chase'}]}
                """.replace("@", chase));
    }

    @Test
    void aRenameReachesPinsLinksSettingsAndExpressionsOfThatNodeAlone() {
        Document renamed = Renames.rename(CHASE, "hunt", CATALOG).apply(Document.of(level("chase")));
        assertThat(renamed.content()).isEqualTo(level("hunt"));
    }

    @Test
    void itReachesScenariosWhoseSlipsAreRefusedWithASuggestion() {
        Uses uses = Uses.of(level("chase"), CATALOG);
        assertThat(ScenarioRenames.follow(scenario("chase"), Intent.NONE.then(Renaming.of(uses, CHASE, "hunt")), uses))
                .isEqualTo(scenario("hunt"));
        Program program = Program.of("L", level("hunt"), CATALOG);
        assertThat(TestRun.of(program, scenario("hunt"), new Coverage()).refusals())
                .isEmpty();
        assertThat(TestRun.of(program, scenario("hutn"), new Coverage()).refusals())
                .contains(
                        "steps[0].value: the variable \"state\" cannot be the text \"hutn\". Did you mean \"hunt\"?",
                        "expect[0].value: the variable \"state\" cannot be the text \"hutn\". Did you mean \"hunt\"?");
    }

    @Test
    void aWatchFollowsWhereItComparesThatVariable() {
        Uses uses = Uses.of(level("run"), CATALOG);
        assertThat(Renaming.inExpression(
                        "vars.state == 'run' || vars.other == 'run'", Renaming.of(uses, CHASE.called("run"), "hunt")))
                .isEqualTo("vars.state == \"hunt\" || vars.other == 'run'");
    }

    @Test
    void twoStatesAreNeverMadeOne() {
        assertThatThrownBy(() -> Renames.rename(CHASE, "patrol", CATALOG).apply(Document.of(level("chase"))))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("already exists");
    }

    @Test
    void renamingTheVariableReachesTheStatesNode() {
        Content renamed = Renames.rename(CHASE.holder(), "mode", CATALOG)
                .apply(Document.of(level("chase")))
                .content();
        assertThat(Json.compact(renamed.blueprint("Guard0").json()))
                .contains("\"variable\":\"mode\"")
                .doesNotContain("vars.state", ":\"state\"");
        assertThat(renamed.blueprint("Dog0")).isEqualTo(level("chase").blueprint("Dog0"));
    }
}

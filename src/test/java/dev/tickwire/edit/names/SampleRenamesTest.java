package dev.tickwire.edit.names;

import static dev.tickwire.edit.Drawn.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Intent;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.model.Content;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.TestRun;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SampleRenamesTest {
    private static final Set<Subject> OF_THE_ENGINE = Set.of(Subject.CLASS, Subject.KEY);

    @TestFactory
    Stream<DynamicTest> afterAnyRenameWithoutACautionOnlyTextThatShowsTheNameDiffers() {
        return SampleFiles.names().stream()
                .map(sample -> DynamicTest.dynamicTest(sample, () -> {
                    Document document = Document.of(SampleFiles.level(sample));
                    Uses uses = Uses.of(document.content(), CATALOG);
                    Value json = SampleFiles.read(SampleFiles.scenarioFile(sample));
                    List<Name> names = uses.things(text -> !Bus.RESERVED.contains(text)).stream()
                            .filter(name -> !OF_THE_ENGINE.contains(name.subject())
                                    && Lookalikes.of(uses, name).isEmpty())
                            .toList();
                    assertThat(names).isNotEmpty();
                    for (Name name : names) {
                        Content renamed = Renames.rename(name, "new name", CATALOG)
                                .apply(document)
                                .content();
                        Scenario scenario = Scenario.read(ScenarioRenames.follow(
                                json, Intent.NONE.then(Renaming.of(uses, name, "new name")), uses));
                        assertThat(TestRun.of(Program.of(sample, renamed, CATALOG), scenario.toJson(), new Coverage())
                                        .failures())
                                .as(name.describe())
                                .allMatch(failure -> failure.expected().contains("shows")
                                        && failure.actual().contains("new name"));
                    }
                }));
    }
}

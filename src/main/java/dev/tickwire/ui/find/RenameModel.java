package dev.tickwire.ui.find;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Lookalikes;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A rename that is about to be made.
 *
 * @param scenarios those beside the level that use the name
 */
record RenameModel(
        Editing editing, Shell shell, Uses uses, Name name, ScenarioUpdate scenarios, List<String> cautions) {
    private static final int MOST_LISTED = 4;

    /** Looks through the level and its scenarios in the background. */
    static void prepare(Editing editing, Shell shell, Name asked, Consumer<RenameModel> ready) {
        Supplier<Uses> later = editing.usesLater();
        Path file = editing.file().get();
        Callable<RenameModel> reading = () -> {
            Uses uses = later.get();
            Name name = uses.resolved(asked);
            ScenarioUpdate scenarios = ScenarioUpdate.of(file, intent(uses, name, name.text() + "'"), uses);
            return new RenameModel(editing, shell, uses, name, scenarios, cautions(uses, name, scenarios));
        };
        shell.tasks().run("Finding uses", reading, ready);
    }

    private static List<String> cautions(Uses uses, Name name, ScenarioUpdate scenarios) {
        List<String> cautions = new ArrayList<>();
        scenarios.unreadable().forEach(reason -> cautions.add("This scenario is left as it is: " + reason));
        List<String> lookalikes = Lookalikes.of(uses, name).stream()
                .map(new PlaceNames(uses.content(), uses.catalog())::of)
                .toList();
        if (!lookalikes.isEmpty()) {
            cautions.add("“" + name.text() + "” may also be meant by plain text, which is left as it is, in "
                    + Phrases.list(lookalikes, MOST_LISTED) + ".");
        }
        GameTypes game = uses.catalog().game();
        boolean declared = name.subject() == Naming.Subject.BUS_EVENT
                && (game.sends().contains(name.text()) || game.hears().contains(name.text()));
        if (declared || name.subject() == Naming.Subject.CLASS) {
            cautions.add(
                    "The game's code knows it by this name too. Rename it there, and in " + GameTypes.FILE_NAME + ".");
        }
        return cautions;
    }

    private static Intent intent(Uses uses, Name name, String text) {
        return Intent.NONE.then(Renaming.of(uses, name, text));
    }

    String title() {
        return "Rename " + name.describe();
    }

    String places() {
        return Phrases.count(uses.of(name).stream().map(Use::place).distinct().count(), "place");
    }

    /** Empty if there is none. */
    String refusal(String text) {
        return Objects.requireNonNullElse(Renames.refusal(uses, name, text), "");
    }

    boolean accepts(String text) {
        return refusal(text).isEmpty() && !text.equals(name.text());
    }

    void rename(String text, boolean withScenarios) {
        editing.applyInBackground(title(), Renames.rename(name, text, uses.catalog()), () -> {
            if (withScenarios && !scenarios.isEmpty()) {
                scenarios.apply(shell, intent(uses, name, text));
            }
        });
    }
}

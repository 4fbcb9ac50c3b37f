package dev.tickwire.ui.find;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Lookalikes;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.SharedName;
import dev.tickwire.edit.names.Use;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/**
 * A rename that is about to be made.
 *
 * @param scenarios those that use the name
 */
record RenameModel(
        Editing editing,
        Shell shell,
        FileIndex index,
        FoundName asked,
        SharedName<OpenFile> shared,
        ScenarioUpdate scenarios,
        List<String> cautions) {
    private static final int MOST_LISTED = 4;

    /** Looks through the files and their scenarios in the background. */
    static void prepare(Editing editing, Shell shell, FoundName asked, Consumer<RenameModel> ready) {
        editing.whenAllAreRead(() -> {
            FileIndex index = FileIndex.of(editing);
            List<String> unread = editing.files().stream()
                    .filter(file -> !file.isLoaded())
                    .map(OpenFile::name)
                    .toList();
            Callable<RenameModel> reading = () -> {
                SharedName<OpenFile> shared = index.shared(asked.file(), asked.name());
                ScenarioUpdate scenarios = ScenarioUpdate.of(index, intents(shared, asked.text() + "'"));
                return new RenameModel(
                        editing, shell, index, asked, shared, scenarios, cautions(index, shared, scenarios, unread));
            };
            shell.tasks().run("Finding uses", reading, ready);
        });
    }

    private static List<String> cautions(
            FileIndex index, SharedName<OpenFile> shared, ScenarioUpdate scenarios, List<String> unread) {
        Name name = shared.name();
        List<String> cautions = new ArrayList<>();
        if (!unread.isEmpty()) {
            cautions.add("What could not be read is left as it is: " + Phrases.list(unread, MOST_LISTED) + ".");
        }
        scenarios.unreadable().forEach(reason -> cautions.add("This scenario is left as it is: " + reason));
        List<String> lookalikes = new ArrayList<>();
        shared.files()
                .forEach((file, uses) -> Lookalikes.of(uses, name).stream()
                        .map(new PlaceNames(uses.content(), uses.catalog())::of)
                        .forEach(place -> lookalikes.add(index.where(file, place))));
        if (!lookalikes.isEmpty()) {
            cautions.add("“" + name.text() + "” may also be meant by plain text, which is left as it is, in "
                    + Phrases.list(lookalikes, MOST_LISTED) + ".");
        }
        boolean declared = name.subject() == Naming.Subject.BUS_EVENT
                && shared.files().values().stream()
                        .map(uses -> uses.catalog().game())
                        .anyMatch(game -> game.sends().contains(name.text())
                                || game.hears().contains(name.text()));
        if (declared || name.subject() == Naming.Subject.CLASS) {
            cautions.add(
                    "The game's code knows it by this name too. Rename it there, and in " + GameTypes.FILE_NAME + ".");
        }
        return cautions;
    }

    private static Map<OpenFile, Intent> intents(SharedName<OpenFile> shared, String text) {
        return Maps.toMap(shared.files().keySet(), file -> shared.intent(file, text));
    }

    String title() {
        return "Rename " + shared.name().describe();
    }

    /** Such as {@code 5 places of cave and doors}. */
    String places() {
        long count = shared.gameVariable() != null ? 1 : 0;
        List<String> files = new ArrayList<>(count == 0 ? List.of() : List.of("the project"));
        for (OpenFile file : shared.files().keySet()) {
            long own = shared.in(file).stream().map(Use::place).distinct().count();
            count += own;
            files.addAll(own == 0 ? List.of() : List.of(index.version(file).name()));
        }
        return Phrases.count(count, "place")
                + (index.project() == null || count == 0 ? "" : " of " + Phrases.list(files, MOST_LISTED));
    }

    /** Empty if there is none. */
    String refusal(String text) {
        if (shared.name().subject() == Naming.Subject.LEVEL) {
            return "A level is called after its file. Rename it in the project's tree.";
        }
        if (isGameVariable()
                && !text.equals(asked.text())
                && index.gameVariables().has(text)) {
            return "The game variable \"" + text + "\" already exists.";
        }
        for (OpenFile file : shared.files().keySet()) {
            String refusal = shared.refusal(file, text);
            if (refusal != null) {
                return file.equals(asked.file())
                        ? refusal
                        : "In " + index.version(file).name() + ": " + refusal;
            }
        }
        return "";
    }

    private boolean isGameVariable() {
        return shared.gameVariable() != null && shared.name().subject() == Naming.Subject.VARIABLE;
    }

    boolean accepts(String text) {
        return !text.isBlank() && refusal(text).isEmpty() && !text.equals(asked.text());
    }

    void rename(String text, boolean withScenarios) {
        editing.applyAcrossInBackground(title(), documents -> edits(documents, text), () -> {
            if (withScenarios && !scenarios.isEmpty()) {
                scenarios.apply(shell, intents(shared, text));
            }
        });
    }

    private Map<OpenFile, Edit> edits(Map<OpenFile, Document> documents, String text) {
        EditRefused.throwIf(refusal(text).isEmpty() ? null : refusal(text));
        index.requireCurrent(documents);
        Map<OpenFile, Edit> edits =
                new LinkedHashMap<>(Maps.toMap(shared.files().keySet(), file -> shared.rename(file, text)));
        if (shared.gameVariable() != null) {
            edits.put(
                    Objects.requireNonNull(index.project()),
                    ProjectFormat.edit(format -> format.withVariables(shared.renamedIn(format.variables(), text))
                            .withSaved(format.saved().stream()
                                    .map(each -> isGameVariable() && each.equals(asked.text()) ? text : each)
                                    .toList())));
        }
        return edits;
    }
}

package dev.tickwire.ui.find;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Lookalikes;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.GameTypes;
import dev.tickwire.runtime.types.Naming.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a rename would touch, in the level and in the scenarios beside it. Making one reads files. */
final class RenameModel {
    private static final int MOST_LISTED = 4;

    private final Uses uses;
    private final Name name;
    private final int places;
    private final ScenarioUpdate scenarios;
    private final List<String> cautions = new ArrayList<>();

    /** @param level the level's file; null while it is untitled */
    RenameModel(Uses uses, Name asked, @Nullable Path level) {
        this.uses = uses;
        name = uses.resolved(asked);
        places = (int) uses.of(name).stream().map(Use::place).distinct().count();
        scenarios = ScenarioUpdate.of(level, intent(name.text() + "'"), uses);
        scenarios.unreadable().forEach(reason -> cautions.add("This scenario is left as it is: " + reason));
        List<String> lookalikes = Lookalikes.of(uses, name).stream()
                .map(new PlaceNames(uses.content(), uses.catalog())::of)
                .toList();
        if (!lookalikes.isEmpty()) {
            cautions.add("“" + name.text() + "” may also be meant by plain text, which is left as it is, in "
                    + listed(lookalikes) + ".");
        }
        GameTypes game = uses.catalog().game();
        boolean declared = name.subject() == Subject.BUS_EVENT
                && (game.sends().contains(name.text()) || game.hears().contains(name.text()));
        if (declared || name.subject() == Subject.CLASS) {
            cautions.add(
                    "The game's code knows it by this name too. Rename it there, and in " + GameTypes.FILE_NAME + ".");
        }
    }

    Intent intent(String text) {
        return Intent.NONE.then(Renaming.of(uses, name, text));
    }

    Name name() {
        return name;
    }

    String extent() {
        return "Changes " + Phrases.count(places, "place") + " in one undo step.";
    }

    List<String> cautions() {
        return cautions;
    }

    /** The scenarios that use the name. */
    ScenarioUpdate scenarios() {
        return scenarios;
    }

    @Nullable
    String refusal(String text) {
        return Renames.refusal(uses, name, text);
    }

    Edit edit(String text) {
        return Renames.rename(name, text, uses.catalog());
    }

    private static String listed(List<String> all) {
        return Phrases.list(all, MOST_LISTED);
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.find.Declaring;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.DropDowns.Option;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The details of the level itself: its variables and its own blueprint. */
record LevelPage(Editing editing, Shell shell) implements Supplier<Node> {
    @Override
    public Node get() {
        Editable variables = Editable.of(
                "variables",
                () -> editing.level().settings().variables(),
                all -> editing.apply("Edit the level's variables", VariableEdits.setAll(all.asObj())));
        Node editor = new Declaring(editing, shell).variables(variables, null);
        return new FormLayout("level-page")
                .follow("title", editing::levelName)
                .follow("summary", this::summary)
                .put("variables", editor)
                .put("blueprint", Live.by(() -> editing.content().resolver().blueprintNames(), this::blueprintChoice))
                .follow("hasBlueprint", this::hasOwnBlueprint)
                .on("open", () -> shell.actions().run(Action.OPEN_LEVEL_BLUEPRINT))
                .load();
    }

    private Node blueprintChoice(List<String> names) {
        Editable own = Editable.of(
                "The level's own blueprint",
                () -> editing.level().settings().json().get("blueprint"),
                name -> editing.apply("Choose the level's blueprint", BlueprintEdits.setLevelBlueprint(name.asText())));
        Stream<Option> blueprints = names.stream().map(name -> Option.of(name, name));
        return DropDowns.choice(
                own,
                Stream.concat(Stream.of(Option.of("", "(none)")), blueprints).toList());
    }

    private boolean hasOwnBlueprint() {
        String own = editing.level().settings().blueprint();
        return own != null && editing.level().resolver().blueprint(own) != null;
    }

    private String summary() {
        int count = editing.level().entities().size();
        return (Dimensions.isThreeD(editing.level()) ? "3D" : "2D") + " level of "
                + Phrases.count(count, "entity", "entities");
    }
}

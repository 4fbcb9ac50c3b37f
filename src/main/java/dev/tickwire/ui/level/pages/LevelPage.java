package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.BlueprintEdits;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.edit.names.Name;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.MembersEditor;
import dev.tickwire.ui.level.commands.LevelCommands;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.kordamp.ikonli.feather.Feather;

/** The details of the level itself: its variables and its own blueprint. */
record LevelPage(Session session) implements Page {
    @Override
    public List<Object> structure() {
        return List.of(level().blueprintNames(), summary(), hasOwnBlueprint());
    }

    @Override
    public void build(Fields fields) {
        fields.heading(Feather.LAYERS, session.editing()::levelName, summary());
        MembersEditor variables = new MembersEditor(
                session.editing(),
                "variable",
                true,
                all -> session.editing().apply("Edit the level's variables", VariableEdits.setAll(all)));
        variables.setOnRename(
                (from, to) -> RenameDialog.renameTo(session.editing(), session.shell(), Name.variable(from, null), to));
        fields.follow(() -> variables.show(level().settings().variables()));
        fields.form().section("Variables").add(variables).note("Every blueprint sees them, as vars.name.");
        Map<String, String> blueprints = Fields.choices("", "(none)");
        level().blueprintNames().forEach(name -> blueprints.put(name, name));
        fields.form()
                .section("The level's own blueprint")
                .row(
                        "Blueprint",
                        fields.choice(
                                "The level's own blueprint",
                                blueprints,
                                () -> Objects.requireNonNullElse(
                                        level().settings().blueprint(), ""),
                                name -> session.editing()
                                        .apply(
                                                "Choose the level's blueprint",
                                                BlueprintEdits.setLevelBlueprint(name.isEmpty() ? null : name))))
                .note("It runs first, on an entity that nothing can remove: the place for rules and scores.")
                .add(Fields.button(
                        hasOwnBlueprint() ? "Open" : "Make one",
                        hasOwnBlueprint() ? Feather.EXTERNAL_LINK : Feather.PLUS,
                        new LevelCommands(session)::openLevelBlueprint));
    }

    private boolean hasOwnBlueprint() {
        String own = level().settings().blueprint();
        return own != null && level().blueprint(own) != null;
    }

    private String summary() {
        int count = level().entities().size();
        return (Dimensions.isThreeD(level()) ? "3D" : "2D") + " level of " + Phrases.count(count, "entity", "entities");
    }

    private Level level() {
        return session.editing().content().asLevel();
    }
}

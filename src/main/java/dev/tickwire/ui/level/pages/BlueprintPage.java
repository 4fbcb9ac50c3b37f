package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.level.commands.BindCommands;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** The details of a blueprint: its name, and who uses it. */
record BlueprintPage(Session session, String name, List<Place> users) implements Page {
    private static final int MOST_USERS = 40;

    BlueprintPage(Session session, String name) {
        this(session, name, Wrappers.usersOf(name, session.editing().uses()));
    }

    @Override
    public List<Object> structure() {
        return List.of(
                name,
                summary(),
                users,
                users.stream().limit(MOST_USERS).map(this::describe).toList());
    }

    @Override
    public void build(Fields fields) {
        fields.heading(Feather.SHARE_2, () -> name, summary());
        if (!(session.editing().content() instanceof Level)) {
            fields.form().note("It runs as the one behaviour of an entity called main.");
            return;
        }
        fields.form().row("Name", fields.text("Name", Completer.NONE, () -> name, this::rename, ""));
        fields.form()
                .add(new FlowPane(
                        6,
                        6,
                        Fields.button(
                                "Open",
                                Feather.EXTERNAL_LINK,
                                () -> session.navigation().reveal(new Place.OfBlueprint(name))),
                        Fields.button(
                                "Bind or attach to…",
                                Feather.LINK_2,
                                () -> new BindCommands(session).chooseOwner(name))));
        fields.form().section("Used by");
        if (users.isEmpty()) {
            fields.form().note("Nothing runs it yet. Drag it onto an entity, in the tree or in the scene.");
        }
        List<Integer> entities = users.stream()
                .filter(Place.OfEntity.class::isInstance)
                .map(place -> ((Place.OfEntity) place).index())
                .distinct()
                .toList();
        if (entities.size() > 1) {
            fields.form()
                    .add(Fields.button(
                            "Select these " + entities.size() + " entities",
                            Feather.LIST,
                            () -> session.navigation().selection().set(Selection.ofEntities(entities))));
        }
        users.stream()
                .limit(MOST_USERS)
                .forEach(place -> fields.form()
                        .add(Fields.link(
                                describe(place), () -> session.navigation().reveal(place))));
        if (users.size() > MOST_USERS) {
            fields.form().note("And " + (users.size() - MOST_USERS) + " more; Find uses lists them all.");
        }
    }

    private String summary() {
        int nodes = Objects.requireNonNull(session.editing().content().blueprint(name))
                .nodes()
                .size();
        return Wrappers.isWrapper(name, session.editing().content().asLevel())
                ? "A wrapper, by which several things share one event"
                : "Blueprint of " + Phrases.count(nodes, "node");
    }

    private String describe(Place place) {
        if (place instanceof Place.OfEntity entity) {
            return session.editing()
                            .content()
                            .asLevel()
                            .entities()
                            .get(entity.index())
                            .labelAt(entity.index()) + " › "
                    + (Entity.ATTACH_EVENT.equals(entity.event()) ? "attached" : entity.event());
        }
        return place instanceof Place.OfLevel
                ? "The level, as its own blueprint"
                : session.editing().placeNames().of(place);
    }

    private void rename(String typed) {
        Name old = Name.of(Naming.Subject.BLUEPRINT, name);
        String wanted = typed.strip();
        String refusal =
                wanted.equals(name) ? null : Renames.refusal(session.editing().uses(), old, wanted);
        if (refusal != null) {
            throw new BadEntry(refusal);
        }
        if (!wanted.equals(name)) {
            RenameDialog.renameTo(session.editing(), session.shell(), old, wanted);
        }
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;

/**
 * The details of a blueprint: its name, and who uses it.
 *
 * @param lone whether the file is just this blueprint
 */
record BlueprintPage(Editing editing, Navigation navigation, Shell shell, String name, boolean lone)
        implements Supplier<Node> {
    private static final long MOST_USERS = 40;

    private record User(Place place, String words) {}

    @Override
    public Node get() {

        return new FormLayout("blueprint-page")
                .put("title", name)
                .follow("summary", this::summary)
                .put("lone", lone)
                .put("name", Fields.text("Name", () -> name, this::rename))
                .on("open", () -> navigation.reveal(new Place.OfBlueprint(name)))
                .on("bind", () -> shell.actions().run(Action.BIND_BLUEPRINT))
                .follow("entities", () -> (long) entities().size())
                .on("selectEntities", () -> navigation.selection().set(Selection.ofEntities(entities())))
                .put(
                        "users",
                        Live.each(
                                this::listed, user -> Fields.link(user.words(), () -> navigation.reveal(user.place()))))
                .follow("unlisted", () -> users().size() - MOST_USERS)
                .load();
    }

    private List<Place> users() {
        return Wrappers.usersOf(name, editing.uses());
    }

    private List<Integer> entities() {
        return users().stream()
                .flatMap(place -> place instanceof Place.OfEntity entity ? Stream.of(entity.index()) : Stream.empty())
                .distinct()
                .toList();
    }

    private List<User> listed() {
        return users().stream()
                .limit(MOST_USERS)
                .map(place -> new User(place, describe(place)))
                .toList();
    }

    private String summary() {
        Content content = editing.content();
        int nodes = Objects.requireNonNull(content.blueprint(name)).nodes().size();
        return Wrappers.isWrapper(name, content.asLevel())
                ? "A wrapper, by which several things share one event"
                : "Blueprint of " + Phrases.count(nodes, "node");
    }

    private String describe(Place place) {

        if (place instanceof Place.OfEntity entity) {
            return editing.level().entities().get(entity.index()).labelAt(entity.index()) + " › "
                    + (Entity.ATTACH_EVENT.equals(entity.event()) ? "attached" : entity.event());
        }
        return place instanceof Place.OfLevel
                ? "The level, as its own blueprint"
                : editing.placeNames().of(place);
    }

    private void rename(String typed) {
        Name old = Name.of(Naming.Subject.BLUEPRINT, name);
        String wanted = typed.strip();
        if (!wanted.equals(name)) {
            BadEntry.throwIf(Renames.refusal(editing.uses(), old, wanted));
            RenameDialog.renameTo(editing, shell, old, wanted);
        }
    }
}

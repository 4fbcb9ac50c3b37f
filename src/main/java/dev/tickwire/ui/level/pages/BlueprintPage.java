package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.model.Content;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;

/**
 * The details of a blueprint: its name, and who uses it.
 *
 * @param lone whether the file is just this blueprint
 */
record BlueprintPage(Editing editing, Navigation navigation, Shell shell, String name, boolean lone)
        implements Supplier<Node> {
    private static final long MOST_USERS = 40;

    @Override
    public Node get() {

        BlueprintUsers users = new BlueprintUsers(editing, name);
        boolean shared = editing.content().project().ofLibrary();
        Form page = new FormLayout("blueprint-page")
                .buttons(shell.actions())
                .put("shared", shared)
                .put("movable", !shared && editing.projectFile() != null)
                .follow(
                        "unused",
                        () -> users.isSearching()
                                ? "Looking through the project…"
                                : shared
                                        ? "No level uses it yet. In a level, select an entity and choose Bind blueprint."
                                        : "Nothing runs it yet. Drag it onto an entity, in the tree or in the scene.")
                .put("title", name)
                .follow("summary", this::summary)
                .put("lone", lone)
                .put("name", Fields.text("Name", () -> name, this::rename))
                .on("open", () -> navigation.reveal(new Place.OfBlueprint(name)))
                .on("bind", () -> shell.actions().run(Action.BIND_BLUEPRINT))
                .follow("entities", () -> (long) entities().size())
                .on("selectEntities", () -> navigation.selection().set(Selection.ofEntities(entities())))
                .put("users", Live.each(() -> users.first(MOST_USERS), user -> {
                    Hyperlink link = Fields.link(user.words(), () -> navigation.reveal(user.file(), user.place()));
                    Views.tooltip(link, EventTitles.explained(user.words()));
                    return link;
                }))
                .follow("unlisted", () -> users.count() - MOST_USERS)
                .load();
        Runnable refresh = () -> {
            if (page.getScene() != null && editing.content().blueprint(name) != null) {
                Live.refresh(page);
            }
        };
        if (shared) {
            editing.whenAllAreRead(() -> users.catchUp(refresh));
        }
        return Live.follow(page, same -> users.catchUp(refresh));
    }

    private List<Integer> entities() {
        return Wrappers.usersOf(name, editing.uses()).stream()
                .flatMap(place -> place instanceof Place.OfEntity entity ? Stream.of(entity.index()) : Stream.empty())
                .distinct()
                .toList();
    }

    private String summary() {
        Content content = editing.content();
        int nodes = Objects.requireNonNull(content.blueprint(name)).nodes().size();
        return Wrappers.isWrapper(name, content.asLevel())
                ? "A wrapper, by which several things share one event"
                : "Blueprint of " + Phrases.count(nodes, "node");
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

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.MembersEditor;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.Selections;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The details of one or more entities, or of a template. */
record EntityPage(Session session, Targets targets, boolean threeD) implements Supplier<Node> {
    @Override
    public Node get() {
        Editing editing = session.editing();
        SelectedEntities selected = new SelectedEntities(editing, targets);
        EntityCommands commands = new EntityCommands(session);
        VectorFields vectors = new VectorFields(threeD);
        EntityShape shape = new EntityShape(selected, threeD);
        boolean template = targets instanceof Targets.Template;
        boolean one = selected.entities().size() == 1;
        TextEntry name = Fields.text(
                "Name", Completer.NONE, selected::name, typed -> selected.rename(typed.strip(), session.shell()));
        TextEntry className =
                Fields.text("Class", Names.completer(editing, Subject.CLASS), selected::className, selected::setClass);
        TextEntry tags =
                Fields.text("Tags", Completer.NONE, () -> String.join(", ", selected.tags()), selected::setTags);
        return new FormLayout("entity-page")
                .follow(
                        "icon",
                        () -> selected.className().isEmpty() ? Feather.LAYERS : ClassIcons.of(selected.className()))
                .follow("title", () -> Selections.describe(targets, selected.level()))
                .put("kind", template ? "Spawn template" : one ? "Entity" : "A change here changes them all")
                .put("one", one)
                .put("template", template)
                .put("name", name.prompt("unnamed"))
                .put("className", className.prompt("mixed"))
                .put("sameClass", sameClassButton(commands))
                .put("tags", tags.prompt("such as enemy, boss"))
                .put("knownTags", tagTicks(selected))
                .follow("parent", selected::parent)
                .on("setParent", commands::setParent)
                .on("place", () -> commands.append("Place " + selected.name(), TemplateEdits.place(selected.name())))
                .follow("declaration", () -> declarationLabel(selected.className()))
                .on("declare", () -> new DeclareCommands(editing, session.shell()).declareClass(selected.className()))
                .put("problems", Fields.problems(editing, selected::problems))
                .put(
                        "bindings",
                        new BindingCards(editing, session.navigation(), new BindCommands(session), targets).view())
                .put("position", vectors.point(selected.json().at("position").named("Position")))
                .put("rotation", vectors.rotation(selected.json().at("rotation").named("Rotation")))
                .put("shape", shape.view())
                .put("config", new MembersEditor(selected.sharedConfig(shape::sizeKeys), "key", false, Completer.NONE))
                .load();
    }

    private Node sameClassButton(EntityCommands commands) {
        Button button = Views.iconButton(Feather.LIST, Action.SELECT_SAME_CLASS.label(), commands::selectSameClass);
        Views.showIf(button, targets instanceof Targets.Placed);
        return button;
    }

    /** The tags that the level has when the page opens, so that one stays on offer after its last tick has gone. */
    private Node tagTicks(SelectedEntities selected) {
        List<String> known = Names.of(session.editing().uses(), Subject.TAG).stream()
                .sorted()
                .toList();
        Node ticks = DropDowns.ticks("Choose from the level's tags", known, selected::tags, selected::setTag);
        Views.showIf(ticks, !known.isEmpty());
        return ticks;
    }

    /** Empty unless it is one of the game's classes. */
    private String declarationLabel(String className) {
        Origin origin = session.editing().catalog().get().entityClass(className).origin();
        if (className.isEmpty() || origin == Origin.ENGINE) {
            return "";
        }
        return origin == Origin.ASSUMED ? "Declare class…" : "Edit declaration…";
    }
}

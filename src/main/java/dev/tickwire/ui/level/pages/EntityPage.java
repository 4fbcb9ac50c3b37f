package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.FormRow;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.level.commands.ClassGuide;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.LevelSelection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The details of one or more entities, or of a template. */
record EntityPage(Editing editing, Navigation navigation, Shell shell, Targets targets, boolean threeD)
        implements Supplier<Node> {
    @Override
    public Node get() {

        SelectedEntities selected = new SelectedEntities(editing, targets);
        EntityCommands commands = new EntityCommands(editing, navigation, shell);
        VectorFields vectors = new VectorFields(threeD);
        EntityShape shape = new EntityShape(
                selected, WorldSetup.of(editing.level(), editing.catalog().get(), threeD));
        boolean template = targets instanceof Targets.Template;
        boolean one = selected.entities().size() == 1;
        TextEntry name = Fields.text("Name", selected::name, typed -> selected.rename(typed.strip(), shell));
        TextEntry className =
                Fields.text("Class", Names.completer(editing, Subject.CLASS), selected::className, selected::setClass);
        return new FormLayout("entity-page")
                .follow("icon", () -> iconOf(selected.className()))
                .follow("title", () -> LevelSelection.describe(targets, editing.level()))
                .put("kind", template ? "Spawn template" : one ? "Entity" : "A change here changes them all")
                .put("one", one)
                .put("template", template)
                .put("name", name.prompt("unnamed"))
                .put("className", className.prompt("mixed"))
                .buttons(shell.actions())
                .put("tags", tagsRow(selected))
                .follow("parent", selected::parent)
                .follow("hasParent", selected::haveParents)
                .put("follows", followsTick(selected))
                .on("setParent", () -> shell.actions().run(Action.SET_PARENT))
                .on("place", () -> commands.append("Place " + selected.name(), TemplateEdits.place(selected.name())))
                .follow("declaration", () -> declarationLabel(selected.className()))
                .on("declare", () -> new DeclareCommands(editing, shell).declareClass(selected.className()))
                .put("problems", Fields.problems(editing, selected::problems))
                .put("bindings", Live.part(new BindingCards(editing, navigation, shell, targets)::view))
                .put(
                        "position",
                        Live.part(() ->
                                vectors.point(selected.json().at("position").named("Position"))))
                .put(
                        "rotation",
                        Live.part(() ->
                                vectors.rotation(selected.json().at("rotation").named("Rotation"))))
                .put("shape", shape.view())
                .put("config", ConfigFields.of(selected.sharedConfig(shape::sizeKeys)))
                .load();
    }

    private static Node followsTick(SelectedEntities selected) {
        CheckBox box = new CheckBox("Follows its parent");
        Views.tooltip(box, "It moves and turns with its parent, in the editor and in the game");
        box.setOnAction(event -> selected.setFollows(box.isSelected()));
        return Live.follow(box, same -> box.setSelected(selected.follow()));
    }

    private static Feather iconOf(String className) {
        return className.isEmpty() ? Feather.LAYERS : ClassGuide.of(className).icon();
    }

    /** A tag that the level has had while the page is open stays on offer after its last tick has gone. */
    private static Node tagsRow(SelectedEntities selected) {
        Set<String> seen = new TreeSet<>();
        Supplier<@Nullable List<String>> offered = () -> {
            seen.addAll(selected.tagsInLevel());
            return List.copyOf(seen);
        };
        return Live.by(offered, known -> {
            TextEntry tags = Fields.text("Tags", () -> String.join(", ", selected.tags()), selected::setTags);
            Live.follow(tags, same -> tags.prompt(selected.haveAnyTag() ? "mixed" : "such as enemy, boss"));
            return new FormRow(
                    "Tags",
                    tags,
                    known.isEmpty()
                            ? null
                            : DropDowns.ticks("Choose from the level's tags", known, selected::tags, selected::setTag));
        });
    }

    /** Empty unless it is one of the game's classes. */
    private String declarationLabel(String className) {
        Origin origin = editing.catalog().get().entityClass(className).origin();
        if (className.isEmpty() || origin == Origin.ENGINE) {
            return "";
        }
        return origin == Origin.ASSUMED ? "Declare class…" : "Edit declaration…";
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.FormRow;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.Note;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueText;
import dev.tickwire.ui.level.commands.BindCommands;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** A card for each thing that runs on the selected entities. The same thing on the same event of several has one card. */
record BindingCards(Editing editing, Navigation navigation, Shell shell, Targets targets) {
    private static final long MOST_OF_ONE = 30;
    /** Cards are slow to build, and those of several entities can be had by selecting fewer. */
    private static final long MOST_OF_SEVERAL = 10;

    Node view() {
        long most =
                targets instanceof Targets.Placed placed && placed.indices().size() > 1 ? MOST_OF_SEVERAL : MOST_OF_ONE;
        List<SharedBinding> all = new ArrayList<>();
        // The form is refreshed before the cards in it, which so share its one pass over the entities.
        return new FormLayout("bindings")
                .follow("unlisted", () -> {
                    all.clear();
                    all.addAll(SharedBinding.allOf(editing, targets));
                    return all.size() - most;
                })
                .put("cards", Live.each(() -> all.stream().limit(most).toList(), this::card))
                .on("bind", () -> shell.actions().run(Action.BIND_BLUEPRINT))
                .load();
    }

    private Node card(SharedBinding binding) {
        String title = binding.title();
        BindCommands commands = new BindCommands(editing, navigation, shell);
        Runnable turn =
                () -> commands.turnIntoGraph(binding.edits(), binding.members().get(0));
        Button intoGraph = Views.iconButton(Feather.SHARE_2, "Turn " + title + " into a graph", turn);
        Runnable open = () -> navigation.reveal(new Place.OfBlueprint(title));
        Note caption = Note.of(binding::caption);
        Views.tooltip(caption, "Bound to " + binding.event());
        Views.showIf(intoGraph, !binding.isGraph());
        return new FormLayout("binding-card")
                .put("title", binding.isGraph() ? Fields.link(title, open) : new Label(title))
                .put("caption", caption)
                .put("intoGraph", intoGraph)
                .put("unbind", Views.iconButton(Feather.X, "Unbind " + title, binding::unbind))
                .put(
                        "variables",
                        Live.each(
                                () -> binding.defaults().keys(),
                                name -> Live.by(
                                        () -> Choices.of(binding.defaults().get(name)),
                                        choices -> choices.isEmpty()
                                                ? variable(binding, name)
                                                : choice(binding, name, choices))))
                .put("settings", Live.each(binding::settings, setting -> setting(binding, setting)))
                .load();
    }

    /** An empty field shows the default faintly; a value in it is the entity's own. */
    private static Node variable(SharedBinding binding, String name) {
        Editable own = binding.ownValueAsText(name);
        TextEntry entry = Fields.text(
                "Value of " + name,
                () -> own.get().asText(""),
                typed -> own.set(typed.isBlank() ? Null.NULL : new Str(typed)));
        Live.follow(
                entry,
                same -> entry.prompt(
                        own.isSet()
                                ? "mixed"
                                : ValueText.format(binding.defaults().get(name), ValueType.ANY)));
        return new FormRow(name, entry, Fields.reset(own));
    }

    private static Node choice(SharedBinding binding, String name, List<String> choices) {
        Editable own = binding.ownValue(name);
        Editable shown = own.view(
                name,
                value -> value.isNull() ? Choices.initial(binding.defaults().get(name)) : value,
                (old, value) -> value);
        return new FormRow(name, DropDowns.choice(shown, DropDowns.optionsOf(choices)), Fields.reset(own));
    }

    private Node setting(SharedBinding binding, Setting setting) {
        Editable value = binding.setting(setting.name());
        return Fields.setting(editing, setting, value, Fields.reset(value));
    }
}

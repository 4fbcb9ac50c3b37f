package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.TextEntry;
import dev.tickwire.ui.forms.ValueEditor;
import dev.tickwire.ui.forms.ValueText;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.pages.BindingsViewModel.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A card for each thing that runs on the selected entities, with its settings or the entities' own values. */
final class BindingsSection {
    private static final int MOST_CARDS = 30;

    private final Session session;
    private final BindingsViewModel model;
    private Map<Slot, List<Member>> slots;

    BindingsSection(Session session, Supplier<Targets> targets) {
        this.session = session;
        model = new BindingsViewModel(session.editing(), targets);
        slots = model.slots();
    }

    List<Object> structure() {
        List<Object> structure = new ArrayList<>(List.of(slots.size()));
        shown().forEach(slot -> structure.add(List.of(
                slot,
                members(slot).get(0).blueprint() != null,
                model.defaults(members(slot)).keys(),
                model.settings(members(slot)))));
        return structure;
    }

    void build(Fields fields) {
        fields.follow(() -> slots = model.slots());
        fields.form().section("Bindings");
        shown().forEach(slot -> card(fields, slot));
        if (slots.isEmpty()) {
            fields.form().note("Nothing runs here yet. Drop a blueprint on the entity, or:");
        } else if (slots.size() > MOST_CARDS) {
            fields.form().note("And " + (slots.size() - MOST_CARDS) + " more. Select fewer entities to see them.");
        }
        fields.form()
                .add(Fields.button(
                        "Bind or attach…",
                        Feather.LINK_2,
                        () -> new BindCommands(session).chooseBindable(model.targets())));
    }

    private List<Slot> shown() {
        return slots.keySet().stream().limit(MOST_CARDS).toList();
    }

    private List<Member> members(Slot slot) {
        return Objects.requireNonNull(slots.get(slot));
    }

    private void card(Fields fields, Slot slot) {
        boolean graph = members(slot).get(0).blueprint() != null;
        Labeled title = graph
                ? Fields.link(slot.title(), () -> session.navigation().reveal(new Place.OfBlueprint(slot.title())))
                : new Label(slot.title());
        title.getStyleClass().add("strong");
        Label caption = Views.text("", "muted");
        fields.follow(() -> caption.setText(caption(slot)));
        VBox words = new VBox(title, caption);
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox head = new HBox(words);
        if (!graph) {
            head.getChildren()
                    .add(Views.iconButton(
                            Feather.SHARE_2,
                            "Turn " + slot.title() + " into a graph",
                            () -> new BindCommands(session)
                                    .turnIntoGraph(
                                            model.edits(slot), members(slot).get(0))));
        }
        head.getChildren()
                .add(Views.iconButton(
                        Feather.X,
                        "Unbind " + slot.title(),
                        () -> session.editing()
                                .apply(
                                        "Unbind " + slot.title(),
                                        model.edits(slot).unbind(slot.title()))));
        Form card = new Form().add(head);
        card.getStyleClass().add("binding-card");
        model.defaults(members(slot)).keys().forEach(name -> variable(fields, card, slot, name));
        model.settings(members(slot)).forEach(setting -> setting(fields, card, slot, setting));
        fields.form().add(card);
    }

    private String caption(Slot slot) {
        int all = model.targets().in(session.editing().content().asLevel()).size();
        List<Member> members = members(slot);
        String when = slot.event().equals(Entity.ATTACH_EVENT) && members.get(0).blueprint() != null
                ? "attached"
                : slot.event();
        return when + " · " + BindingsViewModel.form(members.get(0))
                + (members.size() < all ? " · on " + members.size() + " of " + all : "");
    }

    /** An empty field shows the default faintly; a value in it is the entity's own. */
    private void variable(Fields fields, Form card, Slot slot, String name) {
        Consumer<@Nullable Value> set = value -> model.update(
                slot, (value == null ? "Reset " : "Set ") + name, member -> member.withVariable(name, value));
        TextEntry entry = fields.text(
                "Value of " + name,
                Completer.NONE,
                () -> ValueText.format(
                        BindingsViewModel.common(
                                members(slot), member -> member.variables().get(name)),
                        ValueType.ANY),
                text -> set.accept(text.isBlank() ? null : ValueText.parse(text, ValueType.ANY, true)),
                "");
        Button reset = Views.iconButton(Feather.ROTATE_CCW, "Reset " + name, () -> {
            entry.field().requestFocus();
            set.accept(null);
        });
        fields.follow(() -> {
            boolean own =
                    members(slot).stream().anyMatch(member -> member.variables().has(name));
            reset.setDisable(!own);
            entry.field()
                    .setPromptText(
                            own
                                    ? "mixed"
                                    : ValueText.format(
                                            model.defaults(members(slot)).get(name), ValueType.ANY));
        });
        card.row(name, entry, reset);
    }

    private void setting(Fields fields, Form card, Slot slot, Setting setting) {
        ValueEditor editor = new ValueEditor(
                session.editing(),
                setting,
                Null.NULL,
                value -> model.update(
                        slot,
                        "Set " + setting.name(),
                        member -> member.withSetting(setting.name(), value.isNull() ? null : value)));
        fields.follow(() -> editor.show(BindingsViewModel.common(
                members(slot), member -> member.json().get("settings").get(setting.name()))));
        Label label = Form.label(setting.name(), editor);
        Views.tooltip(label, setting.help());
        if (editor.isWide()) {
            card.wideRow(label, editor);
        } else {
            card.row(label, editor);
        }
    }
}

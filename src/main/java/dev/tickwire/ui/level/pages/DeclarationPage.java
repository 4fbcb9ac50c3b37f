package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.DropDowns.Option;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.FormRow;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.TextEntry;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** The form for one declaration: a class's shape and events, or a node type's pins and settings. */
record DeclarationPage(Editing editing, Editable declaration, boolean threeD) {
    private static final List<Option> CONTACTS = List.of(
            Option.of("", "Only by hand"),
            Option.of("enter", "When something enters it"),
            Option.of("exit", "When something leaves it"),
            Option.of("start", "When it hits something"),
            Option.of("end", "When it stops touching something"));
    private static final List<Option> BODIES = List.of(
            Option.of("", "As its events imply"),
            Option.of("trigger", "A trigger: others pass through"),
            Option.of("solid", "Solid: it stops others"));
    private static final List<Option> GIVES =
            List.of(Option.of("other", "The other entity"), Option.of("self", "Itself, as a pick-up does"));
    private static final List<Option> TYPES = Stream.of(ValueType.values())
            .map(type -> Option.of(type.label(), type.label()))
            .toList();

    Node ofClass() {
        SizeFields size =
                new SizeFields(WorldSetup.of(editing.level(), editing.catalog().get(), threeD));
        Editable shape = declaration.view("Shape", json -> json.get("shape"), size::withShape);
        List<Option> shapes = Stream.concat(Stream.of(Option.of("", "None: a marker")), size.kinds().stream())
                .toList();
        return new FormLayout("class-declaration")
                .put("title", declaration.name())
                .put("shape", DropDowns.choice(shape, shapes))
                .follow("hasShape", () -> ShapeKind.named(shape.get().asText()) != null)
                .put("size", size.of(declaration.at("config"), () -> SizeFields.keysOf(shape.get()), "", "required"))
                .put(
                        "offset",
                        new VectorFields(threeD).size(declaration.at("offset").named("Offset")))
                .put("body", DropDowns.choice(declaration.at("body").named("Body"), BODIES))
                .put("colour", ColourRow.of(declaration.at("config", "color")))
                .put("events", Live.each(() -> namesIn("events"), this::event))
                .put(
                        "fresh",
                        Fields.adder("New event", Completer.NONE, "Type its name, such as onCollected", this::addEvent))
                .load();
    }

    Node ofNodeType() {
        return new FormLayout("node-type-declaration")
                .put("title", declaration.name())
                .put("help", Fields.line(declaration.at("help").named("Help"), ValueType.TEXT, "What it does"))
                .put("inputs", types("inputs", name -> declaration.at("inputs", name)))
                .put("outputs", types("outputs", name -> declaration.at("outputs", name)))
                .put("settings", types("settings", name -> declaration.at("settings", name, "type")))
                .load();
    }

    private List<String> namesIn(String table) {
        return declaration.get().get(table).asObj().keys();
    }

    private Node event(String name) {
        Editable event = declaration.at("events", name);
        Editable contact = event.at("contact").named("Contact of " + name);
        Editable with = event.at("with");
        TextEntry party = Fields.text(
                "Other party of " + name,
                Names.completer(editing, Subject.ENTITY_CLASS_OR_TAG),
                () -> with.get().asText(""),
                typed -> with.set(typed.isBlank() ? Null.NULL : new Str(typed.strip())));
        return new FormLayout("event-declaration")
                .put("title", name)
                .put("contact", DropDowns.choice(contact, CONTACTS))
                .put("remove", Views.iconButton(Feather.X, "Remove " + name, () -> event.set(Null.NULL)))
                .follow("byContact", contact::isSet)
                .put("with", party.prompt("any name, class or tag"))
                .put(
                        "gives",
                        DropDowns.choice(
                                event.at("gives").named("Value of " + name).orElse(new Str("other")), GIVES))
                .load();
    }

    private void addEvent(String name) {
        if (!name.isBlank() && !namesIn("events").contains(name.strip())) {
            declaration.at("events", name.strip()).set(Obj.EMPTY);
        }
    }

    private Node types(String table, Function<String, Editable> typeOf) {
        return Live.each(() -> namesIn(table), name -> {
            Editable type = typeOf.apply(name).named("Type of " + name).orElse(new Str("any"));
            return new FormRow(name, DropDowns.choice(type, TYPES), null);
        });
    }
}

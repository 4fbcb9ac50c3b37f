package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Declarations;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.level.pages.DeclareViewModel.Draft;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** The form for one declaration: a class's shape and events, or a node type's pins and settings. */
record DeclarationPage(Editing editing, Draft draft, boolean threeD) implements Page {
    private static final String NO_SHAPE = "None: a marker";
    private static final Map<String, String> CONTACTS = Fields.choices(
            "",
            "Only by hand",
            "enter",
            "When something enters it",
            "exit",
            "When something leaves it",
            "start",
            "When it hits something",
            "end",
            "When it stops touching something");
    private static final Map<String, String> GIVES =
            Fields.choices("other", "The other entity", "self", "Itself, as a pick-up does");

    @Override
    public List<Object> structure() {
        Obj events = draft.get("events").asObj();
        return List.of(
                draft,
                draft.get("shape"),
                SizeFields.structure(draft.get("config")),
                events.map(event -> Value.of(event.get("contact").isNull())));
    }

    @Override
    public void build(Fields fields) {
        Declarations.Entry entry = draft.entry().get();
        if (entry.kind() == Declarations.Kind.CLASS) {
            fields.heading(Feather.HEXAGON, entry::name, "A class of your game");
            shape(fields);
            draft.get("events").asObj().keys().forEach(event -> event(fields, event));
            fields.form().section("Another event");
            fields.form()
                    .add(fields.text(
                            "New event",
                            Completer.NONE,
                            () -> "",
                            this::addEvent,
                            "Type its name, such as onCollected"));
        } else {
            fields.heading(Feather.CPU, entry::name, "A node type of your game");
            fields.form()
                    .row(
                            "Help",
                            fields.text(
                                    "Help",
                                    Completer.NONE,
                                    () -> draft.get("help").asText(""),
                                    text -> draft.set(new Str(text), "help"),
                                    "What it does"));
            types(fields, "Inputs", "inputs");
            types(fields, "Outputs", "outputs");
            types(fields, "Settings", "settings", "type");
        }
    }

    private void shape(Fields fields) {
        Map<String, String> shapes = Fields.choices("", NO_SHAPE);
        shapes.putAll(ShapeSection.kinds(threeD));
        fields.form().section("Shape in the simulator");
        fields.form()
                .row(
                        "Shape",
                        fields.choice(
                                "Shape",
                                shapes,
                                () -> draft.get("shape").asText(""),
                                name -> draft.entry()
                                        .set(draft.entry().get().withShape(ShapeKind.named(name), threeD))));
        ShapeKind kind = ShapeKind.named(draft.get("shape").asText());
        if (kind == null) {
            fields.form().note("Without a shape it touches nothing.");
            return;
        }
        for (String key : kind.sizeKeys()) {
            new SizeFields(fields, threeD)
                    .add(
                            key,
                            path -> Part.inConfig(
                                    path,
                                    whole -> draft.get(whole.toArray(String[]::new)),
                                    (whole, value) -> draft.set(value, whole.toArray(String[]::new))),
                            () -> "required");
        }
        fields.colour(
                () -> draft.get("config", "color"), colour -> draft.set(colour, "config", "color"), () -> "default");
    }

    private void event(Fields fields, String event) {
        fields.form().add(Views.text(event, "strong", "event-title"));
        fields.form()
                .row(
                        "Fires",
                        fields.choice(
                                "Contact of " + event,
                                CONTACTS,
                                () -> draft.get("events", event, "contact").asText(""),
                                contact -> draft.setOfEvent(event, "contact", new Str(contact))),
                        Views.iconButton(Feather.X, "Remove " + event, () -> draft.set(Null.NULL, "events", event)));
        if (!draft.get("events", event, "contact").isNull()) {
            fields.form()
                    .row(
                            "Only with",
                            fields.text(
                                    "Other party of " + event,
                                    Names.completer(editing, Naming.Subject.ENTITY_CLASS_OR_TAG),
                                    () -> draft.get("events", event, "with").asText(""),
                                    label -> draft.setOfEvent(event, "with", new Str(label.strip())),
                                    "any name, class or tag"));
            fields.form()
                    .row(
                            "Gives",
                            fields.choice(
                                    "Value of " + event,
                                    GIVES,
                                    () -> draft.get("events", event, "gives").asText("other"),
                                    gives -> draft.setOfEvent(event, "gives", new Str(gives))));
        }
    }

    private void addEvent(String name) {
        if (!name.isBlank() && draft.get("events", name.strip()).isNull()) {
            draft.set(Obj.EMPTY, "events", name.strip());
        }
    }

    private void types(Fields fields, String title, String table, String... within) {
        Map<String, String> labels = new LinkedHashMap<>();
        Stream.of(ValueType.values()).forEach(type -> labels.put(type.label(), type.label()));
        List<String> names = draft.get(table).asObj().keys();
        if (!names.isEmpty()) {
            fields.form().section(title);
        }
        for (String name : names) {
            String[] path =
                    Stream.concat(Stream.of(table, name), Stream.of(within)).toArray(String[]::new);
            fields.form()
                    .row(
                            name,
                            fields.choice(
                                    "Type of " + name,
                                    labels,
                                    () -> draft.get(path).asText("any"),
                                    label -> draft.set(new Str(label), path)));
        }
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Rotations;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** The fields that give a shape its size: numbers, a row for each vertex or face, and a card for each child. */
record SizeFields(Fields fields, boolean threeD) {
    /** A longer list was made by a tool, and is edited as JSON. */
    private static final int MOST_ROWS = 32;

    private static final List<String> LISTS = List.of("vertices", "faces", "children");
    private static final List<String> CORNERS = List.of("a", "b", "c");

    /** All of a shape's keys that decides which fields they get. */
    static List<Object> structure(Value shape) {
        List<Object> structure = new ArrayList<>();
        LISTS.forEach(key ->
                structure.add(hasRows(shape.get(key)) ? shape.get(key).items().size() : -1));
        if (hasRows(shape.get("children"))) {
            shape.get("children")
                    .items()
                    .forEach(child -> structure.add(List.of(child.get("shape"), structure(child))));
        }
        return structure;
    }

    private static boolean hasRows(Value value) {
        return value instanceof Arr && value.items().size() <= MOST_ROWS;
    }

    private static List<String> sizeKeys(Value child) {
        ShapeKind kind = new ShapeSpec(child.asObj()).kind();
        return kind == null ? List.of() : kind.sizeKeys();
    }

    /**
     * Adds the fields for one key of a shape's size.
     *
     * @param at gives the value at a path that starts with that key
     */
    void add(String key, Function<List<String>, Part> at, Supplier<String> prompt) {
        add(fields.form(), "", key, at, prompt);
    }

    /** @param owner what the fields' accessible names start with */
    private void add(Form form, String owner, String key, Function<List<String>, Part> at, Supplier<String> prompt) {
        String caption = Fields.caption(key);
        Part whole = at.apply(List.of(key));
        if (key.equals("dimensions")) {
            form.row(
                    caption,
                    fields.vector(
                            owner + caption,
                            Fields.axes(threeD),
                            axis -> at.apply(List.of(key, axis)).get(),
                            (axis, size) -> at.apply(List.of(key, axis)).set(Value.of(size)),
                            () -> "…"));
        } else if (!LISTS.contains(key) || !hasRows(whole.get())) {
            ValueType type = LISTS.contains(key) ? ValueType.LIST : ValueType.NUMBER;
            form.row(caption, fields.value(owner + caption, type, whole::get, whole::set, prompt));
        } else {
            form.add(Form.label(caption, form));
            switch (key) {
                case "vertices" -> vertices(form, owner, whole, at.apply(List.of("faces")));
                case "faces" -> faces(form, owner, whole);
                default -> children(form, owner, whole);
            }
        }
    }

    /** A mesh's faces count its vertices, so there only the last vertex can go. */
    private void vertices(Form form, String owner, Part all, Part faces) {
        for (int i = 0; i < all.size(); i++) {
            String name = owner + "Vertex " + i;
            Button remove = remover(name, all.item(i));
            remove.setDisable(faces.size() > 0 && i < all.size() - 1);
            form.row(number(i), point(name, all.item(i)), remove);
        }
        form.add(adder("Add a vertex", owner, () -> all.append(onClosingEdge(all))));
    }

    /** Halfway from the last vertex to the first, which leaves the shape as it is. */
    private Value onClosingEdge(Part all) {
        return all.size() == 0
                ? Vec.ZERO.toJson(threeD)
                : Vec.of(all.item(0).get())
                        .plus(Vec.of(all.item(all.size() - 1).get()))
                        .times(0.5)
                        .toJson(threeD);
    }

    private void faces(Form form, String owner, Part all) {
        for (int i = 0; i < all.size(); i++) {
            String name = owner + "Face " + i;
            Part face = all.item(i);
            Node corners = fields.vector(
                    name,
                    CORNERS,
                    corner -> face.item(CORNERS.indexOf(corner)).get(),
                    (corner, vertex) -> {
                        if (vertex < 0 || vertex != Math.rint(vertex)) {
                            throw new BadEntry("Type the number of a vertex.");
                        }
                        face.set(Arr.of(
                                CORNERS,
                                each -> Value.of(
                                        each.equals(corner)
                                                ? vertex
                                                : face.item(CORNERS.indexOf(each))
                                                        .get()
                                                        .asNumber(0))));
                    },
                    () -> "0");
            form.row(number(i), corners, remover(name, face));
        }
        form.add(adder("Add a face", owner, () -> all.append(Arr.of(Value.of(0), Value.of(1), Value.of(2)))));
    }

    private void children(Form form, String owner, Part all) {
        for (int i = 0; i < all.size(); i++) {
            form.add(card(owner + "Child " + i, all.item(i)));
        }
        form.add(adder("Add a child", owner, () -> all.append(reshaped(Obj.EMPTY, ShapeKind.BOX))));
    }

    private Form card(String name, Part child) {
        Part rotation = child.member("rotation");
        Form card = new Form()
                .row(
                        "Shape",
                        fields.choice(
                                name + " Shape",
                                ShapeSection.kinds(threeD),
                                () -> child.get().get("shape").asText(""),
                                kind -> child.set(reshaped(child.get().asObj(), ShapeKind.valueOf(kind)))),
                        remover(name, child))
                .row("Position", point(name + " Position", child.member("position")))
                .row(
                        "Rotation °",
                        fields.vector(
                                name + " Rotation",
                                Fields.rotationAxes(threeD),
                                axis -> Rotations.degrees(rotation.get())
                                        .toJson(true)
                                        .get(axis),
                                (axis, degrees) ->
                                        rotation.set(Rotations.turned(rotation.get(), axis, degrees, threeD)),
                                () -> "0"));
        card.getStyleClass().addAll("binding-card", "child-card");
        for (String key : sizeKeys(child.get())) {
            add(
                    card,
                    name + " ",
                    key,
                    path -> path.size() == 1
                            ? child.member(path.get(0))
                            : child.member(path.get(0)).member(path.get(1)),
                    () -> "required");
        }
        return card;
    }

    private Obj reshaped(Obj child, ShapeKind kind) {
        return PropertyEdits.resized(child, new ShapeSpec(child).kind(), kind, threeD)
                .with("shape", kind.name());
    }

    private Node point(String name, Part point) {
        return fields.vector(
                name,
                Fields.axes(threeD),
                axis -> point.get().get(axis),
                (axis, value) ->
                        point.set(PropertyEdits.complete(point.get(), threeD).with(axis, value)),
                () -> "0");
    }

    private static Label number(int index) {
        Label label = new Label(Integer.toString(index));
        label.getStyleClass().addAll("form-label", "muted", "item-number");
        return label;
    }

    private static Button remover(String name, Part item) {
        return Views.iconButton(Feather.X, "Remove " + name, () -> item.set(Null.NULL));
    }

    private static Button adder(String label, String owner, Runnable add) {
        Button button = Fields.button(label, Feather.PLUS, add);
        button.setAccessibleText(owner + label);
        return button;
    }
}

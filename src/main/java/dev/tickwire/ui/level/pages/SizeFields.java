package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.DropDowns.Option;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.FormRow;
import dev.tickwire.ui.forms.Live;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The fields that give a shape its size: numbers, a row for each vertex or face, and a card for each child. */
record SizeFields(WorldSetup world) {
    /** A longer list was made by a tool, and is edited as JSON. */
    private static final int MOST_ROWS = 32;

    private static final List<String> CORNERS = List.of("a", "b", "c");

    /** The keys that give the size of the shape with that name. */
    static List<String> keysOf(Value shapeName) {
        ShapeKind kind = ShapeKind.named(shapeName.asText());
        return kind == null ? List.of() : kind.sizeKeys();
    }

    /** An entity or a class with the shape of that name, in a size of its own. */
    Value withShape(Value json, Value name) {
        return PropertyEdits.withShape(new Entity(json.asObj()), ShapeKind.named(name.asText()), world)
                .json();
    }

    List<Option> kinds() {
        return Stream.of(ShapeKind.values())
                .filter(kind -> kind.existsIn(world.threeD()))
                .map(kind -> Option.of(
                        kind.name(),
                        Phrases.capitalised(kind.name().toLowerCase(Locale.ROOT).replace('_', ' '))))
                .toList();
    }

    /**
     * @param holder the object that has the keys
     * @param owner what the fields' accessible names start with
     */
    Node of(Editable holder, Supplier<List<String>> keys, String owner, String whenUnset) {
        return Live.each(keys, key -> {
            String caption = switch (key) {
                case "dimensions" -> "Size";
                case "centersDistance" -> "Length";
                default -> Phrases.capitalised(key);
            };
            Editable value = holder.at(key).named(owner + caption);
            ListRows list = new ListRows(value, caption, owner);
            return switch (key) {
                case "dimensions" -> new FormRow(caption, new VectorFields(world.threeD()).size(value), null);
                case "vertices" ->
                    list.of(
                            "a vertex",
                            index -> vertex(list, index, holder.at("faces")),
                            () -> onClosingEdge(value.get().items()));
                case "faces" ->
                    list.of("a face", index -> face(list, index), () -> Arr.of(Value.of(0), Value.of(1), Value.of(2)));
                case "children" ->
                    list.of(
                            "a child",
                            index -> child(list, index),
                            () -> reshaped(Obj.EMPTY, new Str(ShapeKind.BOX.name())));
                default -> new FormRow(caption, Fields.line(value, ValueType.NUMBER, whenUnset), null);
            };
        });
    }

    /** A list of vertices, faces or children. */
    private record ListRows(Editable list, String caption, String owner) {
        Node of(String noun, Function<Integer, Node> rowFor, Supplier<Value> fresh) {
            Supplier<Node> rows = () -> new FormLayout("shape-list")
                    .put("caption", caption)
                    .put("rows", Live.numbered(list::size, rowFor))
                    .put("adding", "Add " + noun)
                    .put("addingToOwner", owner + "Add " + noun)
                    .on("add", () -> list.updateItems(items -> items.add(fresh.get())))
                    .load();
            return Live.by(
                    () -> list.get() instanceof Arr && list.size() <= MOST_ROWS,
                    hasRows -> hasRows
                            ? rows.get()
                            : new FormRow(caption, Fields.line(list, ValueType.LIST, "required"), null));
        }

        Editable item(String noun, int index) {
            return list.item(owner + noun + " " + index, index);
        }

        Button remover(Editable item, int index) {
            return Views.iconButton(
                    Feather.X, "Remove " + item.name(), () -> list.updateItems(items -> items.remove(index)));
        }
    }

    /** A mesh's faces count its vertices, so there only the last vertex can go. */
    private Node vertex(ListRows all, int index, Editable faces) {
        Editable vertex = all.item("Vertex", index);
        Button remove = all.remover(vertex, index);
        Live.follow(
                remove,
                same -> remove.setDisable(faces.size() > 0 && index < all.list().size() - 1));
        return numbered(index, new VectorFields(world.threeD()).point(vertex), remove);
    }

    /** Halfway from the last vertex to the first, which leaves the shape as it is. */
    private Value onClosingEdge(List<Value> all) {
        Vec middle = all.isEmpty()
                ? Vec.ZERO
                : Vec.of(all.get(0)).plus(Vec.of(all.get(all.size() - 1))).times(0.5);
        return middle.toJson(world.threeD());
    }

    private static Node face(ListRows all, int index) {
        Editable face = all.item("Face", index);
        BiFunction<Value, String, Value> read = (whole, corner) ->
                whole.items().stream().skip(CORNERS.indexOf(corner)).findFirst().orElse(Value.of(0));
        Node corners = VectorFields.numbers(face, CORNERS, read, (whole, corner, vertex) -> {
            BadEntry.throwIf(vertex < 0 || vertex != Math.rint(vertex) ? "Type the number of a vertex." : null);
            return Arr.of(CORNERS, each -> each.equals(corner) ? Value.of(vertex) : read.apply(whole, each));
        });
        return numbered(index, corners, all.remover(face, index));
    }

    private Node child(ListRows all, int index) {
        Editable child = all.item("Child", index);
        String owner = child.name() + " ";
        Editable shape = child.view(owner + "Shape", json -> json.get("shape"), this::reshaped);
        VectorFields vectors = new VectorFields(world.threeD());
        return new FormLayout("shape-child")
                .put("shape", DropDowns.choice(shape, kinds()))
                .put("remove", all.remover(child, index))
                .put("position", vectors.point(child.at("position").named(owner + "Position")))
                .put("rotation", vectors.rotation(child.at("rotation").named(owner + "Rotation")))
                .put("size", of(child, () -> keysOf(shape.get()), owner, "required"))
                .load();
    }

    private Value reshaped(Value child, Value name) {
        ShapeKind old = new ShapeSpec(child.asObj()).kind();
        return PropertyEdits.resized(child.asObj(), old, ShapeKind.valueOf(name.asText("")), world)
                .with("shape", name);
    }

    private static Node numbered(int index, Node fields, Button remove) {
        FormRow row = new FormRow(Integer.toString(index), fields, remove);
        row.getStyleClass().add("numbered");
        return row;
    }
}

package dev.tickwire.edit.merge;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Place;
import dev.tickwire.json.Json;
import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Values;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where in a file a merge is at.
 *
 * @param label what the user calls this step of the way; empty for one that goes without saying
 *
 * @param blueprint the one that it lies in; that of a lone blueprint outside all
 */
record MergePath(@Nullable MergePath parent, String label, String blueprint) {
    static final MergePath ROOT = new MergePath(null, "", Content.LONE);

    private static final Set<MergeRule> UNSPOKEN = Set.of(
            MergeRule.ENTITIES,
            MergeRule.BINDINGS,
            MergeRule.BLUEPRINTS,
            MergeRule.NODES,
            MergeRule.LINKS,
            MergeRule.SETTINGS,
            MergeRule.LAYOUTS,
            MergeRule.POSITIONS,
            MergeRule.COMMENTS,
            MergeRule.BENDS);

    /** @param rule that of the object or list which is here */
    MergePath of(MergeRule rule, Piece piece) {
        boolean isGraph = rule == MergeRule.BLUEPRINTS || rule == MergeRule.LAYOUTS;
        return new MergePath(this, label(rule, piece), isGraph ? piece.key() : blueprint);
    }

    /**
     * Where a piece shows in the window.
     *
     * @param index its place in the merged list
     * @param outer where the object or list that holds it shows
     */
    static @Nullable Place placeOf(MergeRule rule, Piece piece, int index, String blueprint, @Nullable Place outer) {
        return switch (rule) {
            case ENTITIES -> new Place.OfEntity(index);
            case TEMPLATES -> new Place.OfTemplate(piece.key());
            case BLUEPRINTS, LAYOUTS ->
                piece.key().equals(LevelSettings.BLUEPRINT) ? new Place.OfLevel() : new Place.OfBlueprint(piece.key());
            case NODES ->
                outer instanceof Place.OfLevel
                        ? outer
                        : new Place.OfNode(blueprint, piece.get("id").asText(""));
            case LINKS -> new Place.OfLink(blueprint, index);
            case GRAPH ->
                switch (piece.key()) {
                    case "inputs" -> new Place.OfItem(blueprint, Item.input(""));
                    case "outputs" -> new Place.OfItem(blueprint, Item.output(""));
                    default -> outer;
                };
            case TERMINALS ->
                outer instanceof Place.OfItem any
                        ? new Place.OfItem(blueprint, new Item(any.item().kind(), piece.key()))
                        : outer;
            case POSITIONS -> new Place.OfItem(blueprint, LayoutFormat.itemOf(piece.value()));
            case BENDS -> new Place.OfItem(blueprint, LayoutFormat.itemOf(piece.get("from")));
            case COMMENTS ->
                new Place.OfItem(blueprint, Item.comment(piece.get("id").asText("")));
            default -> outer;
        };
    }

    MergePath at(String part) {
        return new MergePath(this, part, blueprint);
    }

    static String label(MergeRule rule, Piece piece) {
        return switch (rule) {
            case ENTITIES ->
                piece.get("name") instanceof Str name
                        ? "entity " + name.value()
                        : "unnamed " + piece.get("class").asText("entity")
                                + (piece.get("position").isNull()
                                        ? ""
                                        : " at " + Values.display(piece.get("position")));
            case NODES -> piece.get("type").asText("node") + " " + Json.inline(piece.get("id"));
            case LINKS -> "link " + PinRef.of(piece.get("from")) + " → " + PinRef.of(piece.get("to"));
            case POSITIONS ->
                "position of " + Json.quote(LayoutFormat.itemOf(piece.value()).id());
            case COMMENTS -> "comment " + Json.inline(piece.get("text"));
            case BENDS ->
                "bends of " + LayoutFormat.itemOf(piece.get("from")).id() + " → "
                        + LayoutFormat.itemOf(piece.get("to")).id();
            case NAMES -> Values.display(piece.value());
            case STEPS, EXPECTATIONS, RECEIPTS -> Json.inline(piece.value());
            default -> UNSPOKEN.contains(rule.inside(piece.key())) ? "" : piece.key();
        };
    }

    /** Such as {@code door › Delay "wait" › seconds}. */
    String words() {
        String outer = parent == null ? "" : parent.words();
        return outer.isEmpty() || label.isEmpty() ? outer + label : outer + " › " + label;
    }
}

package dev.tickwire.edit.merge;

import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.merge.Lineup.Slot;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Num;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One merge of three versions, by their {@link MergeRule}s. It is asked which side to take at each conflict. Null stands for what is absent. */
final class Merger {
    /** The order of each list that a {@link MergePath} leaves unspoken. */
    private static final Map<MergeRule, String> UNNAMED_LISTS = Map.of(
            MergeRule.ENTITIES,
            "order of the entities",
            MergeRule.NODES,
            "order of the nodes",
            MergeRule.BINDINGS,
            "order of the bindings");

    private final Predicate<Conflict> takesTheirs;
    private final boolean baseIsKnown;
    private final Reliance reliance;
    private final List<Conflict> conflicts = new ArrayList<>();

    /** @param baseIsKnown without a base nobody can tell who changed what, so every difference is a conflict */
    Merger(Predicate<Conflict> takesTheirs, boolean baseIsKnown, Reliance reliance) {
        this.takesTheirs = takesTheirs;
        this.baseIsKnown = baseIsKnown;
        this.reliance = reliance;
    }

    /** Those met so far. */
    List<Conflict> conflicts() {
        return List.copyOf(conflicts);
    }

    Value file(MergeRule rule, Sides<@Nullable Value> versions) {
        return Objects.requireNonNull(merge(rule, MergePath.ROOT, null, versions));
    }

    private @Nullable Value merge(
            MergeRule rule, MergePath path, @Nullable Place place, Sides<@Nullable Value> versions) {
        Value ours = versions.ours();
        Value theirs = versions.theirs();
        if (Objects.equals(ours, theirs)) {
            return ours;
        }
        boolean bothHaveIt = ours != null && theirs != null;
        if (bothHaveIt
                && versions.present().allMatch(rule::standsAlone)
                && (Objects.equals(versions.base(), ours) || Objects.equals(versions.base(), theirs))) {
            return Objects.equals(versions.base(), ours) ? theirs : ours;
        }
        if (!(bothHaveIt || rule.isHolder())
                || !versions.present().allMatch(rule::splits)
                || areStrangers(rule, versions)) {
            return whole(path, place, versions);
        }
        Value some = ours != null ? ours : Objects.requireNonNull(theirs);
        if (some.get("x") instanceof Num && some.get("y") instanceof Num && rule == MergeRule.DATA) {
            return point(path, place, versions, some);
        }
        List<Piece> pieces = pieces(rule, path, place, versions);
        boolean stays = bothHaveIt
                || !pieces.isEmpty()
                || (baseIsKnown && versions.base() == null && Piece.of(some).isEmpty());
        return stays ? Piece.joined(pieces, some) : null;
    }

    /** The settings of one type mean nothing to another, and two new blueprints of one name are not one graph. */
    private boolean areStrangers(MergeRule rule, Sides<@Nullable Value> versions) {
        if (versions.ours() == null || versions.theirs() == null) {
            return false;
        }
        return rule == MergeRule.NODE
                ? !versions.ours().get("type").equals(versions.theirs().get("type"))
                : rule == MergeRule.GRAPH
                        && baseIsKnown
                        && versions.base() == null
                        && !MergeRule.shareMostNodes(versions.ours(), versions.theirs());
    }

    private @Nullable Value whole(MergePath path, @Nullable Place place, Sides<@Nullable Value> versions) {
        if (same(versions.ours(), versions.theirs()) || (baseIsKnown && same(versions.base(), versions.theirs()))) {
            return versions.ours();
        }
        return baseIsKnown && same(versions.base(), versions.ours())
                ? versions.theirs()
                : chosen(path, place, versions.ours(), versions.theirs());
    }

    private static boolean same(@Nullable Value one, @Nullable Value other) {
        return (one == null || other == null) ? Objects.equals(one, other) : Values.same(one, other);
    }

    private @Nullable Value chosen(
            MergePath path, @Nullable Place place, @Nullable Value ours, @Nullable Value theirs) {
        return asks(new Conflict(path.words(), place, ours, theirs)) ? theirs : ours;
    }

    private boolean asks(Conflict conflict) {
        conflicts.add(conflict);
        return takesTheirs.test(conflict);
    }

    /** Moves along different axes add up. Otherwise each side's point is offered whole, as a mixture is nobody's. */
    private @Nullable Value point(MergePath path, @Nullable Place place, Sides<@Nullable Value> versions, Value like) {
        Merger trial = new Merger(conflict -> false, baseIsKnown, reliance);
        List<Piece> pieces = trial.pieces(MergeRule.DATA, path, place, versions);
        return trial.conflicts.isEmpty() ? Piece.joined(pieces, like) : whole(path, place, versions);
    }

    private List<Piece> pieces(MergeRule rule, MergePath path, @Nullable Place place, Sides<@Nullable Value> versions) {
        Sides<List<Piece>> pieces =
                (rule == MergeRule.LAYOUT && baseIsKnown ? SharedRoom.made(versions) : versions).map(Piece::of);
        Sides<List<Slot>> slots =
                baseIsKnown ? Lineup.of(rule, pieces) : Lineup.ofTwo(rule, pieces.ours(), pieces.theirs());
        if (rule == MergeRule.GRAPH && baseIsKnown) {
            reliance.noteGraph(path.blueprint(), versions);
        }

        List<Slot> order = order(rule, path, place, slots);
        // Entities and nodes come first, since what refers to one shares its fate.
        Predicate<Slot> isReferredTo = slot -> Set.of(MergeRule.ENTITIES, MergeRule.NODES)
                .contains(rule.inside(slot.any().key()));
        List<Slot> turns = rule == MergeRule.LEVEL || rule == MergeRule.GRAPH
                ? order.stream()
                        .sorted(Comparator.comparing(slot -> !isReferredTo.test(slot)))
                        .toList()
                : order;
        Map<Slot, Piece> merged = new HashMap<>();
        for (Slot slot : turns) {
            Sides<@Nullable Piece> sides = slot.pieces();
            Piece piece = Objects.equals(sides.ours(), sides.theirs())
                    ? sides.ours()
                    : piece(
                            rule,
                            path.of(rule, slot.any()),
                            MergePath.placeOf(rule, slot.any(), merged.size(), path.blueprint(), place),
                            slot);
            if (piece != null) {
                merged.put(slot, piece);
            }
        }
        Stream<Piece> kept = order.stream().map(merged::get).filter(Objects::nonNull);
        Comparator<Piece> sorting = rule.sorting();
        boolean staysSorted = sorting != null
                && Comparators.isInOrder(pieces.ours(), sorting)
                && Comparators.isInOrder(pieces.theirs(), sorting);
        return (staysSorted ? kept.sorted(sorting) : kept).toList();
    }

    private @Nullable Piece piece(MergeRule rule, MergePath path, @Nullable Place place, Slot slot) {
        Piece any = slot.any();
        Piece ours = slot.pieces().ours();
        Piece theirs = slot.pieces().theirs();
        Boolean oursStays = ours == null ? null : reliance.fateOf(rule, path.blueprint(), ours, true);
        Boolean theirsStays = theirs == null ? null : reliance.fateOf(rule, path.blueprint(), theirs, false);
        if (oursStays != null || theirsStays != null) {
            Piece own = Boolean.FALSE.equals(oursStays) ? null : ours;
            return Boolean.FALSE.equals(theirsStays) || Boolean.TRUE.equals(oursStays) ? own : theirs;
        }
        Sides<@Nullable Value> values = slot.pieces().map(piece -> piece == null ? null : piece.value());
        if (values.ours() != null && values.theirs() != null) {
            Value key = whole(
                    path.at("name"), place, slot.pieces().map(piece -> piece == null ? null : new Str(piece.key())));
            Value value = merge(rule.inside(any.key()), path, place, values);
            return new Piece(Objects.requireNonNull(key).asText(""), Objects.requireNonNull(value));
        }

        Piece old = slot.pieces().base();
        int known = conflicts.size();
        boolean stillWanted = old != null
                && !rule.inside(any.key()).isHolder()
                && (!old.key().equals(any.key()) || reliance.isNeeded(rule, path.blueprint(), any));
        Value value = stillWanted
                ? chosen(path, place, values.ours(), values.theirs())
                : merge(rule.inside(any.key()), path, place, values);
        reliance.noteFate(
                rule, path.blueprint(), any, new Reliance.Fate(ours != null, conflicts.size() > known, value != null));
        return value == null ? null : new Piece(any.key(), value);
    }

    /** The order of the whole list is only looks. Within each group that takes turns, it is merged in its own right. */
    private List<Slot> order(MergeRule rule, MergePath path, @Nullable Place place, Sides<List<Slot>> slots) {
        List<Slot> order = OrderMerge.bestOf(slots);

        Map<Slot, Object> groupOf = new HashMap<>();
        order.stream()
                .filter(Slot::survives)
                .forEach(slot -> groupOf.computeIfAbsent(slot, same -> rule.turnAmong(slot.any())));
        Sides<ListMultimap<Object, Slot>> groups = slots.map(side -> Multimaps.index(
                Iterables.filter(side, groupOf::containsKey), slot -> Objects.requireNonNull(groupOf.get(slot))));
        Map<Object, Iterator<Slot>> turns = new HashMap<>();
        order.replaceAll(slot -> {
            Object group = groupOf.get(slot);
            return group == null
                    ? slot
                    : turns.computeIfAbsent(
                                    group,
                                    same -> turns(rule, path, place, groups.map(side -> side.get(group)))
                                            .iterator())
                            .next();
        });
        return order;
    }

    private List<Slot> turns(MergeRule rule, MergePath path, @Nullable Place place, Sides<List<Slot>> group) {
        List<Slot> merged = group.ours().equals(group.theirs()) ? group.ours() : OrderMerge.merged(group);
        if (merged != null) {
            return merged;
        }
        Piece first = group.ours().get(0).any();
        Sides<Value> named = group.map(side -> Arr.of(
                side,
                slot -> new Str(
                        rule == MergeRule.LINKS
                                ? PinRef.of(slot.any().get("to")).toString()
                                : MergePath.label(rule, slot.any()))));
        Conflict conflict = rule == MergeRule.LINKS
                ? new Conflict(
                        path.at("firing order of " + rule.turnAmong(first)).words(),
                        new Place.OfNode(
                                path.blueprint(), PinRef.of(first.get("from")).node()),
                        named.ours(),
                        named.theirs())
                : new Conflict(
                        path.at(
                                        rule.turnAmong(first) instanceof Value among
                                                ? "order for " + Values.display(among)
                                                : UNNAMED_LISTS.getOrDefault(rule, "order"))
                                .words(),
                        place,
                        named.ours(),
                        named.theirs());
        return asks(conflict)
                ? OrderMerge.woven(group.theirs(), group.ours())
                : OrderMerge.woven(group.ours(), group.theirs());
    }
}

package dev.tickwire.edit.merge;

import com.google.common.base.Suppliers;
import dev.tickwire.json.Matching;
import dev.tickwire.json.Matching.Match;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The pieces of three versions of one object or list, lined up so that each thing has one slot. */
final class Lineup {
    /** One thing, with the piece that each version has for it, if any. */
    static final class Slot {
        private @Nullable Piece base;
        private @Nullable Piece ours;
        private @Nullable Piece theirs;

        Sides<@Nullable Piece> pieces() {
            return Sides.ofNullable(base, ours, theirs);
        }
        /** Whether neither side has deleted it. */
        boolean survives() {
            return base == null || (ours != null && theirs != null);
        }

        /** Ours, or else theirs, or else the base's. */
        Piece any() {
            return ours != null ? ours : theirs != null ? theirs : Objects.requireNonNull(base);
        }
    }

    private Lineup() {}

    /** The slots of each version, in its order. */
    static Sides<List<Slot>> of(MergeRule rule, Sides<List<Piece>> pieces) {
        List<Slot> base = new ArrayList<>();
        for (Piece piece : pieces.base()) {
            Slot slot = new Slot();
            slot.base = piece;
            base.add(slot);
        }
        List<Match<Piece>> own = rule.pair(pieces.base(), pieces.ours()).all();
        List<Match<Piece>> others = rule.pair(pieces.base(), pieces.theirs()).all();
        List<Slot> ours = continuing(rule, own, others, base, (slot, piece) -> slot.ours = piece);
        List<Slot> theirs = continuing(rule, others, own, base, (slot, piece) -> slot.theirs = piece);

        Set<@Nullable Object> replaced = new HashSet<>();
        base.stream()
                .filter(slot -> slot.ours == null && slot.theirs == null)
                .forEach(slot -> replaced.add(rule.role(slot.any())));
        Map<Slot, Slot> twins = new HashMap<>();
        List<Match<Slot>> additions = new Matching<>(added(ours), added(theirs))
                .by(slot -> rule.identity(slot.any()))
                .by(slot -> replaced.contains(rule.role(slot.any())) ? rule.role(slot.any()) : null)
                .all();
        for (Match<Slot> match : additions) {
            if (match.old() != null) {
                match.old().theirs = match.now().theirs;
                twins.put(match.now(), match.old());
            }
        }
        theirs.replaceAll(slot -> twins.getOrDefault(slot, slot));
        return new Sides<>(base, ours, theirs);
    }

    /** The slots of two versions whose ancestor is not known. */
    static Sides<List<Slot>> ofTwo(MergeRule rule, List<Piece> mine, List<Piece> theirs) {
        Sides<List<Slot>> slots = of(rule, new Sides<>(mine, mine, theirs));
        slots.base().forEach(slot -> slot.base = null);
        return new Sides<>(List.of(), slots.ours(), slots.theirs());
    }

    /** One side's slots. A piece that has taken a name which the other side gives to something else counts as new, and so meets that. */
    private static List<Slot> continuing(
            MergeRule rule,
            List<Match<Piece>> own,
            List<Match<Piece>> others,
            List<Slot> base,
            BiConsumer<Slot, Piece> fill) {
        Supplier<Map<Object, Integer>> origins = Suppliers.memoize(() -> others.stream()
                .collect(Collectors.toMap(match -> rule.identity(match.now()), Match::oldIndex, Math::max)));
        List<Slot> slots = new ArrayList<>();
        for (Match<Piece> match : own) {
            Piece old = match.old();
            boolean isNew = old == null
                    || (!old.equals(match.now())
                            && !rule.identity(old).equals(rule.identity(match.now()))
                            && origins.get().getOrDefault(rule.identity(match.now()), match.oldIndex())
                                    != match.oldIndex());
            Slot slot = isNew ? new Slot() : base.get(match.oldIndex());
            fill.accept(slot, match.now());
            slots.add(slot);
        }
        return slots;
    }

    private static List<Slot> added(List<Slot> slots) {
        return slots.stream().filter(slot -> slot.base == null).toList();
    }
}

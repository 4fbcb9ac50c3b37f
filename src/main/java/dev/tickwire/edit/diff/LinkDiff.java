package dev.tickwire.edit.diff;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.diff.Change.Kind;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares two lists of links. Their order is part of the program among those that leave one output. */
final class LinkDiff {
    private static final int MOST_NAMED = 8;

    private LinkDiff() {}

    static void compare(
            Notes notes, String blueprint, List<Link> before, List<Link> after, Map<GraphLink, Kind> marks) {
        Function<PinRef, String> pins = pin -> notes.wording().pin(blueprint, pin);
        Matching<Link> matching = new Matching<>(before, after).by(GraphLink::of);
        for (int old : matching.removed()) {
            notes.removed(title(before.get(old), pins));
            marks.put(GraphLink.of(before.get(old)), Kind.REMOVED);
        }
        BitSet moved = matching.moved();
        boolean firesOtherwise = false;
        for (List<Integer> siblings : touchedOutputs(before, after, matching, moved)) {
            for (int turn = 0; turn < siblings.size(); turn++) {
                int i = siblings.get(turn);
                Link now = after.get(i);
                Notes own = notes.at(new Place.OfLink(blueprint, i));
                if (matching.isNew(i)) {
                    own.added(title(now, pins)
                            + (siblings.size() > 1
                                    ? ", number " + (turn + 1) + " of " + siblings.size() + " to fire"
                                    : ""));
                    marks.put(GraphLink.of(now), Kind.ADDED);
                } else if (!now.equals(before.get(matching.partnerOf(i)))) {
                    ValueDiff.members(
                            own.within(title(now, pins)),
                            before.get(matching.partnerOf(i)).json(),
                            now.json());
                }
            }
            List<Integer> kept =
                    siblings.stream().filter(i -> !matching.isNew(i)).toList();
            firesOtherwise |= kept.size() > 1
                    && reordered(
                            notes.at(new Place.OfLink(blueprint, kept.get(0))), kept, matching, after, pins, marks);
        }
        if (!firesOtherwise && !moved.isEmpty()) {
            notes.changed("the links are listed in another order, but each output fires its own as before");
        }
    }

    /** The indices of the links of each output that has a new, changed or moved one. */
    private static Collection<List<Integer>> touchedOutputs(
            List<Link> before, List<Link> after, Matching<Link> matching, BitSet moved) {
        Set<PinRef> touched = IntStream.range(0, after.size())
                .filter(i ->
                        matching.isNew(i) || moved.get(i) || !after.get(i).equals(before.get(matching.partnerOf(i))))
                .mapToObj(i -> after.get(i).from())
                .collect(Collectors.toSet());
        return IntStream.range(0, touched.isEmpty() ? 0 : after.size())
                .filter(i -> touched.contains(after.get(i).from()))
                .boxed()
                .collect(Collectors.groupingBy(i -> after.get(i).from(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static boolean reordered(
            Notes notes,
            List<Integer> now,
            Matching<Link> matching,
            List<Link> links,
            Function<PinRef, String> pins,
            Map<GraphLink, Kind> marks) {
        List<Integer> old = now.stream()
                .sorted(Comparator.comparingInt(matching::partnerOf))
                .toList();
        int[] changed = IntStream.range(0, now.size())
                .filter(turn -> !links.get(now.get(turn))
                        .to()
                        .equals(links.get(old.get(turn)).to()))
                .toArray();
        if (changed.length == 0) {
            return false;
        }
        Arrays.stream(changed).forEach(turn -> marks.put(GraphLink.of(links.get(now.get(turn))), Kind.CHANGED));
        int from = now.size() > MOST_NAMED ? changed[0] : 0;
        notes.changed(pins.apply(links.get(now.get(0)).from()) + " fires its links in another order: now "
                + targets(now, from, links, pins) + "; before " + targets(old, from, links, pins));
        return true;
    }

    private static String targets(List<Integer> order, int from, List<Link> links, Function<PinRef, String> pins) {
        return order.stream()
                .skip(from)
                .limit(MOST_NAMED)
                .map(i -> pins.apply(links.get(i).to()))
                .collect(
                        Collectors.joining(", ", from > 0 ? "…, " : "", order.size() > from + MOST_NAMED ? ", …" : ""));
    }

    private static String title(Link link, Function<PinRef, String> pins) {
        return "link " + pins.apply(link.from()) + " → " + pins.apply(link.to());
    }
}

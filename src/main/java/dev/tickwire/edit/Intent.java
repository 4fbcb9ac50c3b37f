package dev.tickwire.edit;

import com.google.common.collect.Lists;
import dev.tickwire.runtime.types.Naming;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * What an edit renamed and moved, in order. Whatever refers to the document from outside it, such as a watch, a tab or a
 * scenario, follows this; nothing is guessed from how two documents differ.
 */
public record Intent(List<Move> moves) implements Move {
    public static final Intent NONE = new Intent(List.of());

    public Intent then(Move next) {
        Stream<Move> added = next instanceof Intent several ? several.moves.stream() : Stream.of(next);
        return new Intent(Stream.concat(moves.stream(), added).toList());
    }

    @Override
    public Intent reversed() {
        return new Intent(Lists.reverse(moves).stream().map(Move::reversed).toList());
    }

    @Override
    public String name(Naming.Subject kind, String name) {
        return through(name, (move, now) -> move.name(kind, now));
    }

    @Override
    public String choice(String variable, String choice) {
        return through(choice, (move, now) -> move.choice(variable, now));
    }

    @Override
    public Place.OfItem item(Place.OfItem place) {
        return through(place, Move::item);
    }

    @Override
    public int entity(int index) {
        return through(index, Move::entity);
    }

    private <T> T through(T start, BiFunction<Move, T, T> step) {
        T now = start;
        for (Move move : moves) {
            now = step.apply(move, now);
        }
        return now;
    }
}

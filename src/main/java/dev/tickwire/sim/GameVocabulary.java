package dev.tickwire.sim;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Vocabulary} of all the levels that a run can reach. A level is planned only when those before it give no answer. */
public final class GameVocabulary {
    private static final Mention LEVELS = Mention.of(NameKind.LEVEL, "");

    private final Program first;
    private final boolean physics;
    private final Map<String, Vocabulary> byLevel = new HashMap<>();

    /** @param physics whether the run has it, so that keys steer a Player */
    public GameVocabulary(Program first, boolean physics) {
        this.first = first;
        this.physics = physics;
    }

    public boolean hasEntity(String name) {
        return any(level -> level.entity(name) != null);
    }

    public boolean has(Mention name) {
        return any(level -> level.has(name));
    }

    public boolean isOpen(Mention name) {
        return any(level -> level.isOpen(name));
    }

    public List<String> like(Mention name) {
        return reachable()
                .flatMap(level -> vocabularyOf(level).like(name).stream())
                .distinct()
                .toList();
    }

    /** What it gives in the nearest level that has it. */
    public ValueType typeOf(Mention name) {
        return reachable()
                .map(this::vocabularyOf)
                .filter(level -> level.has(name))
                .findFirst()
                .map(level -> level.typeOf(name))
                .orElse(ValueType.ANY);
    }

    /** The texts that a variable can be in any of the levels that have it; none if it can be anything. */
    public List<String> choicesOf(Mention name) {
        return any(level -> level.has(name) && level.choicesOf(name).isEmpty())
                ? List.of()
                : reachable()
                        .flatMap(level -> vocabularyOf(level).choicesOf(name).stream())
                        .distinct()
                        .toList();
    }

    public boolean hasThreeD() {
        return reachable().anyMatch(Program::threeD);
    }

    private boolean any(Predicate<Vocabulary> test) {
        return reachable().map(this::vocabularyOf).anyMatch(test);
    }

    private Vocabulary vocabularyOf(Program level) {
        return byLevel.computeIfAbsent(level.level(), unused -> new Vocabulary(level, physics));
    }

    /** The nearest first, without those that cannot be loaded. */
    private Stream<Program> reachable() {
        Iterable<String> names = Traverser.<String>forGraph(name -> {
                    Program level = planned(name);
                    return level == null ? Set.of() : vocabularyOf(level).like(LEVELS);
                })
                .breadthFirst(first.level());
        return Streams.stream(names).map(this::planned).filter(Objects::nonNull);
    }

    private @Nullable Program planned(String name) {
        try {
            return first.sibling(name);
        } catch (LoadRefused refused) {
            return null;
        }
    }
}

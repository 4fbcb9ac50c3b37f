package dev.tickwire.sim.explore;

import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Vocabulary;
import dev.tickwire.text.Spelling;
import java.util.Collection;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names what keys cannot set off, because only the game's own code does. */
final class OutOfReach {
    private OutOfReach() {}

    /** Whether a node may send that event, so that it is worth searching for. */
    static boolean canBeSent(Program program, String event) {
        Vocabulary vocabulary = new Vocabulary(program);
        Mention sent = Mention.of(NameKind.SENT_EVENT, event);
        return vocabulary.isOpen(sent) || vocabulary.has(sent);
    }

    static String unknownGoal(Program program, String goal) {
        Set<String> sent = new Vocabulary(program).like(Mention.of(NameKind.SENT_EVENT, goal));
        return "No node sends \"" + goal + "\"." + Spelling.didYouMean(Spelling.among(sent, goal));
    }

    /** @param caused the bus events that play has caused */
    static Stream<String> in(Terrain terrain, Collection<String> caused) {
        Stream<String> sent = terrain.program.catalog().game().sends().stream()
                .filter(event -> !caused.contains(event))
                .map(event -> "The game sends \"" + event + "\".");
        Stream<String> bound = terrain.everyPlan()
                .flatMap(plan -> plan.bindings().stream().map(binding -> firedByGame(plan, binding.event())))
                .filter(Objects::nonNull);
        Stream<String> nodes = terrain.everyPlan()
                .flatMap(plan -> plan.bindings().stream())
                .map(BindingPlan::graph)
                .distinct()
                .flatMap(graph -> graph.links().stream()
                        .map(link -> link.from())
                        .filter(Objects::nonNull)
                        .map(end -> graph.nodes().get(end.node()).type()))
                .filter(type -> type.origin().isGames())
                .map(type -> "The game fires the outputs of " + type.name() + " nodes.");
        return Stream.of(sent, bound, nodes).flatMap(each -> each).distinct();
    }

    private static @Nullable String firedByGame(EntityPlan plan, String name) {
        EntityClass type = plan.type();
        EntityClass.Event event = type.event(name);
        boolean isOwn = event == null || type.ownEvents().contains(event);
        boolean isContact =
                event != null && event.cause() != EntityClass.Cause.NONE && type.shapeOf(plan.spec()) != null;
        return isOwn && !isContact && !plan.isLevel()
                ? "The game fires " + name + " of " + type.name()
                        + ". If a touch does that, declare the class with a shape and a contact."
                : null;
    }
}

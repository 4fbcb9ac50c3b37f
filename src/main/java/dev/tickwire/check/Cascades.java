package dev.tickwire.check;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.runtime.Bus;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chains of bus events that can pass the rounds of one tick. It follows each event to its listeners, and those through
 * their links to the next sender. What it cannot know, such as a target that an expression gives, it does not follow.
 */
final class Cascades {
    /** Nodes whose {@code out} fires only so often in a tick. */
    private static final Set<String> LIMITING = Set.of("DoOnce", "DoN", "Throttle");

    private static final String ANY_NAME = "";

    /** An event on its way to the entity {@code to}, to the sender's own graph {@code within}, or else to all. */
    private record Sent(
            String name, @Nullable String to, @Nullable Wiring within) {}

    /** The listeners of one name, in one graph or else in all. */
    private record Hearing(String name, @Nullable Wiring within) {}

    /** The number of the first pin of each graph. All pins come before the other vertices. */
    private final Map<Wiring, Integer> firstPins = new HashMap<>();

    private final Numbering<Object> others = new Numbering<>();

    /** By the number of the pin that sends it. */
    private final @Nullable Sent[] sent;

    private final Map<Sent, Node> senders = new LinkedHashMap<>();
    private final Map<Hearing, List<Object>> heard = new HashMap<>();
    private final Map<String, List<Wiring>> bound = new HashMap<>();

    /** From a nested graph's output to the Subgraph's, where the way in does not decide which Subgraph that is. */
    private final Map<Pin, List<Pin>> returns = new HashMap<>();

    /** The longest from each vertex on, by its number. */
    private final List<Chain> chains = new ArrayList<>();

    private Cascades(List<Wiring> wirings) {
        int pins = 0;
        for (Wiring wiring : wirings) {
            firstPins.put(wiring, pins);
            pins += wiring.pins.size();
        }
        sent = new Sent[pins];
    }

    private int numberOf(Object vertex) {
        return vertex instanceof Pin pin
                ? Objects.requireNonNull(firstPins.get(pin.node.wiring)) + pin.number
                : sent.length + others.applyAsInt(vertex);
    }

    private @Nullable Sent sentBy(Object vertex) {
        return vertex instanceof Pin ? sent[numberOf(vertex)] : null;
    }

    static void run(Survey survey, List<Problem> found) {
        Cascades cascades = new Cascades(survey.wirings);
        List<Node> nodes = new ArrayList<>();
        survey.inFileOrder().forEach(wiring -> nodes.addAll(wiring.onBus));
        nodes.forEach(cascades::addSender);
        if (cascades.senders.isEmpty()) {
            return;
        }
        nodes.forEach(cascades::addListener);
        cascades.addCatchAlls(nodes);
        cascades.addTargets(survey.bindings);
        survey.wirings.forEach(wiring -> wiring.subgraphs.forEach(cascades::addReturns));
        cascades.report(found);
    }

    private void addTargets(List<Survey.Bound> bindings) {
        senders.keySet().stream()
                .map(Sent::to)
                .filter(Objects::nonNull)
                .forEach(to -> bound.put(to, new ArrayList<>(1)));
        for (Survey.Bound each : bindings) {
            List<Wiring> graphs = bound.get(each.owner().name);
            if (graphs != null) {
                graphs.add(each.wiring());
            }
        }
    }

    private void addSender(Node node) {
        BusRole role = Objects.requireNonNull(node.entry.onBus);
        String name = role.nameIn(node);
        if (role.sends() && name != null && !name.isEmpty() && role.knowsTargetOf(node)) {
            Sent event = new Sent(name, role.target(), role.targetsSelf() ? node.wiring : null);
            for (Pin input : node.inputs) {
                sent[numberOf(input)] = input.isTrigger() ? event : null;
            }
            senders.putIfAbsent(event, node);
        }
    }

    private void addListener(Node node) {
        BusRole role = Objects.requireNonNull(node.entry.onBus);
        String name = role.sends() || node.outputs.isEmpty() ? null : role.nameIn(node);
        boolean heardOnce = name != null && node.constant(Steering.ONCE) == Bool.TRUE && !node.isWired("on");
        if (name != null && !heardOnce && (!name.isEmpty() || node.is("OnEvent"))) {
            hear(name, node.wiring, node.outputs);
        }
    }

    /** A listener without a filter usually sorts events by name afterwards, so only what it always does counts. */
    private void addCatchAlls(List<Node> nodes) {
        List<Pin> outputs = nodes.stream()
                .filter(node -> node.is("OnEvent") && !node.isWired("name") && node.entry.literal("name") == Null.NULL)
                .flatMap(node -> node.outputs.stream())
                .toList();
        Components.reached(outputs, Pin::certainlyNext).stream()
                .filter(pin -> sentBy(pin) != null)
                .forEach(pin -> hear(ANY_NAME, pin.node.wiring, List.of(pin)));
    }

    private void hear(String name, Wiring wiring, List<Pin> pins) {
        heard.computeIfAbsent(new Hearing(name, null), unused -> new ArrayList<>())
                .addAll(pins);
        heard.computeIfAbsent(new Hearing(name, wiring), unused -> new ArrayList<>())
                .addAll(pins);
    }

    private void addReturns(Node subgraph) {
        Wiring nested = subgraph.nested;
        for (Pin output : subgraph.outputs) {
            if (nested != null && !nested.isFiredByAnInput(output.name)) {
                returns.computeIfAbsent(nested.exits.get(output.name), unused -> new ArrayList<>())
                        .add(output);
            }
        }
    }

    private List<?> next(Object vertex) {
        if (vertex instanceof Pin pin) {
            return next(pin);
        }
        if (!(vertex instanceof Sent event)) {
            return heard.getOrDefault(vertex, List.of());
        }
        if (event.to() == null) {
            return List.of(new Hearing(event.name(), event.within()), new Hearing(ANY_NAME, event.within()));
        }
        return Components.reached(bound.getOrDefault(event.to(), List.of()), Wiring::nested).stream()
                .<Object>flatMap(wiring -> Stream.of(new Hearing(event.name(), wiring), new Hearing(ANY_NAME, wiring)))
                .toList();
    }

    private List<?> next(Pin pin) {
        if (!pin.isInput && pin.name.equals("out") && LIMITING.contains(pin.node.type.name())) {
            return List.of();
        }
        List<?> beyond = beyond(pin);
        if (beyond.isEmpty()) {
            return pin.next();
        }
        List<Object> next = new ArrayList<>(pin.next());
        next.addAll(beyond);
        return next;
    }

    /** Where a firing goes on from a pin, other than in its own graph. */
    private List<?> beyond(Pin pin) {
        if (!pin.isInput) {
            return pin.node.wiring.exits.isEmpty() ? List.of() : returns.getOrDefault(pin, List.of());
        }
        Wiring nested = pin.node.nested;
        Object onward =
                nested != null ? nested.entries.get(pin.name) : pin.node.entry.onBus != null ? sentBy(pin) : null;
        return onward == null ? List.of() : List.of(onward);
    }

    /** The events of the longest chain from some vertex on, as a list that later chains share. */
    private record Chain(int length, String first, @Nullable Chain rest) {
        static final Chain NONE = new Chain(0, "", null);

        List<String> names() {
            return Stream.iterate(this, chain -> chain.length > 0, chain -> Objects.requireNonNull(chain.rest))
                    .map(Chain::first)
                    .toList();
        }
    }

    private void report(List<Problem> found) {

        Components.<Object>each(senders.keySet(), this::next, this::numberOf, group -> report(group, found));
    }

    private void report(Components.Group<Object> group, List<Problem> found) {
        List<Sent> events = new ArrayList<>(0);
        Chain longest = Chain.NONE;
        for (Object member : group.members()) {
            if (member instanceof Sent event) {
                events.add(event);
            }
            for (Object each : next(member)) {
                Chain chain = chainFrom(each);
                longest = chain.length() > longest.length() ? chain : longest;
            }
        }
        if (group.isLoop() && !events.isEmpty()) {
            found.add(loop(group.members(), events));
            return;
        }
        Chain own = events.isEmpty()
                ? longest
                : new Chain(longest.length() + 1, events.get(0).name(), longest);
        for (Object member : group.members()) {
            int number = numberOf(member);
            while (chains.size() <= number) {
                chains.add(Chain.NONE);
            }
            chains.set(number, own);
        }
        if (!events.isEmpty() && own.length() == Bus.ROUNDS + 1) {
            found.add(problem(
                    Objects.requireNonNull(senders.get(events.get(0))),
                    "This starts a chain of " + own.length() + " events: " + String.join(" → ", own.names()) + "."));
        }
    }

    private Chain chainFrom(Object vertex) {
        int number = numberOf(vertex);
        return number < chains.size() ? chains.get(number) : Chain.NONE;
    }

    private Problem loop(List<Object> members, List<Sent> events) {
        Set<Sent> inside = new HashSet<>(events);
        Pin sender = members.stream()
                .filter(member -> inside.contains(sentBy(member)))
                .map(Pin.class::cast)
                .findFirst()
                .orElseThrow();
        List<String> names = events.stream()
                .map(event -> Spelling.quote(event.name()))
                .distinct()
                .toList();
        return problem(
                sender.node,
                names.size() == 1
                        ? "The event " + names.get(0) + " can cause itself."
                        : "The events " + Spelling.list(names) + " can cause each other.");
    }

    private static Problem problem(Node sender, String cause) {
        return sender.site()
                .problem(
                        Code.LONG_CASCADE,
                        cause + " A tick delivers " + Bus.ROUNDS
                                + " rounds, and drops the rest with a script error. A Delay of 0 goes on in the next tick.");
    }
}

package dev.tickwire.check;

import dev.tickwire.edit.names.Use;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Naming;
import java.util.ArrayList;
import java.util.Comparator;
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

    private final Map<Pin, Sent> sent = new LinkedHashMap<>();
    private final Map<Sent, Node> senders = new LinkedHashMap<>();
    private final Map<Hearing, List<Object>> heard = new HashMap<>();
    private final Map<String, List<Wiring>> bound = new HashMap<>();

    /** From a nested graph's output to the Subgraph's, where the way in does not decide which Subgraph that is. */
    private final Map<Pin, List<Pin>> returns = new HashMap<>();

    private Cascades() {}

    static void run(Survey survey, List<Problem> found) {
        Cascades cascades = new Cascades();
        List<Use> uses = Stream.concat(
                        survey.uses.of(Naming.Subject.BUS_EVENT).stream(),
                        survey.uses.unknown(Naming.Subject.BUS_EVENT).stream())
                .toList();
        List<Node> nodes = uses.stream()
                .map(use -> survey.nodeAt(use.place()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        nodes.forEach(cascades::addSender);
        if (cascades.sent.isEmpty()) {
            return;
        }
        nodes.forEach(cascades::addListener);
        cascades.addCatchAlls(nodes);
        survey.bindings.forEach(each -> cascades.bound
                .computeIfAbsent(each.owner().name(), unused -> new ArrayList<>(1))
                .add(each.wiring()));
        survey.wirings.forEach(wiring -> wiring.subgraphs.forEach(cascades::addReturns));
        cascades.report(found);
    }

    private void addSender(Node node) {
        String setting = node.settingThat(Naming.Subject.BUS_EVENT, Naming.Use.SENDS);
        if (setting == null || !(node.constant(setting) instanceof Str name)) {
            return;
        }
        Value target = node.constant("target");
        String to = target == null ? null : Operands.entityNameIn(Values.decode(target));
        if (node.signature.setting("target") == null || to != null || node.isSelf("target")) {
            Sent event = new Sent(name.value(), to, node.isSelf("target") ? node.wiring : null);
            node.inputs.stream().filter(Pin::isTrigger).forEach(pin -> sent.put(pin, event));
            senders.putIfAbsent(event, node);
        }
    }

    private void addListener(Node node) {
        String setting = node.settingThat(Naming.Subject.BUS_EVENT, Naming.Use.HEARS);
        boolean heardOnce = node.constant("once") == Bool.TRUE && !node.isWired("on");
        if (setting != null && !heardOnce && node.constant(setting) instanceof Str name) {
            hear(name.value(), node.wiring, node.outputs);
        }
    }

    /** A listener without a filter usually sorts events by name afterwards, so only what it always does counts. */
    private void addCatchAlls(List<Node> nodes) {
        List<Pin> outputs = nodes.stream()
                .filter(node -> node.is("OnEvent") && node.constant("name") == Null.NULL)
                .flatMap(node -> node.outputs.stream())
                .toList();
        Components.reached(outputs, Pin::certainlyNext).stream()
                .filter(sent::containsKey)
                .forEach(pin -> hear(ANY_NAME, pin.node.wiring, List.of(pin)));
    }

    private void hear(String name, Wiring wiring, List<Pin> pins) {
        Stream.of(new Hearing(name, null), new Hearing(name, wiring))
                .forEach(key ->
                        heard.computeIfAbsent(key, unused -> new ArrayList<>()).addAll(pins));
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

    private List<Object> next(Object vertex) {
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

    private List<Object> next(Pin pin) {
        if (!pin.isInput && pin.name.equals("out") && LIMITING.contains(pin.node.type.name())) {
            return List.of();
        }
        List<Object> next = new ArrayList<>(pin.next());
        next.addAll(returns.getOrDefault(pin, List.of()));
        Wiring nested = pin.isInput ? pin.node.nested : null;
        Object onward = nested != null ? nested.entries.get(pin.name) : sent.get(pin);
        if (onward != null) {
            next.add(onward);
        }
        return next;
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
        Map<Object, Chain> chains = new HashMap<>();
        for (Components.Group<Object> group : Components.<Object>of(senders.keySet(), this::next)) {
            List<Sent> events = group.members().stream()
                    .filter(Sent.class::isInstance)
                    .map(Sent.class::cast)
                    .toList();
            if (group.isLoop() && !events.isEmpty()) {
                found.add(loop(group.members(), events));
                continue;
            }
            Chain longest = group.members().stream()
                    .flatMap(member -> next(member).stream())
                    .map(each -> chains.getOrDefault(each, Chain.NONE))
                    .max(Comparator.comparingInt(Chain::length))
                    .orElse(Chain.NONE);
            Chain own = events.isEmpty()
                    ? longest
                    : new Chain(longest.length() + 1, events.get(0).name(), longest);
            group.members().forEach(member -> chains.put(member, own));
            if (!events.isEmpty() && own.length() == Bus.ROUNDS + 1) {
                found.add(problem(
                        Objects.requireNonNull(senders.get(events.get(0))),
                        "This starts a chain of " + own.length() + " events: " + String.join(" → ", own.names())
                                + "."));
            }
        }
    }

    private Problem loop(List<Object> members, List<Sent> events) {
        Set<Sent> inside = new HashSet<>(events);
        Pin sender = members.stream()
                .filter(member -> inside.contains(sent.get(member)))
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
        return sender.site.problem(
                Code.LONG_CASCADE,
                cause + " A tick delivers " + Bus.ROUNDS
                        + " rounds, and drops the rest with a script error. A Delay of 0 goes on in the next tick.");
    }
}

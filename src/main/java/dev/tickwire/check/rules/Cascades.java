package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.BuiltLink;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chains of bus events that can pass the rounds of one tick. It follows each event to its listeners, and those through
 * their links to the next sender. What it cannot know, such as a target that an expression gives, it does not follow.
 */
final class Cascades {

    private static final String ANY_NAME = "";

    /** An event on its way to the entity {@code to}, to the sender's own graph {@code within}, or else to all. */
    private record Sent(
            String name, @Nullable String to, @Nullable BuiltGraph within) {}

    /** The listeners of one name, in one graph or else in all. */
    private record Hearing(String name, @Nullable BuiltGraph within) {}

    /** Where a firing goes on other than inside a graph. The vertices are pins, events and hearings. */
    private final Map<Object, List<Object>> onward = new HashMap<>();

    private final Map<Sent, BuiltNode> senders = new LinkedHashMap<>();
    /** The outputs that end the loop that they are in soon enough. */
    private final Set<Object> ending = new HashSet<>();
    /** The events of the longest chain from each vertex on, up to one more than is worth a report. */
    private final Map<Object, List<String>> chains = new HashMap<>();

    private Cascades() {}

    static void check(BuiltLevel level) {
        Cascades cascades = new Cascades();
        level.nodes().forEach(cascades::addSender);
        level.nodes().forEach(cascades::addListener);
        level.nodes().forEach(cascades::addReturns);
        cascades.addReceivers(level);
        Digraphs.<Object>components(cascades.senders.keySet(), cascades::next).forEach(cascades::measure);
    }

    private void add(Object from, Object to) {
        onward.computeIfAbsent(from, unused -> new ArrayList<>()).add(to);
    }

    private void addSender(BuiltNode node) {
        Sent event = sentBy(node);
        if (event != null) {
            senders.putIfAbsent(event, node);
            node.inputs.values().stream().filter(BuiltPin::isTrigger).forEach(pin -> add(pin, event));
        }
    }

    /** Null unless it is certain before the run what the node sends, and where. */
    private static @Nullable Sent sentBy(BuiltNode node) {
        if (!(eventName(node, Naming.Use.SENDS) instanceof Str name)
                || name.value().isEmpty()) {
            return null;
        }
        Value target = node.constant(Trait.ADDRESSES);
        String to = target == null ? null : Operands.entityNameIn(Values.decode(target));
        if (node.says(Trait.ADDRESSES, "self")) {
            return new Sent(name.value(), null, node.graph);
        }
        return to == null && node.type.does(Trait.ADDRESSES) ? null : new Sent(name.value(), to, null);
    }

    private static @Nullable Value eventName(BuiltNode node, Naming.Use use) {
        Setting setting = node.busEvent(use);
        return setting == null ? null : node.constant(setting.name());
    }

    /** A listener without a filter usually sorts events by name afterwards, so only what it always does counts. */
    private void addListener(BuiltNode node) {
        Value name = eventName(node, Naming.Use.HEARS);
        if (name instanceof Str text && !text.value().isEmpty()) {
            node.outputs.values().forEach(pin -> hear(text.value(), pin));
        } else if (name == Null.NULL
                && !Objects.requireNonNull(node.busEvent(Naming.Use.HEARS)).required()) {
            Digraphs.reached(node.outputs.values(), BuiltPin::certainlyNext).stream()
                    .filter(pin -> pin.isTrigger() && sentBy(pin.node) != null)
                    .forEach(pin -> hear(ANY_NAME, pin));
        }
    }

    private void hear(String name, BuiltPin pin) {
        add(new Hearing(name, null), pin);
        add(new Hearing(name, pin.node.graph), pin);
    }

    /** An output is followed out of its blueprint only where the way in does not decide which Subgraph that is. */
    private void addReturns(BuiltNode node) {
        BuiltGraph nested = node.nested;
        if (nested == null) {
            return;
        }

        nested.exits.forEach((name, exit) -> {
            BuiltPin output = node.outputs.get(name);
            if (output != null && !nested.isFiredByAnEntry(name)) {
                add(exit, output);
            }
        });
    }

    private void addReceivers(BuiltLevel level) {
        for (Sent event : senders.keySet()) {
            Collection<@Nullable BuiltGraph> graphs = event.to() == null
                    ? Collections.singleton(event.within())
                    : Digraphs.reached(behavioursOf(event.to(), level), BuiltGraph::nested);
            for (BuiltGraph graph : graphs) {
                add(event, new Hearing(event.name(), graph));
                add(event, new Hearing(ANY_NAME, graph));
            }
        }
    }

    private static List<BuiltGraph> behavioursOf(String name, BuiltLevel level) {
        return level.answeringTo(name).stream()
                .filter(entity -> entity.name().equals(name))
                .flatMap(entity -> entity.behaviours().values().stream())
                .toList();
    }

    private List<Object> next(Object vertex) {
        List<Object> next = new ArrayList<>(vertex instanceof BuiltPin pin ? pin.next() : List.of());
        if (vertex instanceof BuiltPin pin && pin.inner() != null) {
            next.add(pin.inner());
        }
        next.addAll(onward.getOrDefault(vertex, List.of()));
        return ending.contains(vertex) ? List.of() : next;
    }

    /** Takes the components in an order in which each comes after all that it leads to. */
    private void measure(Digraphs.Component<Object> component) {
        List<Object> members = component.members();
        List<Sent> events = members.stream()
                .filter(Sent.class::isInstance)
                .map(Sent.class::cast)
                .toList();
        if (component.isLoop() && !events.isEmpty()) {
            measureLoop(members, events);
            return;
        }
        List<String> longest = members.stream()
                .flatMap(member -> next(member).stream())
                .map(each -> chains.getOrDefault(each, List.of()))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        List<String> own = Stream.concat(events.stream().map(Sent::name), longest.stream())
                .limit(Bus.ROUNDS + 2)
                .toList();
        members.forEach(member -> chains.put(member, own));
        if (!events.isEmpty() && own.size() == Bus.ROUNDS + 1) {
            String cause = "This starts a chain of " + own.size() + " events: " + String.join(" → ", own) + ".";
            report(Objects.requireNonNull(senders.get(events.get(0))), cause);
        }
    }

    private void measureLoop(List<Object> members, List<Sent> events) {
        Set<Object> inside = new HashSet<>(members);
        Function<Object, List<Object>> within =
                vertex -> next(vertex).stream().filter(inside::contains).toList();
        Map<Object, Set<Object>> rounds = new HashMap<>();
        Function<Object, Set<Object>> round = from -> rounds.computeIfAbsent(
                from,
                unused -> Digraphs.reached(
                        within.apply(from), each -> each instanceof Sent ? List.of() : within.apply(each)));
        if (ending.addAll(members.stream()
                .filter(member -> endsInTime(member, inside, round))
                .toList())) {
            Digraphs.components(members, within).forEach(this::measure);
            return;
        }
        BuiltPin sender = members.stream()
                .filter(member -> within.apply(member).stream().anyMatch(Sent.class::isInstance))
                .map(BuiltPin.class::cast)
                .findFirst()
                .orElseThrow();
        List<String> names =
                events.stream().map(event -> quote(event.name())).distinct().toList();
        report(
                sender.node,
                names.size() == 1
                        ? "The event " + names.get(0) + " can cause itself."
                        : "The events " + Spelling.list(names) + " can cause each other.");
    }

    /**
     * Whether a pin lets so few firings through that all turns of the shortest loop through it fit into the rounds.
     *
     * @param round gives all that a pin or event leads to, up to the next events
     */
    private static boolean endsInTime(Object vertex, Set<Object> loop, Function<Object, Set<Object>> round) {
        double turns = vertex instanceof BuiltPin pin ? mostFirings(pin, loop) : Double.POSITIVE_INFINITY;
        List<Object> sent = List.of(vertex);
        for (int events = 1; turns >= 1 && events * turns < Bus.ROUNDS; events++) {
            sent = sent.stream()
                    .flatMap(each -> round.apply(each).stream())
                    .filter(Sent.class::isInstance)
                    .distinct()
                    .toList();
            if (sent.stream().anyMatch(event -> round.apply(event).contains(vertex))) {
                return true;
            }
        }
        return turns < 1;
    }

    /** How often an output can fire in one tick. A limit that only the run knows is taken to be a small one. */
    private static double mostFirings(BuiltPin pin, Set<Object> loop) {
        BuiltNode node = pin.node;
        BuiltPin reset = node.inputs.get("reset");
        boolean counts = pin.isFirstOutput()
                && (reset == null || reset.links.stream().map(BuiltLink::from).noneMatch(loop::contains));
        if (counts && node.type.does(Trait.LIMITS)) {
            return node.constant(Trait.LIMITS) instanceof Num limit ? Math.floor(limit.value()) : 1;
        }
        boolean paces = counts
                && node.type.does(Trait.PACES)
                && !(node.constant(Trait.PACES) instanceof Num seconds && seconds.value() <= 0);
        boolean once = node.constant(Trait.HEARS_ONCE) == Bool.TRUE && !node.inputs.containsKey("on");
        return paces || once ? 1 : Double.POSITIVE_INFINITY;
    }

    private static void report(BuiltNode sender, String cause) {
        String advice = " rounds, and drops the rest with a script error. A Delay of 0 goes on in the next tick.";
        sender.location().report(Code.LONG_CASCADE, cause + " A tick delivers " + Bus.ROUNDS + advice);
    }
}

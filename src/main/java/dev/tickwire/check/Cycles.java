package dev.tickwire.check;

import dev.tickwire.text.Spelling;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Links that lead back to where they started within one firing. A wait, such as a Delay, breaks a cycle. */
final class Cycles {
    private Cycles() {}

    static void run(Wiring wiring, List<Problem> found) {
        Components.<Pin>each(wiring.pins, Pin::next, pin -> pin.number, group -> {
            if (group.isLoop()) {
                found.add(problem(group.members()));
            }
        });
    }

    private static Problem problem(List<Pin> loop) {
        Set<Pin> inside = new HashSet<>(loop);
        return Components.<Pin>of(
                        loop,
                        pin -> pin.certainlyNext().stream()
                                .filter(inside::contains)
                                .toList())
                .stream()
                .filter(Components.Group::isLoop)
                .findFirst()
                .map(endless -> problem(
                        Code.ENDLESS_CYCLE,
                        endless.members(),
                        "Nothing ends it, so it gives a script error. Put a Delay or a Branch in it."))
                .orElseGet(
                        () -> problem(
                                Code.LINK_CYCLE,
                                loop,
                                "Unless it ends within 256 nested firings, it is cut off with a script error. For and ForEach loop without nesting."));
    }

    /** It is shown on the last of the cycle's links, which is the one that closed it. */
    private static Problem problem(Code code, List<Pin> loop, String consequence) {
        Set<Pin> inside = new HashSet<>(loop);
        Site closing = loop.stream()
                .filter(pin -> !pin.isInput)
                .flatMap(pin -> pin.arcs.stream())
                .filter(arc -> inside.contains(arc.to()))
                .max(Comparator.comparingInt(Pin.Arc::index))
                .orElseThrow()
                .site();
        List<String> nodes = loop.stream()
                .map(pin -> pin.node)
                .distinct()
                .map(Node::toString)
                .toList();
        return closing.problem(
                code,
                "This link closes a cycle through " + Spelling.list(nodes) + ". " + consequence,
                closing.remove("Remove the link"));
    }
}

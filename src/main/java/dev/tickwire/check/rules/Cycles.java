package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLink;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.text.Spelling;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Links that lead back to where they started within one firing. A wait, such as a Delay, breaks a cycle. */
final class Cycles {

    private static final String ENDLESS = "Nothing ends it, so it gives a script error. Put a Delay or a Branch in it.";
    private static final String NESTING =
            "Unless it ends within 256 nested firings, it is cut off with a script error. For and ForEach loop without nesting.";

    private Cycles() {}

    static void check(BuiltGraph graph) {
        loops(graph.pins, BuiltPin::next).forEach(loop -> {
            Set<BuiltPin> inside = new HashSet<>(loop);
            loops(
                            loop,
                            pin -> pin.certainlyNext().stream()
                                    .filter(inside::contains)
                                    .toList())
                    .findFirst()
                    .ifPresentOrElse(
                            endless -> report(Code.ENDLESS_CYCLE, endless, ENDLESS),
                            () -> report(Code.LINK_CYCLE, loop, NESTING));
        });
    }

    private static Stream<List<BuiltPin>> loops(List<BuiltPin> pins, Function<BuiltPin, List<BuiltPin>> next) {
        return Digraphs.components(pins, next).stream()
                .filter(Digraphs.Component::isLoop)
                .map(Digraphs.Component::members);
    }

    /** It is shown on the last of the cycle's links, which is the one that closed it. */
    private static void report(Code code, List<BuiltPin> loop, String consequence) {
        Set<BuiltPin> inside = new HashSet<>(loop);
        Location closing = loop.stream()
                .filter(pin -> !pin.isInput)
                .flatMap(pin -> pin.links.stream())
                .filter(link -> inside.contains(link.to()))
                .max(Comparator.comparingInt(BuiltLink::index))
                .orElseThrow()
                .location();
        List<String> nodes = loop.stream()
                .map(pin -> pin.node)
                .distinct()
                .map(BuiltNode::toString)
                .toList();
        String cause = "This link closes a cycle through " + Spelling.list(nodes) + ". ";
        closing.report(code, cause + consequence, closing.remove("Remove the link"));
    }
}

package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;
import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLink;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Str;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Ids, links and terminals that the engine would silently skip, replace or double. */
final class LinkChecks {

    private final BuiltGraph graph;
    private final Spelling ids;

    private LinkChecks(BuiltGraph graph) {
        this.graph = graph;
        ids = new Spelling(graph.nodes().stream().map(node -> node.json.id()).toList());
    }

    static void check(BuiltGraph graph) {
        if (graph.name != null) {
            LinkChecks checks = new LinkChecks(graph);
            checks.duplicateIds();
            checks.ends();
            checks.duplicateLinks();
        }
    }

    private void duplicateIds() {
        List<GraphNode> written = graph.json.nodes();
        Map<String, Integer> lastNumbers = new HashMap<>();
        Set<String> given = new HashSet<>();
        for (int i = 0; i < written.size(); i++) {
            GraphNode node = written.get(i);
            BuiltNode winner = graph.node(node.id());
            if (winner != null && winner.index > i && node.json().get("id") instanceof Str) {
                String numbered = node.id() + "-" + (lastNumbers.merge(node.id(), 1, Integer::sum) + 1);
                String free = Ids.freeName(numbered, id -> graph.node(id) != null || given.contains(id));
                given.add(free);
                Location id = graph.location.at("nodes").at(i).at("id");
                String message = "This " + node.type() + " has the same id " + quote(node.id()) + " as a later "
                        + winner.type + ", which takes its place and its links.";
                id.report(Code.DUPLICATE_ID, message, id.replace("Call it " + quote(free), new Str(free)));
            }
        }
    }

    private void duplicateLinks() {
        Set<List<BuiltPin>> seen = new HashSet<>();
        for (BuiltLink link : graph.links) {
            if (!seen.add(List.of(link.from(), link.to()))) {
                String message = "The link " + link.from() + " → " + link.to() + " is there twice, and so fires twice.";
                link.location()
                        .report(Code.DUPLICATE_LINK, message, link.location().remove("Remove the second link"));
            }
        }
    }

    private void ends() {
        for (Location link : graph.location.at("links").items()) {
            end(link, link.at("from"), false);
            end(link, link.at("to"), true);
        }
        graph.location.at("inputs").members().forEach(input -> end(input, input, true));
        graph.location.at("outputs").members().forEach(output -> end(output, output, false));
    }

    /** @param whole the link or terminal */
    private void end(Location whole, Location end, boolean isInput) {
        if (!(end.value().get("node") instanceof Str id) || !(end.value().get("pin") instanceof Str pin)) {
            return;
        }
        BuiltNode node = graph.node(id.value());
        if (node == null) {
            missingNode(whole, end.at("node"), isInput);
        } else if (!node.hasAnyPins()
                && (isInput ? node.signature.input(pin.value()) : node.signature.output(pin.value())) == null) {
            missingPin(whole, end.at("pin"), node, isInput);
        }
    }

    private void missingNode(Location whole, Location id, boolean isInput) {
        String name = id.value().asText("");
        String likely = ids.likely(name);
        boolean isLink = whole.path().key() == null;
        String missing = "a node " + quote(name) + " that does not exist";
        String cause = isLink
                ? "This link " + (isInput ? "goes to " : "comes from ") + missing + ", so the engine skips it."
                : "The " + (isInput ? "input " : "output ") + quote(whole.name()) + " stands for a pin of " + missing
                        + (isInput ? ", so firing it does nothing." : ", so it never fires.");
        Code code = isLink ? Code.DANGLING_LINK : Code.DANGLING_TERMINAL;
        id.report(code, cause + didYouMean(likely), likely != null ? id.respell(likely) : removal(whole));
    }

    private static void missingPin(Location whole, Location pin, BuiltNode node, boolean isInput) {
        String name = pin.value().asText("");
        List<String> pins = (isInput ? Side.IN : Side.OUT).pinNames(node.signature);
        String side = isInput ? "input" : "output";
        String likely = pins.size() == 1 ? pins.get(0) : Spelling.among(pins, name);
        String choices = pins.isEmpty() ? " It has no " + side + "s." : " It has " + Spelling.list(pins) + ".";
        String cause = node.isGames()
                ? node + " declares no " + side + " " + quote(name) + "."
                : node + " has no " + side + " " + quote(name) + ", so this link does nothing.";
        Code code = node.isGames() ? Code.UNDECLARED_PIN : Code.UNKNOWN_PIN;
        pin.report(code, cause + didYouMean(likely, choices), likely != null ? pin.respell(likely) : removal(whole));
    }

    private static Fix removal(Location whole) {
        return whole.remove(whole.path().key() == null ? "Remove the link" : "Remove the terminal");
    }
}

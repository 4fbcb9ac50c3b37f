package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Ids, links and terminals that the engine would silently skip, replace or double. */
final class LinkChecks {
    private final Wiring wiring;
    private final List<Problem> found;
    private final Spelling ids;

    private LinkChecks(Wiring wiring, List<Problem> found) {
        this.wiring = wiring;
        this.found = found;
        this.ids = new Spelling(() -> idsOf(wiring));
    }

    private static List<String> idsOf(Wiring wiring) {
        return wiring.nodes.stream().map(node -> node.json().id()).toList();
    }

    static void duplicateIds(Wiring wiring, List<Problem> found) {
        List<GraphNode> written = wiring.graph.nodes();
        if (written.size() == wiring.nodes.size()) {
            return;
        }
        Map<String, Integer> lastNumbers = new HashMap<>();
        Set<String> taken = new HashSet<>(idsOf(wiring));
        for (int i = 0; i < written.size(); i++) {
            GraphNode node = written.get(i);
            Node winner = wiring.find(node.id());
            if (winner != null && winner.index > i && node.json().get("id") instanceof Str) {
                String free = Ids.freeName(
                        node.id() + "-" + (lastNumbers.merge(node.id(), 1, Integer::sum) + 1), taken::contains);
                taken.add(free);
                Site id = wiring.node(i).at("id");
                found.add(id.problem(
                        Code.DUPLICATE_ID,
                        "This " + node.type() + " has the same id " + Spelling.quote(node.id()) + " as a later "
                                + winner.type + ", which takes its place and its links.",
                        id.replace("Call it " + Spelling.quote(free), new Str(free))));
            }
        }
    }

    static void duplicateLinks(Wiring wiring, List<Problem> found) {
        Set<List<Pin>> seen = new HashSet<>();
        for (Pin.Arc arc : wiring.arcs) {
            if (arc.from().arcs.size() > 1 && arc.to().arcs.size() > 1 && !seen.add(List.of(arc.from(), arc.to()))) {
                found.add(arc.site()
                        .problem(
                                Code.DUPLICATE_LINK,
                                "The link " + arc.from() + " → " + arc.to() + " is there twice, and so fires twice.",
                                arc.site().remove("Remove the second link")));
            }
        }
    }

    /** Links and terminals whose node or pin does not exist. */
    static void ends(Wiring wiring, List<Problem> found) {
        if (wiring.name == null) {
            return;
        }
        LinkChecks checks = new LinkChecks(wiring, found);
        for (int i : wiring.looseLinks) {
            Site link = wiring.link(i);
            checks.end(link, link.at("from"), false);
            checks.end(link, link.at("to"), true);
        }
        wiring.graph.inputs().keys().stream()
                .map(name -> wiring.terminal(Item.input(name)))
                .forEach(site -> checks.end(site, site, true));
        wiring.graph.outputs().keys().stream()
                .map(name -> wiring.terminal(Item.output(name)))
                .forEach(site -> checks.end(site, site, false));
    }

    private void end(Site wire, Site end, boolean isInput) {
        if (!(end.value().get("node") instanceof Str id) || !(end.value().get("pin") instanceof Str pin)) {
            return;
        }
        Node node = wiring.find(id.value());
        if (node == null) {
            missingNode(wire, end.at("node"), isInput);
        } else if (!node.hasAnyPins()
                && (isInput ? node.signature.input(pin.value()) : node.signature.output(pin.value())) == null) {
            missingPin(wire, end.at("pin"), node, isInput);
        }
    }

    private void missingNode(Site wire, Site id, boolean isInput) {
        String name = id.value().asText("");
        String likely = ids.likely(name);
        boolean isLink = wire.place() instanceof Place.OfLink;
        String missing = "a node " + Spelling.quote(name) + " that does not exist";
        String cause = isLink
                ? "This link " + (isInput ? "goes to " : "comes from ") + missing + ", so the engine skips it."
                : "The " + (isInput ? "input " : "output ") + Spelling.quote(wire.name()) + " stands for a pin of "
                        + missing + (isInput ? ", so firing it does nothing." : ", so it never fires.");
        found.add(id.problem(
                isLink ? Code.DANGLING_LINK : Code.DANGLING_TERMINAL,
                cause + Spelling.didYouMean(likely),
                likely != null ? id.respell(likely) : removal(wire)));
    }

    private void missingPin(Site wire, Site pin, Node node, boolean isInput) {
        String name = pin.value().asText("");
        List<String> pins = isInput
                ? node.signature.inputs().stream().map(Input::name).toList()
                : node.signature.outputs().stream().map(Output::name).toList();
        String side = isInput ? "input" : "output";
        String likely = pins.size() == 1 ? pins.get(0) : Spelling.among(pins, name);
        String choices = pins.isEmpty() ? " It has no " + side + "s." : " It has " + Spelling.list(pins) + ".";
        String cause = node.isGames()
                ? node + " declares no " + side + " " + Spelling.quote(name) + "."
                : node + " has no " + side + " " + Spelling.quote(name) + ", so this wire does nothing.";
        found.add(pin.problem(
                node.isGames() ? Code.UNDECLARED_PIN : Code.UNKNOWN_PIN,
                cause + Spelling.didYouMean(likely, choices),
                likely != null ? pin.respell(likely) : removal(wire)));
    }

    private static Fix removal(Site wire) {
        return wire.remove(wire.place() instanceof Place.OfLink ? "Remove the link" : "Remove the terminal");
    }
}

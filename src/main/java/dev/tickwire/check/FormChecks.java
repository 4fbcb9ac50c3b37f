package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;

/** Values of the wrong JSON type, and keys that are missing or that the engine's closed schema rejects. */
final class FormChecks {
    private static final Form PIN = ObjectForm.closed("A pin reference").needs(Form.TEXT, "node", "pin");
    private static final Form LINK = ObjectForm.closed("A link").needs(PIN, "from", "to");
    private static final Form NODE =
            ObjectForm.closed("A node").needs(Form.TEXT, "id", "type").may(Form.OBJECT, "settings");
    private static final Form GRAPH = ObjectForm.closed("A blueprint")
            .needs(Form.LIST, "nodes")
            .may(Form.LIST, "links")
            .may(Form.OBJECT, "inputs", "outputs");
    private static final Form INLINE =
            ObjectForm.closed("A binding").needs(Form.TEXT, "type").may(Form.OBJECT, "settings");
    private static final Form LEVEL = ObjectForm.closed("A level")
            .needs(Form.LIST, "entities")
            .may(Form.mapOf(Form.OBJECT), "blueprints")
            .may(Form.TEXT, "$schema");
    private static final Form SETTINGS = ObjectForm.open("$level")
            .may(Form.mapOf(Form.TEXT), "parents")
            .may(Form.mapOf(Form.listOf(Form.TEXT)), "tags")
            .may(Form.OBJECT, "variables", "templates")
            .may(Form.TEXT, "blueprint");

    private FormChecks() {}

    static void ofGraph(Wiring wiring, List<Problem> found) {
        if (wiring.name == null) {
            return;
        }
        Blueprint graph = wiring.graph;
        GRAPH.check(wiring.site, found);
        for (int i = 0; i < wiring.reading.nodes.size(); i++) {
            NodeEntry node = wiring.reading.nodes.get(i);
            node.isWellFormed = node.isWellFormed || NODE.passes(wiring.node(i), found);
        }
        for (int i = 0; i < wiring.reading.links.size(); i++) {
            LinkEntry link = wiring.reading.links.get(i);
            link.isWellFormed = link.isWellFormed || LINK.passes(wiring.link(i), found);
        }
        graph.inputs().keys().forEach(name -> PIN.check(wiring.terminal(Item.input(name)), found));
        graph.outputs().keys().forEach(name -> PIN.check(wiring.terminal(Item.output(name)), found));
    }

    static void ofLevel(Roster roster, List<Problem> found) {
        if (roster.isLone) {
            return;
        }
        LEVEL.check(roster.root, found);
        Site holder = roster.root.at("blueprints").at(LevelSettings.BLUEPRINT);
        if (holder.value() instanceof Obj) {
            GRAPH.check(holder, found);
            holder.at("nodes").items().forEach(node -> NODE.check(node, found));
        }
        if (roster.settings.value() instanceof Obj) {
            SETTINGS.check(roster.settings, found);
        }
        for (Owner owner : roster.owners) {
            if (!owner.isWellFormed) {
                int before = found.size();
                EntityForms.of(owner.type).check(owner.site, found);
                owner.bonds.forEach(bond -> binding(bond.site(), found));
                owner.isWellFormed = found.size() == before;
            }
        }
    }

    /** A null binding is left to the load rules. */
    private static void binding(Site site, List<Problem> found) {
        if (site.value() instanceof Obj) {
            INLINE.check(site, found);
        } else if (!(site.value() instanceof Str) && !site.value().isNull()) {
            List<Value> items = site.value().items();
            found.add(site.problem(
                    Code.WRONG_TYPE,
                    "A binding must be one name, or one object with a type, but is " + Values.describe(site.value())
                            + ". The engine skips it.",
                    items.size() == 1 ? site.replace("Take it out of the list", items.get(0)) : null));
        }
    }
}

package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Loops;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.types.Category;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The definitions of one file of nodes, which the palette lists under one category. */
record Section(Category category, List<NodeType.Builder> definitions) {
    static List<NodeType> of(Category category, Consumer<Section> definer) {
        Section section = new Section(category, new ArrayList<>());
        definer.accept(section);
        return Loops.map(section.definitions, NodeType.Builder::build);
    }

    /** Adds a node type, whose pins, settings and behaviour are then given to the result. */
    NodeType.Builder define(String name, String help) {
        NodeType.Builder definition = NodeType.define(name, category, help);
        definitions.add(definition);
        return definition;
    }
}

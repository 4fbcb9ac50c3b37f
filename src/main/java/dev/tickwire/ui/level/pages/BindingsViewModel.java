package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What runs on the selected entities, with the same thing on the same event of several taken together. */
record BindingsViewModel(Editing editing, Supplier<Targets> chosen) {
    /** A member of an event's binding, by its title. */
    record Slot(String event, String title) {}

    Targets targets() {
        return chosen.get();
    }

    /** Each slot, with its member on each entity that has it. */
    Map<Slot, List<Member>> slots() {
        Level level = editing.content().asLevel();
        Map<Slot, List<Member>> slots = new LinkedHashMap<>();
        for (Entity entity : targets().in(level)) {
            for (String event : entity.events().keys()) {
                Wrappers.members(entity, event, level)
                        .forEach(member -> slots.computeIfAbsent(
                                        new Slot(event, member.title()), slot -> new ArrayList<>())
                                .add(member));
            }
        }
        return slots;
    }

    BindingEdits edits(Slot slot) {
        return new BindingEdits(targets(), slot.event(), editing.catalog().get());
    }

    /** How the file writes it. */
    static String form(Member member) {
        if (member.binding() instanceof Binding.Malformed) {
            return "not a binding";
        }
        if (member.blueprint() != null) {
            return member.binding() instanceof Binding.Graph ? "blueprint" : "blueprint with own values";
        }
        return member.json() instanceof Str ? "node" : "node with settings";
    }

    /** The variables that a member's blueprint declares, with their defaults; and any other that it has a value for. */
    Obj defaults(List<Member> members) {
        Blueprint graph = editing.content()
                .blueprint(Objects.requireNonNullElse(members.get(0).blueprint(), ""));
        Map<String, Value> defaults = new LinkedHashMap<>();
        if (graph != null) {
            graph.nodes().forEach(node -> StructureNodes.declaredVariables(node).forEach(defaults::put));
        }
        members.forEach(member -> member.variables().keys().forEach(name -> defaults.putIfAbsent(name, Null.NULL)));
        return Obj.of(defaults);
    }

    /** The settings of an inline node: those of its type, and any other that it has. */
    List<Setting> settings(List<Member> members) {
        GraphNode node = members.get(0).node();
        if (node == null || members.get(0).blueprint() != null) {
            return List.of();
        }
        Map<String, Setting> settings = new LinkedHashMap<>();
        editing.catalog()
                .get()
                .signature(node, editing.content())
                .settings()
                .forEach(setting -> settings.put(setting.name(), setting));
        node.settings()
                .keys()
                .forEach(name -> settings.putIfAbsent(
                        name,
                        Setting.of(name, ValueType.ANY, "Its type does not declare this setting.")
                                .asFixed()));
        return List.copyOf(settings.values());
    }

    /** The value that all of them have; JSON null if they differ. */
    static Value common(List<Member> members, Function<Member, Value> read) {
        List<Value> values = members.stream().map(read).distinct().limit(2).toList();
        return values.size() == 1 ? values.get(0) : Null.NULL;
    }

    void update(Slot slot, String label, UnaryOperator<Member> update) {
        editing.apply(label, edits(slot).update(slot.title(), update));
    }
}

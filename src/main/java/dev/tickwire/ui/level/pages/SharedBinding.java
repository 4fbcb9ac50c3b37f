package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.ChoiceHolders;
import dev.tickwire.edit.names.NameScope;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.ValueText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One blueprint or node that runs on an event of some of the selected entities.
 *
 * @param isGraph whether it is a blueprint
 */
record SharedBinding(Editing editing, Targets targets, String event, String title, boolean isGraph) {
    static List<SharedBinding> allOf(Editing editing, Targets targets) {
        Level level = editing.level();
        return targets.in(level).stream()
                .flatMap(entity -> entity.events().keys().stream()
                        .flatMap(event -> Wrappers.members(entity, event, level).stream()
                                .map(member -> new SharedBinding(
                                        editing, targets, event, member.title(), member.blueprint() != null))))
                .distinct()
                .toList();
    }

    /** What each entity that has it has of it. */
    List<Member> members() {
        Level level = editing.level();
        return targets.in(level).stream()
                .flatMap(entity -> Wrappers.members(entity, event, level).stream())
                .filter(member -> member.title().equals(title))
                .toList();
    }

    BindingEdits edits() {
        return new BindingEdits(targets, event, editing.catalog().get());
    }

    void unbind() {
        editing.apply("Unbind " + title, edits().unbind(title));
    }

    /** When it runs, how the file writes it, and on how many of the entities. */
    String caption() {
        int all = targets.in(editing.level()).size();
        List<Member> members = members();
        return timing() + " · " + form(members.get(0))
                + (members.size() < all ? " · on " + members.size() + " of " + all : "");
    }

    /** An attached blueprint without an entry waits for no event. */
    private String timing() {
        Blueprint graph = editing.content().resolver().blueprint(title);
        boolean entered = graph != null && graph.inputs().has(Blueprint.ENTRY);
        return event.equals(Entity.ATTACH_EVENT) && isGraph && !entered ? "attached" : EventTitles.of(event);
    }

    private String form(Member member) {
        if (member.binding() instanceof Binding.Malformed) {
            return "not a binding";
        }
        if (isGraph) {
            return member.binding() instanceof Binding.Graph ? "blueprint" : "blueprint with own values";
        }
        return member.json() instanceof Str ? "node" : "node with settings";
    }

    /** The variables that its blueprint declares, with their defaults; and any other that it has a value for. */
    Obj defaults() {
        Blueprint graph = isGraph ? editing.content().resolver().blueprint(title) : null;
        Map<String, Value> defaults = new LinkedHashMap<>();
        if (graph != null) {
            graph.nodes().forEach(node -> StructureNodes.declaredVariables(node).forEach(defaults::put));
        }
        members().forEach(member -> member.variables().keys().forEach(name -> defaults.putIfAbsent(name, Null.NULL)));
        return Obj.of(defaults);
    }

    /** The entities' own value for a variable that is never null. */
    Editable ownValue(String name) {
        return editable(
                name,
                member -> member.variables().get(name),
                (member, value) -> member.withVariable(name, value.isNull() ? null : value));
    }

    /** The entities' own value for a variable. It is text, as an own value of {@code null} is not the same as none. */
    Editable ownValueAsText(String name) {
        return editable(
                name,
                member -> {
                    Value own = member.variables().get(name);
                    String text = own.isNull() ? "null" : ValueText.format(own, ValueType.ANY);
                    return member.variables().has(name) ? new Str(text) : Null.NULL;
                },
                (member, text) -> member.withVariable(
                        name, text.isNull() ? null : ValueText.parse(text.asText(""), ValueType.ANY, true)));
    }

    /** The settings of an inline node: those of its type, and any other that it has. */
    List<Setting> settings() {
        GraphNode node = members().get(0).node();
        if (node == null || isGraph) {
            return List.of();
        }
        Signature signature = editing.catalog().get().signature(node, editing.content());
        Stream<Setting> others = node.settings().keys().stream()
                .filter(name -> signature.setting(name) == null)
                .map(name -> Setting.of(name, ValueType.ANY, "Its type does not declare this setting.")
                        .asFixed());
        ChoiceHolders holders = new ChoiceHolders(editing.catalog().get(), Blueprint.EMPTY, NameScope.LEVEL);
        return Stream.concat(
                        signature.settings().stream().map(setting -> holders.offered(node, setting, editing::uses)),
                        others)
                .toList();
    }

    Editable setting(String name) {
        return editable(
                name,
                member -> member.json().get("settings").get(name),
                (member, value) -> member.withSetting(name, value.isNull() ? null : value));
    }

    private Editable editable(String name, Function<Member, Value> read, BiFunction<Member, Value, Member> write) {
        return new Editable(
                name,
                () -> members().stream().map(read).toList(),
                (label, change) -> editing.apply(
                        label, edits().update(title, member -> write.apply(member, change.apply(read.apply(member))))));
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.edit.names.ChoiceHolders;
import dev.tickwire.edit.names.NameScope;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One blueprint or node that runs on an event of some of the selected entities.
 *
 * @param owners those of the targets that have it
 * @param isGraph whether it is a blueprint
 */
record SharedBinding(Editing editing, Targets targets, Targets owners, String event, String title, boolean isGraph) {
    static List<SharedBinding> allOf(Editing editing, Targets targets) {
        Level level = editing.level();
        record Key(String event, String title, boolean isGraph) {}
        Map<Key, List<Integer>> places = new LinkedHashMap<>();
        List<Entity> entities = targets.in(level);
        for (int i = 0; i < entities.size(); i++) {
            for (String event : entities.get(i).events().keys()) {
                for (Member member : Wrappers.members(entities.get(i), event, level)) {
                    places.computeIfAbsent(
                                    new Key(event, member.title(), member.blueprint() != null),
                                    key -> new ArrayList<>())
                            .add(i);
                }
            }
        }
        List<SharedBinding> all = new ArrayList<>();
        places.forEach((key, owners) ->
                all.add(new SharedBinding(editing, targets, targets.at(owners), key.event, key.title, key.isGraph)));
        return all;
    }

    /** What each entity that has it has of it. */
    List<Member> members() {
        Level level = editing.level();
        return owners.in(level).stream()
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
        return (isGraph ? timing(editing.content(), title, event) : EventTitles.of(event)) + " · "
                + form(members.get(0)) + (members.size() < all ? " · on " + members.size() + " of " + all : "");
    }

    /** When a blueprint that is bound to an event runs. An attached one without an entry waits for no event. */
    static String timing(Content content, String blueprint, String event) {
        Blueprint graph = content.resolver().blueprint(blueprint);
        boolean entered = graph != null && graph.inputs().has(Blueprint.ENTRY);
        return event.equals(Entity.ATTACH_EVENT) && !entered ? "attached" : EventTitles.of(event);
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
                () -> members().stream().map(read),
                (label, change) -> editing.apply(
                        label, edits().update(title, member -> write.apply(member, change.apply(read.apply(member))))));
    }
}

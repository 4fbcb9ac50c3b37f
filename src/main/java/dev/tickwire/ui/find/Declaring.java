package dev.tickwire.ui.find;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.names.ChoiceHolders;
import dev.tickwire.edit.names.Name;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.ListEditor;
import dev.tickwire.ui.forms.MembersEditor;
import java.util.Objects;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Fields for the settings that declare names. Typing over a name there renames it everywhere. */
public record Declaring(Editing editing, Shell shell) {
    /** @param blueprint null for the level's */
    public Node variables(Editable variables, @Nullable String blueprint) {
        return MembersEditor.ofVariables(editing, variables, blueprint == null)
                .renamingBy((from, to) -> rename(Name.variable(from, blueprint), to))
                .renamingChoicesBy(variable ->
                        (from, to) -> rename(Name.variable(variable, blueprint).choice(from), to));
    }

    /** The field for a setting of a node; null if the setting declares nothing. */
    public @Nullable Node field(String blueprint, String node, Setting setting, Editable value) {
        Naming naming = setting.naming();
        if (naming == null || naming.use() != Naming.Use.DECLARES) {
            return null;
        }
        return switch (setting.type()) {
            case OBJECT -> variables(value, blueprint);
            case LIST ->
                ListEditor.ofNames(value, "state", (from, to) -> {
                    Graph graph = editing.graph(blueprint);
                    Name holder = ChoiceHolders.in(graph).of(graph.requireNode(node), setting);
                    rename(Objects.requireNonNull(holder).choice(from), to);
                });
            default ->
                Fields.line(
                        value.renamedBy((from, to) -> rename(Name.variable(from, blueprint), to)),
                        ValueType.TEXT,
                        "none");
        };
    }

    private void rename(Name name, String text) {
        RenameDialog.renameTo(editing, shell, name, text);
    }
}

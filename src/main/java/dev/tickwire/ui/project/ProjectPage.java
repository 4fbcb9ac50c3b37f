package dev.tickwire.ui.project;

import dev.tickwire.edit.names.Name;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.find.RenameDialog;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.MembersEditor;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The details of the project itself: its game variables, which of them are saved, and the files that cannot be read. */
public record ProjectPage(Editing editing, Navigation navigation, Shell shell) implements Supplier<Node> {
    @Override
    public Node get() {
        Editable variables = Editable.of(
                "game variables",
                () -> editing.projectFormat().variables(),
                all -> change(
                        "Edit the game variables",
                        format -> format.withVariables(all.asObj())
                                .withSaved(format.saved().stream()
                                        .filter(name -> all.asObj().has(name)
                                                || !format.variables().has(name))
                                        .toList())));
        Node editor = MembersEditor.ofVariables(editing, variables, false)
                .renamingBy(
                        (from, to) -> RenameDialog.renameTo(editing, shell, project(), Name.variable(from, null), to))
                .renamingChoicesBy(variable -> (from, to) -> RenameDialog.renameTo(
                        editing, shell, project(), Name.variable(variable, null).choice(from), to));
        return new FormLayout("project-page")
                .buttons(shell.actions())
                .follow("title", () -> project().name())
                .follow("summary", this::summary)
                .put("faults", Live.each(this::unreadable, this::faultCard))
                .put("problems", Fields.problems(editing, () -> project().problems()))
                .put("variables", editor)
                .put("saved", Live.each(this::savable, this::savedBox))
                .load();
    }

    /** A saved name that is no variable is listed too, so that it can be taken off. */
    private List<String> savable() {
        ProjectFormat format = editing.projectFormat();
        return Stream.concat(format.variables().keys().stream(), format.saved().stream())
                .toList();
    }

    private Node savedBox(String name) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setAccessibleText("Save " + name);
        box.setOnAction(event -> change((box.isSelected() ? "Save " : "Stop saving ") + name, format -> {
            Stream<String> others = format.saved().stream().filter(other -> !other.equals(name));
            return format.withSaved(Stream.concat(others, box.isSelected() ? Stream.of(name) : Stream.empty())
                    .toList());
        }));
        return Live.follow(
                box, same -> box.setSelected(editing.projectFormat().saved().contains(name)));
    }

    private List<OpenFile> unreadable() {
        return editing.files().stream().filter(file -> file.fault() != null).toList();
    }

    private Node faultCard(OpenFile file) {
        VBox card = new VBox(
                Live.follow(Views.text("", "note"), text -> text.setText(file.fault())),
                Fields.link(
                        "Remove it from the project",
                        () -> new ProjectCommands(editing, navigation, shell).remove(file)));
        card.getStyleClass().addAll("problem-card", "is-error");
        return card;
    }

    private String summary() {
        ProjectFormat format = editing.projectFormat();
        return "Project of " + Phrases.count(format.levels().size(), "level") + " and "
                + Phrases.count(format.libraries().size(), "library", "libraries");
    }

    private void change(String label, UnaryOperator<ProjectFormat> change) {
        editing.apply(project(), label, ProjectFormat.edit(change));
    }

    private OpenFile project() {
        return Objects.requireNonNull(editing.projectFile());
    }
}

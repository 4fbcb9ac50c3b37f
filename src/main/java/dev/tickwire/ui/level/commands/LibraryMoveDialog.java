package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.project.LibraryMove;
import dev.tickwire.edit.project.LibraryMove.Copy;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.text.Spelling;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.project.Listing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks which library something moves to, and which of the other levels' copies give way to it. */
final class LibraryMoveDialog {
    private static final int MOST_LISTED = 6;

    private final Editing editing;
    private final ComboBox<String> library = new ComboBox<>();
    private final Map<Copy<OpenFile>, CheckBox> ticks = new LinkedHashMap<>();
    private final Form form;

    LibraryMoveDialog(Editing editing, LibraryMove<OpenFile> move, List<Copy<OpenFile>> copies) {
        this.editing = editing;
        library.setId("library-path");
        library.setEditable(true);
        library.setMaxWidth(Double.MAX_VALUE);
        library.getItems().setAll(editing.content().project().libraries().keySet());
        library.getEditor().setText(library.getItems().stream().findFirst().orElse("library/shared.json"));
        library.setValue(library.getEditor().getText());
        List<String> along = move.moved().stream()
                .skip(1)
                .map(each -> "the " + each.name().describe())
                .toList();
        List<String> variables =
                move.levelVariables().stream().map(name -> Spelling.quote(name)).toList();
        form = new FormLayout("library-move")
                .put("library", library)
                .follow(
                        "verdict",
                        () -> existing() == null
                                ? "This makes a new library."
                                : "Type another path to make a new library.")
                .follow("refusal", this::refusal)
                .put("along", Phrases.list(along, MOST_LISTED))
                .put("variables", Phrases.list(variables, MOST_LISTED))
                .put("copies", Live.each(() -> copies, this::row))
                .load();
    }

    private Node row(Copy<OpenFile> copy) {
        String state = copy.isEqual() ? " is equal" : " differs. Replacing it would make these changes:";
        CheckBox tick = new CheckBox(copy.file().name() + " › " + copy.called() + state);
        tick.setMnemonicParsing(false);
        tick.setSelected(copy.isEqual());
        ticks.put(copy, tick);
        VBox row = new VBox(tick);
        copy.differences()
                .forEach(change -> row.getChildren()
                        .add(Views.text(change.kind().sign() + " " + change.text(), "library-difference")));
        return row;
    }

    boolean ask(Shell shell, String title) {
        return Dialogs.form(
                shell,
                title,
                form,
                "Move",
                library::requestFocus,
                button -> library.getEditor().textProperty().subscribe(typed -> {
                    Live.refresh(form);
                    button.setDisable(!refusal().isEmpty());
                }));
    }

    private String typed() {
        return library.getEditor().getText().strip();
    }

    private @Nullable OpenFile existing() {
        return editing.files().stream()
                .filter(file -> file.role() == OpenFile.Role.LIBRARY
                        && file.isLoaded()
                        && file.written().equals(typed()))
                .findFirst()
                .orElse(null);
    }

    private ProjectFormat withNewLibrary() {
        return Listing.adding(editing.projectFormat(), typed(), true);
    }

    private ProjectFile.Listed newEntry() {
        Path project = Objects.requireNonNull(
                Objects.requireNonNull(editing.projectFile()).path());
        List<ProjectFile.Listed> all = ProjectFile.at(FileNames.folderOf(project))
                .holding(withNewLibrary())
                .listed();
        return all.get(all.size() - 1);
    }

    /** Empty if there is none. */
    private String refusal() {
        if (existing() != null) {
            return "";
        }
        ProjectFile.Listed entry = newEntry();
        return entry.refusal() != null
                ? "A new library needs a path of its own inside the project's folder, such as library/doors.json."
                : Files.exists(entry.path()) ? "That file exists, and is no library of this project." : "";
    }

    /** The chosen library. For a new one, the edit that lists it in the project file is added. */
    OpenFile library(Map<OpenFile, Edit> edits) {
        OpenFile chosen = existing();
        if (chosen != null) {
            return chosen;
        }
        ProjectFormat listing = withNewLibrary();
        edits.put(Objects.requireNonNull(editing.projectFile()), ProjectFormat.edit(old -> listing));
        return editing.draft(newEntry().path(), Document.of(Level.EMPTY));
    }

    List<Copy<OpenFile>> ticked() {
        return ticks.keySet().stream()
                .filter(copy -> Objects.requireNonNull(ticks.get(copy)).isSelected())
                .toList();
    }
}

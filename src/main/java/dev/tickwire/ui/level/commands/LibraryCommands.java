package dev.tickwire.ui.level.commands;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.Definition;
import dev.tickwire.edit.project.LibraryMove;
import dev.tickwire.edit.project.LibraryMove.Copy;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves a level's blueprints and templates to the project's libraries. */
public record LibraryCommands(Editing editing, Navigation navigation, Shell shell) {
    /** The level's template or blueprint that is selected, or else open; null if there is none. */
    private @Nullable Definition movable() {
        LevelSelection selected = new LevelSelection(editing, navigation);
        GraphPath open = navigation.openBlueprint().get();
        String blueprint = selected.blueprint() != null || open == null ? selected.blueprint() : open.blueprint();

        return selected.targets() instanceof Targets.Template template
                ? Definition.template(template.name())
                : blueprint == null ? null : Definition.blueprint(blueprint);
    }

    public void moveSelection() {
        Definition chosen = movable();
        OpenFile from = editing.current().get();
        if (editing.projectFile() == null) {
            shell.notifyWarning("Libraries belong to a project. Make one from this level first.");
        } else if (chosen == null) {
            shell.notifyWarning("Select the blueprint or template to move.");
        } else {
            editing.whenAllAreRead(() -> prepare(from, chosen));
        }
    }

    private void prepare(OpenFile from, Definition chosen) {
        Map<OpenFile, Document> levels = Maps.toMap(
                editing.files().stream()
                        .filter(file -> file.isLoaded() && file.role() == OpenFile.Role.LEVEL)
                        .toList(),
                OpenFile::document);
        Catalog catalog = from.catalog();
        List<Copy<OpenFile>> copies = new ArrayList<>();
        shell.tasks()
                .run(
                        "Looking for copies",
                        () -> {
                            LibraryMove<OpenFile> move =
                                    new LibraryMove<>(from, Objects.requireNonNull(levels.get(from)), catalog, chosen);
                            levels.forEach((file, other) -> copies.addAll(
                                    file.equals(from)
                                            ? List.of()
                                            : move.copiesIn(
                                                    file, other.content().asLevel())));
                            return move;
                        },
                        move -> offer(move, copies, levels));
    }

    private void offer(LibraryMove<OpenFile> move, List<Copy<OpenFile>> copies, Map<OpenFile, Document> before) {
        Definition chosen = move.moved().get(0);
        String label = "Move " + chosen.text() + " to a library";
        String refusal = move.refusal();
        if (refusal != null) {
            Dialogs.error(shell, chosen.text() + " cannot move", refusal);
            return;
        }
        LibraryMoveDialog dialog = new LibraryMoveDialog(editing, move, copies);
        if (!dialog.ask(shell, label)) {
            return;
        }
        if (!before.entrySet().stream()
                .allMatch(level ->
                        level.getKey().content().equals(level.getValue().content()))) {
            shell.notifyWarning("A level has changed meanwhile, so nothing was moved. Try again.");
            return;
        }
        Map<OpenFile, Edit> edits = new LinkedHashMap<>();
        OpenFile library = dialog.library(edits);
        edits.putAll(move.edits(library, dialog.ticked()));
        if (editing.applyAcross(label, edits)) {
            navigation.reveal(library, chosen.place());
            shell.notifyStatus("Moved " + chosen.text() + " to " + library.written());
        }
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.Declarations;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.GameTypes;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Declares the game's classes and node types in its {@code tickwire.types.json}. */
public record DeclareCommands(Editing editing, Shell shell) {
    public void declareUnknown() {
        List<Declarations.Entry> drafts =
                Declarations.drafts(editing.content(), editing.catalog().get());
        if (drafts.isEmpty()) {
            shell.notifyStatus("Every class and node type of this level is known.");
        } else {
            whenSaved(file -> ask(file, drafts));
        }
    }

    /** Starts from the class's declaration, or if it has none from a draft. */
    void declareClass(String name) {
        List<Declarations.Entry> drafts = Declarations.drafts(
                        editing.content(), editing.catalog().get())
                .stream()
                .filter(draft ->
                        draft.kind() == Declarations.Kind.CLASS && draft.name().equals(name))
                .toList();
        whenSaved(file -> {
            if (drafts.isEmpty()) {
                shell.tasks()
                        .run(
                                "Reading " + GameTypes.FILE_NAME,
                                () -> JsonFiles.read(TypesFile.pathFor(file), Value::asObj),
                                types -> ask(
                                        file, List.of(Declarations.Entry.in(types, Declarations.Kind.CLASS, name))));
            } else {
                ask(file, drafts);
            }
        });
    }

    private void whenSaved(Consumer<Path> then) {
        Dialogs.withSavedLevel(
                editing, shell, "Declarations go into " + GameTypes.FILE_NAME + ", a file beside the level.", then);
    }

    private void ask(Path level, List<Declarations.Entry> entries) {
        DeclareViewModel model = new DeclareViewModel(
                entries, Dimensions.isThreeD(editing.content().asLevel()));
        if (new DeclareDialog(editing, shell, model, TypesFile.pathFor(level)).ask()
                && !model.chosen().isEmpty()) {
            List<Declarations.Entry> chosen = model.chosen();
            shell.tasks()
                    .run(
                            "Writing " + GameTypes.FILE_NAME,
                            () -> TypesFile.update(level, types -> writeAll(chosen, types)),
                            catalog -> {
                                editing.catalog().set(catalog);
                                shell.notifyStatus("Declared "
                                        + chosen.stream()
                                                .map(Declarations.Entry::name)
                                                .collect(Collectors.joining(", "))
                                        + " in " + GameTypes.FILE_NAME);
                            });
        }
    }

    private static Obj writeAll(List<Declarations.Entry> entries, Obj types) {
        Obj written = types;
        for (Declarations.Entry entry : entries) {
            written = entry.writtenInto(written);
        }
        return written;
    }
}

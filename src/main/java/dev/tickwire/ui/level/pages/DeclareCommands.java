package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.History;
import dev.tickwire.edit.level.Declarations;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesChange;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.GameTypes;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Declares the game's classes and node types in its {@code tickwire.types.json}. */
public record DeclareCommands(Editing editing, Shell shell) {
    private static final String WRITING = "Writing " + GameTypes.FILE_NAME;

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
        List<Declarations.Entry> chosen = new DeclareDialog(editing, entries, TypesFile.pathFor(level)).ask(shell);
        if (!chosen.isEmpty()) {
            String names = chosen.stream().map(Declarations.Entry::name).collect(Collectors.joining(", "));
            shell.tasks().run(WRITING, () -> TypesFile.update(level, types -> writeAll(chosen, types)), change -> {
                editing.remember(
                        "Declare " + names, new History.Effect(() -> write(change), () -> write(change.reversed())));
                reload(() -> {});
                shell.notifyStatus("Declared " + names + " in " + GameTypes.FILE_NAME);
            });
        }
    }

    private void write(TypesChange change) {
        reload(change::write);
    }

    /** Reads the types that apply to the level now, which may have been saved elsewhere since they were declared. */
    private void reload(Runnable first) {
        Path level = Objects.requireNonNull(editing.file().get());
        shell.tasks()
                .runPromptly(
                        WRITING,
                        () -> {
                            first.run();
                            return TypesFile.catalogFor(level);
                        },
                        editing.catalog()::set);
    }

    private static Obj writeAll(List<Declarations.Entry> entries, Obj types) {
        Obj written = types;
        for (Declarations.Entry entry : entries) {
            written = entry.writtenInto(written);
        }
        return written;
    }
}

package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.History;
import dev.tickwire.edit.level.Declarations;
import dev.tickwire.edit.level.Declarations.Entry;
import dev.tickwire.edit.level.Declarations.Kind;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Declares the game's classes, node types and physics in its {@code tickwire.types.json}. */
public record DeclareCommands(Editing editing, Shell shell) {
    private static final String WRITING = "Writing " + GameTypes.FILE_NAME;

    public void declareUnknown() {
        List<Entry> drafts = drafts();
        if (drafts.isEmpty()) {
            shell.notifyStatus("Every class and node type of this level is known.");
        } else {
            whenSaved(file -> ask(file, drafts));
        }
    }

    public void declareBackEnd(BackEnd backEnd) {
        whenSaved(file -> declare(file, backEnd.label(), types -> Declarations.withBackEnd(types, backEnd)));
    }

    /** Starts from the class's declaration, or if it has none from a draft. */
    void declareClass(String name) {
        List<Entry> drafts = drafts().stream()
                .filter(draft -> draft.kind() == Kind.CLASS && draft.name().equals(name))
                .toList();
        whenSaved(file -> {
            if (drafts.isEmpty()) {
                shell.tasks()
                        .run(
                                "Reading " + GameTypes.FILE_NAME,
                                () -> JsonFiles.read(TypesFile.pathFor(file), Value::asObj),
                                types -> ask(file, List.of(Entry.in(types, Kind.CLASS, name))));
            } else {
                ask(file, drafts);
            }
        });
    }

    private List<Entry> drafts() {
        return Declarations.drafts(editing.content(), editing.catalog().get());
    }

    private void whenSaved(Consumer<Path> then) {
        Dialogs.withSavedLevel(
                editing, shell, "Declarations go into " + GameTypes.FILE_NAME + ", a file beside the level.", then);
    }

    private void ask(Path level, List<Entry> entries) {
        List<Entry> chosen = new DeclareDialog(editing, shell, TypesFile.pathFor(level)).ask(entries);
        if (!chosen.isEmpty()) {
            String names = chosen.stream().map(Entry::name).collect(Collectors.joining(", "));
            declare(level, names, types -> writeAll(chosen, types));
        }
    }

    private void declare(Path level, String what, UnaryOperator<Obj> writing) {
        shell.tasks().run(WRITING, () -> TypesFile.update(level, writing), change -> {
            editing.remember(
                    "Declare " + what,
                    new History.Effect(() -> reload(change::write), () -> reload(change.reversed()::write)));
            reload(() -> {});
            shell.notifyStatus("Declared " + what + " in " + GameTypes.FILE_NAME);
        });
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

    private static Obj writeAll(List<Entry> entries, Obj types) {
        Obj written = types;
        for (Entry entry : entries) {
            written = entry.writtenInto(written);
        }
        return written;
    }
}

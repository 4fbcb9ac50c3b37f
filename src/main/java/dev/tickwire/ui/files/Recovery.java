package dev.tickwire.ui.files;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Edit;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.files.RecoveryOffer.Part;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Puts recovered work into a window, as an edit of the files as they are now. If one has changed meanwhile, saving asks first. */
record Recovery(Editing editing, WindowFiles disk, FileThread thread, OutsideChanges outside, Autosave autosave) {
    private static final String LABEL = "Recover unsaved work";

    /**
     * The project file goes first, since it may list new files.
     *
     * @param homeless is given the work on each file that this window does not have
     */
    void intoFiles(List<Part> parts, Consumer<Part> homeless) {
        Map<Boolean, List<Part>> isSettings = parts.stream()
                .collect(Collectors.partitioningBy(
                        part -> part.unsaved().document().content() instanceof ProjectSettings));
        apply(isSettings.getOrDefault(true, List.of()), homeless);
        editing.whenAllAreRead(() -> apply(isSettings.getOrDefault(false, List.of()), homeless));
    }

    void untitled(Part part) {
        editing.load(part.unsaved().document(), null, Catalog.standard());
        editing.markSaved(null);
        autosave.adopt(editing.current().get(), part.slot());
    }

    private void apply(List<Part> parts, Consumer<Part> homeless) {
        Map<OpenFile, Part> found = new LinkedHashMap<>();
        for (Part part : parts) {
            OpenFile file = editing.fileAt(Objects.requireNonNull(part.unsaved().file()));
            boolean fits = file != null && editing.accepts(file) && !found.containsKey(file);
            if (file != null && fits) {
                found.put(file, part);
            } else {
                homeless.accept(part);
            }
        }
        found.forEach((file, part) -> {
            if (!file.isLoaded()) {
                editing.draft(
                        Objects.requireNonNull(file.path()), part.unsaved().document());
            }
        });
        editing.applyAcross(
                LABEL,
                Maps.<OpenFile, Part, Edit>transformValues(
                        found, part -> onDisk -> part.unsaved().document()));
        found.keySet().stream().findFirst().ifPresent(editing::show);
        found.forEach((file, part) -> {
            autosave.adopt(file, part.slot());
            DocumentFile known = disk.get(file);
            if (known != null && !known.fingerprints().equals(part.unsaved().base())) {
                disk.set(file, known.outdated());
                thread.run(Saver.NOT_SAVED, () -> outside.wasToldOf(file, known.path()));
                String name = editing.projectFile() == null
                        ? "The file"
                        : String.valueOf(known.path().getFileName());
                disk.report(
                        file,
                        WindowFiles.Trouble.LEVEL,
                        name + " has changed since this work was kept. Undo shows it as it is now.");
            }
        });
    }
}

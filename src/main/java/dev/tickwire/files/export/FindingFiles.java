package dev.tickwire.files.export;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.export.Receipts.Slot;
import dev.tickwire.sim.explore.Finding;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder into which an exploration's findings go, a scenario each. Like an export, it replaces only what an earlier one
 * of the same level wrote.
 */
public record FindingFiles(Path folder, Path level) {
    private static final String PART = "finding";

    public Path fileOf(Finding finding) {
        return folder.resolve(finding.name() + FileNames.SCENARIO);
    }

    /**
     * Writes all or none, and deletes the earlier findings that are gone, unless they have been edited.
     *
     * @param replace whether to overwrite any file that is in the way
     * @throws FileProblem if one is in the way, or writing fails
     */
    public void write(List<Finding> findings, boolean replace) {
        Receipts receipts = new Receipts(folder, List.of(), unusable -> {});
        Set<Path> stale = Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(file -> receipts.hasAnyFor(slot(file)) && receipts.mayFill(slot(file), mark(file)))
                .collect(Collectors.toCollection(HashSet::new));
        List<FileWrite> writes = new ArrayList<>();
        for (Finding finding : findings) {
            Path file = fileOf(finding);
            String text = JsonFiles.textOf(finding.toJson(FileNames.seenFrom(folder, level)), null);
            if (!stale.remove(file)
                    && Files.exists(file)
                    && !replace
                    && !mark(file).equals(ExportPlan.markOf(text))) {
                throw new FileProblem(
                        file,
                        "is not known to be a finding of this level, so nothing was written. Add --replace, or choose another folder");
            }
            writes.add(new FileWrite(file, text, Fingerprint.of(file)));
            receipts.add(slot(file), ExportPlan.markOf(text));
        }
        writes.addAll(receipts.write());
        FileWrite.all(writes);
        for (Path file : stale) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException failure) {
                throw FileProblem.of(file, "deleted", failure);
            }
        }
    }

    private Slot slot(Path file) {
        return new Slot(file, PART, level);
    }

    private static Fingerprint mark(Path file) {
        return ExportPlan.markOf(JsonFiles.text(file));
    }
}

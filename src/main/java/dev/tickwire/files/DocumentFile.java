package dev.tickwire.files;

import com.google.common.collect.ImmutableMap;
import dev.tickwire.check.DuplicateKeys;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Unresolved;
import dev.tickwire.edit.Unresolved.Rivals;
import dev.tickwire.edit.merge.MergeRule;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.MarkedText;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.model.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A document's two files, as last read or written. It is immutable: saving gives the next one. Every save is spliced
 * into the text first opened, so undoing an edit and saving gives the first bytes back.
 *
 * @param source the text whose formatting a save keeps; null for a file that is new
 * @param rivals the two versions that its conflict markers stand for; null if it has none
 * @param duplicateKeys those in the file as it was last read or written
 */
public record DocumentFile(
        Path path,
        @Nullable JsonSource source,
        Content content,
        @Nullable Rivals rivals,
        Fingerprint onDisk,
        LayoutFile layout,
        List<DuplicateKey> duplicateKeys) {

    /**
     * A layout file that cannot be used is no obstacle: see {@link #layoutProblem}.
     *
     * @throws FileProblem if the level or blueprint itself cannot be read
     */
    public static DocumentFile open(Path path) {
        return open(path, LoadedProject.seenFrom(path));
    }

    /** The same with what it sees of its project given. */
    public static DocumentFile open(Path path, Project project) {
        return of(path, new MarkedFile(JsonFiles.read(path), null), project);
    }

    /** The same for a window, which also takes a file with conflict markers. See {@link Document#unresolved}. */
    public static DocumentFile openToEdit(Path path, Project project) {
        Function<Value, Content> contentOf = json -> ContentFile.contentOf(json, project);
        return of(
                path,
                MarkedFile.read(
                        path,
                        json -> MergeRule.of(contentOf.apply(json)),
                        json -> contentOf.apply(json).json()),
                project);
    }

    private static DocumentFile of(Path path, MarkedFile read, Project project) {
        JsonSource source = read.source();
        Content content = JsonFiles.interpret(path, source, json -> ContentFile.contentOf(json, project));
        return new DocumentFile(
                path,
                source,
                content,
                read.rivals(),
                Fingerprint.of(read.text()),
                LayoutFile.beside(path),
                source.duplicateKeys());
    }

    /** A project file, as the document that the window edits. */
    public static DocumentFile of(ProjectFile project) {
        JsonSource source = project.source();
        Content settings = new ProjectSettings(
                source == null ? project.format().toJson() : source.value().asObj());
        return new DocumentFile(
                project.path(), source, settings, null, project.onDisk(), LayoutFile.beside(project.path()), List.of());
    }

    /** The place for a document that has no file yet. Saving replaces whatever is there now. */
    public static DocumentFile at(Path path) {
        return new DocumentFile(
                path, null, Level.EMPTY, null, Fingerprint.of(path), LayoutFile.beside(path), List.of());
    }

    /** This file's formatting at {@code target}, which may be its own path. Saving replaces whatever is there now. */
    public DocumentFile movedTo(Path target) {
        return new DocumentFile(
                target, source, content, rivals, Fingerprint.of(target), LayoutFile.beside(target), List.of());
    }

    /** For work that started from an older version of the file: saving throws {@link ChangedOnDisk}. */
    public DocumentFile outdated() {
        return new DocumentFile(path, source, content, rivals, Fingerprint.ABSENT, layout, duplicateKeys);
    }

    /**
     * Moves both files, with whatever they hold now. One that is gone already is passed over.
     *
     * @throws FileProblem if either name is taken, with nothing moved
     */
    public DocumentFile renamedTo(Path target) {
        Map<Path, Path> moves = ImmutableMap.of(path, target, layout.path(), FileNames.layoutOf(target));
        moves.forEach((from, to) -> {
            if (Files.exists(to) && !FileNames.isSameFile(from, to)) {
                throw new FileProblem(to, "is there already, so " + from.getFileName() + " cannot take that name");
            }
        });
        moves.forEach((from, to) -> {
            if (Files.exists(from)) {
                FileProblem.attempt(from, "renamed", () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
            }
        });
        LayoutFile moved = new LayoutFile(
                FileNames.layoutOf(target),
                layout.source(),
                layout.layout(),
                layout.rivals(),
                layout.onDisk(),
                layout.problem());
        return new DocumentFile(target, source, content, rivals, onDisk, moved, duplicateKeys);
    }

    /** What the files hold. */
    public Document document() {
        return new Document(content, layout.layout()).withUnresolved(new Unresolved(rivals, layout.rivals()));
    }

    /** Those of the file's text, which no check of the document can find. */
    public List<Problem> problems() {
        return duplicateKeys.stream()
                .map(key -> DuplicateKeys.problem(key, content))
                .toList();
    }

    /** Why the layout file was not read. Saving then leaves it alone, until {@link #withLayoutSetAside}. */
    public @Nullable FileProblem layoutProblem() {
        return layout.problem();
    }

    /** The text that saving {@code changed} would write to {@code NAME.json}. */
    public String textOf(Content changed) {
        return JsonFiles.textOf(changed.json(), source);
    }

    /** Stands for both files as they were last read or written. */
    public List<Fingerprint> fingerprints() {
        return List.of(onDisk, layout.onDisk());
    }

    /** Stands for both files as they are now. */
    public List<Fingerprint> fingerprintsNow() {
        return List.of(Fingerprint.of(path), Fingerprint.of(layout.path()));
    }

    /** What saving would write: the level, and its layout file if that has to change. */
    public List<FileWrite> writesOf(Document document) {
        Content changed = document.content();
        String text = MarkedFile.textOf(
                changed.json(),
                document.unresolved().content(),
                MergeRule.of(changed),
                json -> JsonFiles.textOf(json, source));
        FileWrite level = new FileWrite(path, text, onDisk);
        String looks = layout.textFor(document);
        return looks == null ? List.of(level) : List.of(level, new FileWrite(layout.path(), looks, layout.onDisk()));
    }

    /**
     * Writes whichever of the two files differs.
     *
     * @throws ChangedOnDisk if that would overwrite what another program wrote; {@link #movedTo} gets past that
     * @throws FileProblem if it fails, with the files left as they were
     */
    public DocumentFile save(Document document) {
        List<FileWrite> writes = writesOf(document);
        FileWrite.all(writes);
        String text = writes.get(0).text();
        LayoutFile looks = writes.size() == 1
                ? layout
                : layout.holding(document, writes.get(1).text());
        boolean hadDuplicates = source != null && !source.duplicateKeys().isEmpty();
        List<DuplicateKey> left = hadDuplicates ? MarkedText.parse(text).mine().duplicateKeys() : List.of();
        return new DocumentFile(
                path, source, document.content(), document.unresolved().content(), Fingerprint.of(text), looks, left);
    }

    /** Renames the unusable layout file to a free name ending in {@code .bak}, so that the next save can write a new one. */
    public DocumentFile withLayoutSetAside() {
        Path backup = Stream.iterate(1, number -> number + 1)
                .map(number -> Path.of(layout.path() + (number == 1 ? "" : "." + number) + ".bak"))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        FileProblem.attempt(layout.path(), "renamed", () -> Files.move(layout.path(), backup));
        return new DocumentFile(path, source, content, rivals, onDisk, LayoutFile.beside(path), duplicateKeys);
    }
}

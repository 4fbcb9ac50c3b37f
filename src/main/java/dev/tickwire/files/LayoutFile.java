package dev.tickwire.files;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Unresolved.Rivals;
import dev.tickwire.edit.merge.MergeRule;
import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A level's {@code NAME.layout.json}, which may be absent or unusable.
 *
 * @param source the text whose formatting a save keeps
 * @param layout what it holds; empty if it is absent or unusable
 * @param rivals the two versions that its conflict markers stand for; null if it has none
 * @param problem why it is unusable
 */
record LayoutFile(
        Path path,
        @Nullable JsonSource source,
        Layout layout,
        @Nullable Rivals rivals,
        Fingerprint onDisk,
        @Nullable FileProblem problem) {
    static LayoutFile beside(Path level) {
        Path path = FileNames.layoutOf(level);
        Fingerprint onDisk = Fingerprint.of(path);
        if (onDisk.equals(Fingerprint.ABSENT)) {
            return new LayoutFile(path, null, Layout.EMPTY, null, onDisk, null);
        }
        try {
            MarkedFile read = MarkedFile.read(
                    path,
                    json -> MergeRule.OWN_FORMAT,
                    json -> withLooksOf(json, LayoutFormat.toJson(LayoutFormat.read(json))));
            return new LayoutFile(
                    path,
                    read.source(),
                    JsonFiles.strictly(path, read.source(), LayoutFormat::read),
                    read.rivals(),
                    onDisk,
                    null);
        } catch (FileProblem unusable) {
            return new LayoutFile(path, null, Layout.EMPTY, null, onDisk, unusable);
        }
    }

    /** Keeps what else a file has, such as its {@code $schema}. */
    private static Value withLooksOf(Value file, Value layout) {
        return file.asObj().with("blueprints", layout.get("blueprints"));
    }

    /** The text to write for a document; null if there is nothing to write, or the file must be left alone. */
    @Nullable
    String textFor(Document document) {
        Layout changed = document.layout();
        Rivals left = document.unresolved().layout();
        boolean asOnDisk = changed.equals(layout) && Objects.equals(left, rivals);
        if (problem != null || (asOnDisk && (onDisk.equals(Fingerprint.ABSENT) || Files.exists(path)))) {
            return null;
        }
        if (source != null && left == null && changed.equals(LayoutFormat.read(source.value()))) {
            return source.text();
        }
        return MarkedFile.textOf(
                LayoutFormat.toJson(changed),
                left,
                MergeRule.OWN_FORMAT,
                json -> JsonFiles.textOf(source == null ? json : withLooksOf(source.value(), json), source));
    }

    LayoutFile holding(Document written, String text) {
        return new LayoutFile(
                path, source, written.layout(), written.unresolved().layout(), Fingerprint.of(text), null);
    }
}

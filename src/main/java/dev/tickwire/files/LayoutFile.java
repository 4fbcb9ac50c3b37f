package dev.tickwire.files;

import dev.tickwire.edit.Layout;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Obj;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A level's {@code NAME.layout.json}, which may be absent or unusable.
 *
 * @param source the text whose formatting a save keeps
 * @param layout what it holds; empty if it is absent or unusable
 * @param problem why it is unusable
 */
record LayoutFile(
        Path path,
        @Nullable JsonSource source,
        Layout layout,
        Fingerprint onDisk,
        @Nullable FileProblem problem) {
    static LayoutFile beside(Path level) {
        Path path = FileNames.layoutOf(level);
        Fingerprint onDisk = Fingerprint.of(path);
        if (onDisk.equals(Fingerprint.ABSENT)) {
            return new LayoutFile(path, null, Layout.EMPTY, onDisk, null);
        }
        try {
            JsonSource source = JsonFiles.read(path);
            return new LayoutFile(path, source, JsonFiles.strictly(path, source, LayoutFormat::read), onDisk, null);
        } catch (FileProblem unusable) {
            return new LayoutFile(path, null, Layout.EMPTY, onDisk, unusable);
        }
    }

    /** The text to write for {@code changed}; null if there is nothing to write, or the file must be left alone. */
    @Nullable
    String textFor(Layout changed) {
        if (problem != null || (changed.equals(layout) && (onDisk.equals(Fingerprint.ABSENT) || Files.exists(path)))) {
            return null;
        }
        Obj json = LayoutFormat.toJson(changed);
        if (source == null) {
            return JsonFiles.textOf(json, null);
        }
        if (changed.equals(LayoutFormat.read(source.value()))) {
            return source.text();
        }
        return source.rewrite(source.value().asObj().with("blueprints", json.get("blueprints")));
    }

    LayoutFile holding(Layout written, String text) {
        return new LayoutFile(path, source, written, Fingerprint.of(text), null);
    }
}

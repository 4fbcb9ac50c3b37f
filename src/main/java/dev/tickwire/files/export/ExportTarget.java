package dev.tickwire.files.export;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where an export goes. */
public sealed interface ExportTarget {
    /** The whole file under its own name, with the pack if it needs it. */
    record Folder(Path folder) implements ExportTarget {}

    /** One blueprint as a file of its own. */
    record JsonFile(String blueprint, Path file) implements ExportTarget {}

    /**
     * One blueprint, with the subgraphs that it needs, into another level.
     *
     * @param withPack whether to write the pack beside that level if it needs it
     */
    record IntoLevel(
            String blueprint,
            Path level,
            String name,
            @Nullable Bind bind,
            boolean withPack) implements ExportTarget {}

    /** An entity's event, both by name. */
    record Bind(String entity, String event) {}

    /**
     * Works the export out, and writes nothing.
     *
     * @throws FileProblem if a file cannot be read, or lacks the blueprint or entity that is named
     */
    default ExportPlan plan(ExportSource source) {
        if (this instanceof IntoLevel into) {
            return new LevelMerge(source, into).plan();
        }
        return this instanceof JsonFile json ? Copies.ofBlueprint(source, json) : Copies.ofFile(source, (Folder) this);
    }
}

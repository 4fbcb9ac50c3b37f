package dev.tickwire.files.export;

import dev.tickwire.files.FileNames;
import dev.tickwire.model.Entity;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where an export goes. */
public sealed interface ExportTarget {
    /** The folder or file that it goes into. */
    Path path();

    /** The blueprint that is exported; empty for the whole file. */
    default String blueprint() {
        return "";
    }

    /** The whole file under its own name, with the pack if it needs it. */
    record Folder(@Override Path path) implements ExportTarget {}

    /** One blueprint as a file of its own. */
    record JsonFile(@Override String blueprint, @Override Path path) implements ExportTarget {}

    /**
     * One blueprint, with the subgraphs that it needs, into another level.
     *
     * @param withPack whether to write the pack beside that level if it needs it
     */
    record IntoLevel(
            @Override String blueprint,
            @Override Path path,
            String name,
            @Nullable Bind bind,
            boolean withPack) implements ExportTarget {}

    /** An entity's event, both by name. */
    record Bind(String entity, String event) {
        /** Stands for the event to which a blueprint that runs by its own event nodes is bound. */
        public static final String ATTACH = "Attach";

        public Bind {
            event = event.equals(ATTACH) ? Entity.ATTACH_EVENT : event;
        }

        /** The event as the user chooses it. */
        public static String label(String event) {
            return event.equals(Entity.ATTACH_EVENT) ? ATTACH : event;
        }
    }

    /**
     * Works the export out, and writes nothing.
     *
     * @throws FileProblem if a file cannot be read, or lacks the blueprint or entity that is named
     */
    default ExportPlan plan(ExportSource source, @Nullable LastExport last) {
        boolean again = last != null
                && last.target().blueprint().equals(blueprint())
                && FileNames.absolute(last.target().path()).equals(FileNames.absolute(path()));
        ExportPlan plan = new ExportPlan(
                this instanceof Folder ? path() : path().resolveSibling(""),
                last != null && again ? last.marks() : Set.of());
        if (this instanceof IntoLevel into) {
            new LevelMerge(source, into, plan).run();
        } else if (this instanceof JsonFile json) {
            Copies.ofBlueprint(source, json, plan);
        } else {
            Copies.ofFile(source, path(), plan);
        }
        return plan;
    }
}

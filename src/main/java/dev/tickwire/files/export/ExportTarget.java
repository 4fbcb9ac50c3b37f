package dev.tickwire.files.export;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where an export goes. */
public sealed interface ExportTarget {
    /** The folder or file that it goes into. */
    Path path();

    /** The blueprint that is exported; null for the whole file. */
    default @Nullable String blueprint() {
        return null;
    }

    /** The whole file under its own name, with the pack if it needs it. */
    record Folder(@Override @JsonProperty("folder") Path path) implements ExportTarget {}

    /** A project's levels under their file names, with all else that the game needs. */
    record WholeProject(@Override @JsonProperty("project") Path path) implements ExportTarget {}

    /** One blueprint as a file of its own. */
    record JsonFile(
            @Override String blueprint,
            @Override @JsonProperty("file") Path path) implements ExportTarget {}

    /**
     * One blueprint, with all that it needs, into another level.
     *
     * @param entity the one to whose {@code event} it is bound; both are null if it is not bound
     * @param pack whether to write the pack beside that level if it needs it
     */
    record IntoLevel(
            @Override String blueprint,
            @Override @JsonProperty("level") Path path,
            String name,
            @Nullable String entity,
            @Nullable String event,
            boolean pack)
            implements ExportTarget {
        /** What users call the event to which a blueprint that runs by its own event nodes is bound. */
        public static final String ATTACH = "Attach";
    }
}

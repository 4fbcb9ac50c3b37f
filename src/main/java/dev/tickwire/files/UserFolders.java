package dev.tickwire.files;

import com.google.common.base.Suppliers;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where Tickwire keeps what belongs to the user and to no project. The folders may not exist yet. */
public final class UserFolders {
    /** A system property that puts every folder under one. */
    public static final String HOME_PROPERTY = "tickwire.home";

    /** Looked up once, and only if needed: it is slow on Windows. */
    private static final Supplier<ProjectDirectories> PLATFORM =
            Suppliers.memoize(() -> ProjectDirectories.from("dev", "", "Tickwire"));

    private UserFolders() {}

    /** For preferences and recent files. */
    public static Path config() {
        return folder("config", platform -> platform.configDir);
    }

    /** The file in which the user's own settings of one kind are kept for a document. */
    public static Path recordOf(String kind, Path document) {
        return config().resolve(kind)
                .resolve(Fingerprint.of(FileNames.absolute(document).toString()).digest() + FileNames.JSON);
    }

    /** For recovered work and logs. */
    public static Path data() {
        return folder("data", platform -> platform.dataLocalDir);
    }

    private static Path folder(String name, Function<ProjectDirectories, String> onPlatform) {
        String home = System.getProperty(HOME_PROPERTY);
        return home != null ? Path.of(home, name) : Path.of(onPlatform.apply(PLATFORM.get()));
    }
}

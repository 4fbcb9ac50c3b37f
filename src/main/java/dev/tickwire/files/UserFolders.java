package dev.tickwire.files;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** Where Tickwire keeps what belongs to the user and to no project. The folders may not exist yet. */
public final class UserFolders {
    /** A system property that puts every folder under one. */
    public static final String HOME_PROPERTY = "tickwire.home";

    private static final Supplier<Usual> USUAL = Suppliers.memoize(() -> {
        OperatingSystem system = OperatingSystem.current();
        Usual usual = Usual.on(system, System.getenv(), Path.of(System.getProperty("user.home")));
        if (system == OperatingSystem.WINDOWS) {
            StrayFolder.adopt(Path.of("null", "Tickwire"), usual);
        }
        return usual;
    });

    /** Where a system's programs keep such things. */
    record Usual(Path config, Path data) {
        static Usual on(OperatingSystem system, Map<String, String> environment, Path home) {
            BiFunction<String, String, Path> base =
                    (variable, otherwise) -> StringUtils.isEmpty(environment.get(variable))
                            ? home.resolve(otherwise)
                            : Path.of(environment.get(variable));
            return switch (system) {
                case WINDOWS ->
                    new Usual(
                            base.apply("APPDATA", "AppData/Roaming").resolve("Tickwire/config"),
                            base.apply("LOCALAPPDATA", "AppData/Local").resolve("Tickwire/data"));
                case MAC -> {
                    Path both = home.resolve("Library/Application Support/dev.Tickwire");
                    yield new Usual(both, both);
                }
                case LINUX, OTHER ->
                    new Usual(
                            base.apply("XDG_CONFIG_HOME", ".config").resolve("tickwire"),
                            base.apply("XDG_DATA_HOME", ".local/share").resolve("tickwire"));
            };
        }
    }

    private UserFolders() {}

    /** For preferences and recent files. */
    public static Path config() {
        return folder("config", Usual::config);
    }

    /** The file in which the user's own settings of one kind are kept for a document. */
    public static Path recordOf(String kind, Path document) {
        return config().resolve(kind)
                .resolve(Fingerprint.of(FileNames.absolute(document).toString()).digest() + FileNames.JSON);
    }

    /** For recovered work and logs. */
    public static Path data() {
        return folder("data", Usual::data);
    }

    private static Path folder(String name, Function<Usual, Path> usual) {
        String home = System.getProperty(HOME_PROPERTY);
        return home != null ? Path.of(home, name) : usual.apply(USUAL.get());
    }
}

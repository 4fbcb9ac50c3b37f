package dev.tickwire.ui;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.json.Records;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** What is remembered between runs. It is a convenience, so a file that cannot be read or written never stops the user. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private Obj values;

    public Preferences(Path file) {
        this.file = file;
        values = read(Obj.EMPTY);
    }

    /** It also loads the binding of records, which is slow, so call it off the UI thread. */
    public static Preferences ofUser() {
        Records.write(List.of());
        return new Preferences(UserFolders.config().resolve("preferences.json"));
    }

    /** What is stored under a key as a record, or as another type that {@link Records} binds. */
    public <T> T get(String key, Class<T> type, T otherwise) {
        try {
            return values.has(key) ? Records.read(values.get(key), type) : otherwise;
        } catch (FormatException unusable) {
            return otherwise;
        }
    }

    /** Keeps what another running Tickwire, or a newer one, has stored under other keys. */
    public void put(String key, Object value) {
        values = read(values).with(key, Records.write(value));
        try {
            JsonFiles.write(file, values);
        } catch (FileProblem e) {
            Logger.getLogger(Preferences.class.getName()).warning("Preferences were not saved: " + e.getMessage());
        }
    }

    /** The files that were opened or saved last and still exist, the latest first. */
    public List<Path> recentFiles() {
        return recent().filter(Files::isRegularFile).toList();
    }

    public void addRecentFile(Path opened) {
        values = read(values);
        put(
                "recent",
                Stream.concat(Stream.of(FileNames.absolute(opened)), recent())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList());
    }

    private Stream<Path> recent() {
        return Stream.of(get("recent", Path[].class, new Path[0]));
    }

    private Obj read(Obj otherwise) {
        try {
            return JsonFiles.read(file, Value::asObj);
        } catch (FileProblem e) {
            return otherwise;
        }
    }
}

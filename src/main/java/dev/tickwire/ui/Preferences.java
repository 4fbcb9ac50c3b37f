package dev.tickwire.ui;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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

    public static Preferences ofUser() {
        return new Preferences(UserFolders.config().resolve("preferences.json"));
    }

    public Value get(String key) {
        return values.get(key);
    }

    /** Keeps what another running Tickwire has stored under other keys meanwhile. */
    public void put(String key, Value value) {
        values = read(values).with(key, value);
        try {

            JsonFiles.write(file, values);
        } catch (FileProblem e) {
            Logger.getLogger(Preferences.class.getName()).warning("Preferences were not saved: " + e.getMessage());
        }
    }

    /** The files that were opened or saved last and still exist, the latest first. */
    public List<Path> recentFiles() {
        return get("recent").items().stream()
                .flatMap(entry -> path(entry.asText("")))
                .filter(Files::isRegularFile)
                .toList();
    }

    public void addRecentFile(Path opened) {
        values = read(values);
        Stream<Value> all = Stream.concat(
                Stream.of(new Str(FileNames.absolute(opened).toString())), get("recent").items().stream());
        put("recent", new Arr(all.distinct().limit(MOST_RECENT).toList()));
    }

    private static Stream<Path> path(String text) {
        try {
            return Stream.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    private Obj read(Obj otherwise) {
        try {
            return JsonFiles.read(file, Value::asObj);
        } catch (FileProblem e) {
            return otherwise;
        }
    }
}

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
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** What is remembered between runs. It is a convenience, so a file that cannot be read or written never stops the user. */
public final class Preferences {
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 10;
    private static final long LONGEST_WAIT_SECONDS = 5;
    private static final Executor DISK = Daemons.single("tickwire-preferences");

    private final Path file;
    private final AtomicReference<Obj> values;

    public Preferences(Path file) {
        this.file = file;
        values = new AtomicReference<>(read(Obj.EMPTY));
    }

    /** It also loads the binding of records, which is slow, so call it off the UI thread. */
    public static Preferences ofUser() {
        Records.write(List.of());
        return new Preferences(UserFolders.config().resolve("preferences.json"));
    }

    /** What is stored under a key as a record, or as another type that {@link Records} binds. */
    public <T> T get(String key, Class<T> type, T otherwise) {
        return get(all(), key, type, otherwise);
    }

    private static <T> T get(Obj all, String key, Class<T> type, T otherwise) {
        try {
            return all.has(key) ? Records.read(all.get(key), type) : otherwise;
        } catch (FormatException unusable) {
            return otherwise;
        }
    }

    /** It counts at once, and is written in the background. */
    public void put(String key, Object value) {
        Value json = Records.write(value);
        change(all -> all.with(key, json));
    }

    /** Keeps what another running Tickwire, or a newer one, has stored meanwhile. */
    private void change(UnaryOperator<Obj> change) {
        Obj own = values.updateAndGet(change);
        DISK.execute(() -> {
            Obj merged = change.apply(read(own));
            values.compareAndSet(own, merged);
            try {
                JsonFiles.write(file, merged);
            } catch (FileProblem e) {
                Logger.getLogger(Preferences.class.getName()).warning("Preferences were not saved: " + e.getMessage());
            }
        });
    }

    /** Waits a few seconds at most for all changes to be written, as before the program ends. */
    public void flush() {
        CompletableFuture.runAsync(() -> {}, DISK)
                .completeOnTimeout(null, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** The files that were opened or saved last and still exist, the latest first. */
    public List<Path> recentFiles() {
        return recentIn(all()).filter(Files::isRegularFile).toList();
    }

    public void addRecentFile(Path opened) {
        Path added = FileNames.absolute(opened);
        change(all -> all.with(
                RECENT,
                Records.write(Stream.concat(Stream.of(added), recentIn(all))
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList())));
    }

    private static Stream<Path> recentIn(Obj all) {
        return Stream.of(get(all, RECENT, Path[].class, new Path[0]));
    }

    private Obj all() {
        return Objects.requireNonNull(values.get());
    }

    private Obj read(Obj otherwise) {
        try {
            return JsonFiles.read(file, Value::asObj);
        } catch (FileProblem e) {
            return otherwise;
        }
    }
}

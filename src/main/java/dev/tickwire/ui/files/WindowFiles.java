package dev.tickwire.ui.files;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** One window's files as last read or written, and a banner with what is wrong with them. Any thread may use it. */
final class WindowFiles {
    /** What can be wrong with a file, each in one way at a time. */
    enum Trouble {
        LEVEL,
        TYPES,
        PROJECT,
        LAYOUT,
        KEYS,
        RECOVERY
    }

    /** A banner cuts a line short that does not fit the window. */
    private static final int LONGEST_LINE = 130;

    private static final int MOST_TROUBLES = 4;

    final StringProperty banner = new SimpleStringProperty("");
    private final Editing editing;
    private final Map<OpenFile, DocumentFile> onDisk = new ConcurrentHashMap<>();
    private final Map<OpenFile, Map<Trouble, String>> troubles = new HashMap<>();

    WindowFiles(Editing editing) {
        this.editing = editing;
        editing.onUpdate(this::showTroubles);
    }

    /** Null for a file that has never been read or written. */
    @Nullable
    DocumentFile get(OpenFile file) {
        return onDisk.get(file);
    }

    void set(OpenFile file, DocumentFile now) {
        onDisk.put(file, now);
        FileProblem layout = now.layoutProblem();
        List<String> keys =
                now.duplicateKeys().stream().map(DuplicateKey::message).toList();
        report(file, Trouble.LEVEL, null);
        report(
                file,
                Trouble.LAYOUT,
                layout == null ? null : "The layout file is ignored, and left as it is. " + layout.getMessage());
        report(
                file,
                Trouble.KEYS,
                keys.isEmpty() ? null : Phrases.capitalised(Phrases.list(keys, 1)) + ". See the Problems panel.");
    }

    /** @param text null once it is mended */
    void report(OpenFile file, Trouble trouble, @Nullable String text) {
        Platform.runLater(() -> {
            Map<Trouble, String> own = troubles.computeIfAbsent(file, unused -> new EnumMap<>(Trouble.class));
            String wrapped = WordUtils.wrap(text, LONGEST_LINE, "\n", true);
            if (!Objects.equals(wrapped, own.get(trouble))) {
                own.compute(trouble, (same, old) -> wrapped);
                showTroubles();
            }
        });
    }

    /** Repeated keys are told only of the file on show, since the message does not name it. */
    private void showTroubles() {
        OpenFile shown = editing.current().get();
        List<String> all = Stream.concat(Stream.of(shown), editing.files().stream())
                .flatMap(file -> troubles.getOrDefault(file, Map.of()).entrySet().stream()
                        .filter(each -> each.getKey() != Trouble.KEYS || file.equals(shown)))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
        String more = all.size() > MOST_TROUBLES ? "\nAnd " + (all.size() - MOST_TROUBLES) + " more." : "";
        banner.set(all.stream().limit(MOST_TROUBLES).collect(Collectors.joining("\n")) + more);
    }
}

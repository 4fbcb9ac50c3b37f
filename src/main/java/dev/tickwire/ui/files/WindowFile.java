package dev.tickwire.ui.files;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Banner;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One window's files as last read or written, and a banner with what is wrong with them. Any thread may use it. */
final class WindowFile {
    /** What can be wrong, each in one way at a time. */
    enum Trouble {
        LEVEL,
        TYPES,
        LAYOUT,
        KEYS,
        RECOVERY
    }

    /** A banner cuts a line short that does not fit the window. */
    private static final int LONGEST_LINE = 130;

    final Banner banner = new Banner(Feather.ALERT_TRIANGLE);
    private final Map<Trouble, String> troubles = new EnumMap<>(Trouble.class);
    private volatile @Nullable DocumentFile file;

    /** Null while the document is untitled. */
    @Nullable
    DocumentFile get() {
        return file;
    }

    void set(DocumentFile now) {
        file = now;
        FileProblem layout = now.layoutProblem();
        List<String> keys =
                now.duplicateKeys().stream().map(DuplicateKey::message).toList();
        report(Trouble.LEVEL, null);
        report(
                Trouble.LAYOUT,
                layout == null ? null : "The layout file is ignored, and left as it is. " + layout.getMessage());
        report(
                Trouble.KEYS,
                keys.isEmpty() ? null : Phrases.capitalised(Phrases.list(keys, 1)) + ". See the Problems panel.");
    }

    /** A document has come into the window, which may be another than this file's. */
    void forgetUnless(@Nullable Path loaded) {
        file = file != null && file.path().equals(loaded) ? file : null;
    }

    /** @param text null once it is mended */
    void report(Trouble trouble, @Nullable String text) {
        Platform.runLater(() -> {
            troubles.compute(trouble, (same, old) -> WordUtils.wrap(text, LONGEST_LINE, "\n", true));
            banner.setText(String.join("\n", troubles.values()));
        });
    }
}

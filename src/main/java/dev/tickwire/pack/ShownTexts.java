package dev.tickwire.pack;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The slots that one run has filled on the screen. */
final class ShownTexts {
    private final Screen screen;
    private final Set<String> filled = new LinkedHashSet<>();
    private final Set<String> lastWords = new HashSet<>();

    ShownTexts(Screen screen) {
        this.screen = screen;
    }

    void show(String slot, String text, boolean afterFailure) {
        if (text.isEmpty()) {
            filled.remove(slot);
            lastWords.remove(slot);
        } else {
            filled.add(slot);
            if (afterFailure) {
                lastWords.add(slot);
            }
        }
        screen.show(slot, text);
    }

    /** Gives the slots that were filled after the load failed. They are then the caller's to clear. */
    List<String> takeLastWords() {
        filled.removeAll(lastWords);
        return new ArrayList<>(lastWords);
    }

    void clear() {
        new ArrayList<>(filled).forEach(slot -> show(slot, "", false));
    }
}

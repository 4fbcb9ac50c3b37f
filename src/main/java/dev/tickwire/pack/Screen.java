package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Where {@code ShowText} goes. */
@FunctionalInterface
interface Screen {
    /** Empty text clears the slot. */
    void show(String slot, String text);

    /** The game's function if it gave one, else an overlay on the page, else, with no page, nowhere. */
    static Screen of(@Nullable JSObject showText) {
        if (showText != null) {
            return (slot, text) -> Js.tell(showText, slot, text);
        }
        return TextOverlay.hasPage() ? new TextOverlay() : (slot, text) -> {};
    }
}

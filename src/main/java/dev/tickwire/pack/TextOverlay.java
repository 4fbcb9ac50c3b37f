package dev.tickwire.pack;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Shown text as a column at the top of the page. It is in the page only while it has something to show. */
final class TextOverlay implements Screen {
    private static final String COLUMN_STYLE =
            "position:fixed;top:16px;left:0;right:0;z-index:1000;display:flex;flex-direction:column;align-items:center;gap:8px;pointer-events:none";
    private static final String SLOT_STYLE =
            "max-width:80%;padding:6px 16px;border-radius:8px;background:rgba(0,0,0,.6);color:#fff;font:600 20px/1.4 system-ui,sans-serif;text-align:center;white-space:pre-wrap;overflow-wrap:anywhere";

    private final HTMLElement column = element("tickwire-overlay", COLUMN_STYLE);
    private final Map<String, HTMLElement> slots = new HashMap<>();

    @JSBody(script = "return typeof document !== 'undefined';")
    static native boolean hasPage();

    @JSBody(script = "return document;")
    private static native HTMLDocument page();

    @Override
    public void show(String slot, String text) {
        if (text.isEmpty()) {
            clear(slot);
            return;
        }
        if (slots.isEmpty()) {
            column.setAttribute("role", "status");
            page().getBody().appendChild(column);
        }
        HTMLElement line = slots.get(slot);
        if (line == null) {
            line = element("tickwire-text", SLOT_STYLE);
            line.setAttribute("data-slot", slot);
            column.appendChild(line);
            slots.put(slot, line);
        }
        line.setTextContent(text);
    }

    private void clear(String slot) {
        HTMLElement line = slots.remove(slot);
        if (line != null) {
            column.removeChild(line);
            if (slots.isEmpty()) {
                column.delete();
            }
        }
    }

    private static HTMLElement element(String className, String style) {
        HTMLElement element = page().createElement("div");
        element.setClassName(className);
        element.getStyle().setCssText(style);
        return element;
    }
}

package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Screen;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Texts and questions in the page, in a column for each anchor. A column is in the page only while it has something to show. */
final class PageOverlay {

    private static final String COLUMN_STYLE =
            "position:fixed;inset:16px;z-index:1000;display:flex;flex-direction:column;gap:8px;pointer-events:none;";
    private static final String BOX_STYLE =
            "box-sizing:border-box;max-width:80%;border-radius:8px;color:#fff;font:600 20px/1.4 system-ui,sans-serif;white-space:pre-wrap;overflow-wrap:anywhere;";
    private static final String TEXT_STYLE = BOX_STYLE + "padding:6px 16px;background:rgba(0,0,0,.6)";
    private static final String QUESTION_STYLE = BOX_STYLE
            + "order:1;width:560px;padding:12px 16px;background:rgba(0,0,0,.8);overflow-y:auto;pointer-events:auto;text-align:left";
    private static final String CHOICE_STYLE =
            "display:block;width:100%;margin-top:8px;padding:6px 12px;border:1px solid #888;border-radius:6px;background:#333;color:inherit;font:400 18px/1.4 system-ui,sans-serif;text-align:left;white-space:inherit;cursor:pointer";
    private static final String QUESTION_ANCHOR = "bottom";

    private record Slot(HTMLElement line, String anchor) {}

    private final Map<String, HTMLElement> columns = new HashMap<>();
    private final Map<String, Slot> slots = new HashMap<>();

    @JSBody(script = "return typeof document !== 'undefined' && !!document.createElement;")
    static native boolean hasPage();

    @JSBody(script = "return document;")
    private static native HTMLDocument page();

    @JSBody(
            params = {"button", "action"},
            script = "button.onclick = action;")
    private static native void onClick(HTMLElement button, Js.Action action);

    /** Empty text clears the slot. */
    void showText(String name, String text, String anchor) {
        Slot slot = slots.get(name);
        if (slot != null && (text.isEmpty() || !slot.anchor().equals(anchor))) {
            takeOut(slot.line(), slot.anchor());
            slots.remove(name);
            slot = null;
        }
        if (text.isEmpty()) {
            return;
        }
        if (slot == null) {
            slot = new Slot(element("div", "tickwire-text", TEXT_STYLE), anchor);
            slot.line().setAttribute("data-slot", name);
            columnAt(anchor).appendChild(slot.line());
            slots.put(name, slot);
        }
        slot.line().setTextContent(text);
    }

    /** Gives what takes it away again. */
    Runnable showQuestion(Screen.Question question, IntConsumer answer) {
        HTMLElement box = element("div", "tickwire-question", QUESTION_STYLE);
        box.setTextContent(question.text());
        for (int i = 0; i < question.choices().size(); i++) {
            int choice = i;
            HTMLElement button = element("button", "tickwire-choice", CHOICE_STYLE);
            button.setTextContent(question.label(choice));
            onClick(button, () -> answer.accept(choice));
            box.appendChild(button);
        }
        columnAt(QUESTION_ANCHOR).appendChild(box);
        return () -> takeOut(box, QUESTION_ANCHOR);
    }

    private HTMLElement columnAt(String anchor) {
        HTMLElement column = columns.get(anchor);
        if (column == null) {
            String across = anchor.endsWith("left") ? "start" : anchor.endsWith("right") ? "end" : "center";
            String down = anchor.startsWith("top") ? "start" : anchor.startsWith("bottom") ? "end" : "center";
            column = element(
                    "div",
                    "tickwire-overlay",
                    COLUMN_STYLE + "justify-content:" + down + ";align-items:" + across + ";text-align:" + across);
            column.setAttribute("role", "status");
            column.setAttribute("data-anchor", anchor);
            page().getBody().appendChild(column);
            columns.put(anchor, column);
        }
        return column;
    }

    private void takeOut(HTMLElement box, String anchor) {
        HTMLElement column = columnAt(anchor);
        column.removeChild(box);
        if (column.getChildren().getLength() == 0) {
            column.delete();
            columns.remove(anchor);
        }
    }

    private static HTMLElement element(String tag, String className, String style) {
        HTMLElement element = page().createElement(tag);
        element.setClassName(className);
        element.getStyle().setCssText(style);
        return element;
    }
}

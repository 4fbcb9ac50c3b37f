package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Screen;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Where texts and questions go: each to the game's function if it gave one, else to the page, else, with no page, nowhere. */
final class GameScreen {

    private final @Nullable JSObject showText;
    private final @Nullable JSObject showQuestion;
    private final @Nullable PageOverlay overlay = PageOverlay.hasPage() ? new PageOverlay() : null;

    GameScreen(JSObject options) {
        showText = Arguments.optionalFunction(options, "showText");
        showQuestion = Arguments.optionalFunction(options, "showQuestion");
    }

    void showText(String slot, String text, String anchor) {
        if (showText != null) {
            Js.tell(showText, slot, text, anchor);
        } else if (overlay != null) {
            overlay.showText(slot, text, anchor);
        }
    }

    /** Gives what takes it away again. */
    Runnable showQuestion(Screen.Question question, IntConsumer answer) {
        if (showQuestion == null) {
            return overlay == null ? () -> {} : overlay.showQuestion(question, answer);
        }
        int count = question.choices().size();
        JSObject hide = ask(showQuestion, question.text(), question.choices().toArray(new String[0]), choice -> {
            if (!Js.isNumber(choice)
                    || Js.number(choice) != Js.toInt(choice)
                    || Js.toInt(choice) < 0
                    || Js.toInt(choice) >= count) {
                throw Js.error("an answer must be the index of a choice, from 0 to " + (count - 1));
            }
            answer.accept(Js.toInt(choice));
        });
        return Js.isFunction(hide) ? () -> Js.tell(hide, Js.undefined()) : () -> {};
    }

    @JSBody(
            params = {"show", "text", "choices", "answer"},
            script =
                    "try { return show({text: text, choices: choices, answer: answer}); } catch (thrown) { console.error(thrown); }")
    private static native JSObject ask(JSObject show, String text, String[] choices, Js.Callback answer);
}

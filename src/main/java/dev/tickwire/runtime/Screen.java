package dev.tickwire.runtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.SavedAsking;
import dev.tickwire.runtime.SavedRun.SavedScreen;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The texts and the question that lie over the scene. Of several open questions, the latest is on show and the others wait. */
public final class Screen {

    /** The usual one first. */
    public static final List<String> ANCHORS =
            List.of("top", "top-left", "top-right", "left", "middle", "right", "bottom-left", "bottom", "bottom-right");

    /** The keys that answer, in the order of the choices. */
    public static final List<String> ANSWER_KEYS = List.of("1", "2", "3", "4", "5", "6", "7", "8", "9");

    /** @param until the real time at which it goes; infinite if it stays */
    public record Caption(String slot, String text, String anchor, double until) {}

    /** What the player is asked, and can answer. */
    public record Question(String text, List<String> choices) {
        public static final Question NONE = new Question("", List.of());

        public boolean isOpen() {
            return !choices.isEmpty();
        }

        /** A choice as its button reads: after its key, if it has one. */
        public String label(int choice) {
            return (choice < ANSWER_KEYS.size() ? ANSWER_KEYS.get(choice) + ". " : "") + choices.get(choice);
        }
    }

    private record Asking(Continuation later, Question question, Value value) {}

    private final LevelRun run;
    private final Map<String, Caption> captions = new LinkedHashMap<>();
    private final List<Asking> open = new ArrayList<>();
    private Question shown = Question.NONE;

    Screen(LevelRun run) {
        this.run = run;
    }

    /** In the order in which their slots were filled. */
    public List<Caption> captions() {
        return List.copyOf(captions.values());
    }

    /** The one on show. */
    public Question question() {
        return shown;
    }

    /**
     * Empty text clears the slot.
     *
     * @param seconds 0 for good. They are real ones and the run's, so that a text goes even if its node has gone first
     */
    public void show(@Nullable LiveNode node, String slot, String text, String anchor, double seconds) {
        if (text.isEmpty()) {
            captions.remove(slot);
        } else {
            captions.put(
                    slot,
                    new Caption(
                            slot,
                            text,
                            anchor,
                            seconds > 0 ? run.pace().realTime() + seconds : Double.POSITIVE_INFINITY));
        }
        run.world().presenter().showText(slot, text, anchor);
        run.firings().tracer().note(new Trace.TextShown(node, slot, text, anchor));
    }

    void clearExpired() {
        if (!captions.isEmpty()) {
            for (Caption caption : captions()) {
                if (run.pace().hasReached(caption.until())) {
                    show(null, caption.slot(), "", caption.anchor(), 0);
                }
            }
        }
    }

    /** Replaces the node's own open question. The answer calls its hook with {@code {choice, value}} and the present locals. */
    public void ask(LiveNode node, Question question, Value value) {
        open.removeIf(asking -> asking.later().node() == node);
        open.add(new Asking(Continuation.of(node), question, value));
        showLatest();
    }

    public void withdraw(LiveNode node) {
        open.removeIf(asking -> asking.later().node() == node);
        showLatest();
    }

    /** Answers the question on show with a choice, counted from 0. Gives whether there was such a choice. */
    @CanIgnoreReturnValue
    public boolean answer(int choice) {
        Asking asking = latest();
        if (asking == null
                || !asking.question().equals(shown)
                || choice < 0
                || choice >= shown.choices().size()) {
            return false;
        }
        open.removeIf(each -> each.later().node() == asking.later().node());
        shown = Question.NONE;
        run.world().presenter().showQuestion(shown);
        asking.later().resume(() -> {
            run.firings()
                    .tracer()
                    .note(new Trace.Answered(
                            asking.later().node(),
                            choice,
                            asking.question().choices().get(choice)));
            asking.later().call(Hook.ANSWERED, Obj.EMPTY.with("choice", choice).with("value", asking.value()));
        });
        showLatest();
        return true;
    }

    /** A question waits while its owner is out of the world, and ends with it. */
    void showLatest() {
        if (open.isEmpty() && !shown.isOpen()) {
            return;
        }
        open.removeIf(asking -> asking.later().node().behaviour().isDisposed());
        Asking asking = latest();
        Question question = asking == null ? Question.NONE : asking.question();
        if (!question.equals(shown)) {
            shown = question;
            run.world().presenter().showQuestion(question);
            run.firings()
                    .tracer()
                    .note(new Trace.Asked(asking == null ? null : asking.later().node(), question));
        }
    }

    private @Nullable Asking latest() {
        for (int i = open.size() - 1; i >= 0; i--) {
            if (open.get(i).later().node().behaviour().isAwake()) {
                return open.get(i);
            }
        }
        return null;
    }

    SavedScreen save(EntityNumbers numbers) {
        return new SavedScreen(
                captions(),
                open.stream()
                        .map(each -> new SavedAsking(numbers.of(each.later()), each.question(), each.value()))
                        .toList(),
                shown);
    }

    void restore(SavedScreen saved, EntityNumbers numbers) {
        captions.clear();
        saved.captions().forEach(caption -> captions.put(caption.slot(), caption));
        open.clear();
        saved.open()
                .forEach(each ->
                        open.add(new Asking(numbers.continuation(each.later()), each.question(), each.value())));
        shown = saved.shown();
    }
}

package dev.tickwire.pack;

import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Looks;
import dev.tickwire.runtime.Presenter;
import dev.tickwire.runtime.Screen;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows in the game what one run presents, and takes all of it back when that run ends. */
final class GamePresenter implements Presenter {

    private final GameWorld world;
    private final LoadedLevel level;
    private final GameScreen screen;
    final GameLooks looks;

    /** The anchor of each slot that is filled. */
    private final Map<String, String> filled = new LinkedHashMap<>();

    private final Map<String, String> lastWords = new LinkedHashMap<>();
    private Runnable hideQuestion = () -> {};
    private int questionsShown;

    GamePresenter(GameWorld world, LoadedLevel level) {
        this.world = world;
        this.level = level;
        screen = world.game().screen;
        looks = new GameLooks(world.cast());
    }

    @Override
    public void showText(String slot, String text, String anchor) {
        if (text.isEmpty()) {
            filled.remove(slot);
            lastWords.remove(slot);
        } else {
            filled.put(slot, anchor);
            if (world.run().loading().phase() == Loading.Phase.FAILED) {
                lastWords.put(slot, anchor);
            }
        }
        screen.showText(slot, text, anchor);
    }

    /** An answer waits for the next tick, and counts only if its question is still on show: a double click answers once. */
    @Override
    public void showQuestion(Screen.Question question) {
        int number = ++questionsShown;
        Runnable hide = hideQuestion;
        hideQuestion = () -> {};
        hide.run();
        if (question.isOpen()) {
            hideQuestion = screen.showQuestion(
                    question,
                    choice -> level.nextTick(run -> {
                        if (number == questionsShown) {
                            run.screen().answer(choice);
                        }
                    }));
        }
    }

    /** Within a tick, its end sees to that. */
    @Override
    public void paceChanged() {
        if (level.isBetweenTicks()) {
            world.game().camera.settle(world.game().levels());
        }
    }

    @Override
    public void setVisible(LiveEntity entity, boolean visible) {
        looks.setVisible(entity, visible);
    }

    @Override
    public void set(LiveEntity entity, Looks.Channel channel, double value) {
        looks.set(entity, channel, value);
    }

    @Override
    public void animate(LiveEntity entity, String name, boolean loop, double speed, double blendSeconds) {
        looks.animate(entity, name, loop, speed, blendSeconds);
    }

    @Override
    public void playback(LiveEntity entity, Looks.Playback order) {
        looks.playback(entity, order);
    }

    /** Leaves the texts that were shown after the load failed, and gives what clears them; null if there are none. */
    @Nullable
    Runnable keepLastWords() {
        lastWords.keySet().forEach(filled::remove);
        return lastWords.isEmpty() ? null : () -> clear(lastWords);
    }

    void close() {
        looks.close();
        clear(filled);
        showQuestion(Screen.Question.NONE);
    }

    private void clear(Map<String, String> slots) {
        new LinkedHashMap<>(slots).forEach((slot, anchor) -> showText(slot, "", anchor));
    }
}

package dev.tickwire.runtime;

/** What a run puts before the player. The run itself keeps what is on show, and asks nothing back; but an order that an entity cannot follow throws a script error. */
public interface Presenter {

    /** For a host that reads what is on show from the run. */
    Presenter NONE = new Presenter() {};

    /** Empty text clears the slot. */
    default void showText(String slot, String text, String anchor) {}

    /** Takes the place of the last question. The host passes a click on to {@link Screen#answer}. */
    default void showQuestion(Screen.Question question) {}

    /** The host has to scale the next tick otherwise; see {@link LevelRun#pace}. */
    default void paceChanged() {}

    default void setVisible(LiveEntity entity, boolean visible) {}

    /** @param value for a tint, 0xRRGGBB */
    default void set(LiveEntity entity, Looks.Channel channel, double value) {}

    /** @param name empty to stop */
    default void animate(LiveEntity entity, String name, boolean loop, double speed, double blendSeconds) {}

    default void playback(LiveEntity entity, Looks.Playback order) {}
}

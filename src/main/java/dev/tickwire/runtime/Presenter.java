package dev.tickwire.runtime;

/** What a run puts before the player. It only takes orders and gives no answers: the run itself keeps what is on show. */
public interface Presenter {

    /** For a host that reads what is on show from the run. */
    Presenter NONE = new Presenter() {};

    /** Empty text clears the slot. */
    default void showText(String slot, String text, String anchor) {}

    /** Takes the place of the last question. The host passes a click on to {@link Screen#answer}. */
    default void showQuestion(Screen.Question question) {}
}

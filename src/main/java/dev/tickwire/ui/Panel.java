package dev.tickwire.ui;

import org.jspecify.annotations.Nullable;

/** The parts of the window that {@link Navigation#show} can bring into view. */
public enum Panel {
    GRAPH(Action.SHOW_GRAPH),
    SCENE(Action.SHOW_SCENE),
    LEVEL(Action.SHOW_LEVEL),
    NODES(Action.SHOW_NODES),
    DETAILS(Action.SHOW_DETAILS),
    WATCH(Action.SHOW_WATCH),
    BUS(Action.SHOW_BUS),
    PROBLEMS(Action.SHOW_PROBLEMS),
    LOG(Action.SHOW_LOG),
    TESTS(Action.SHOW_TESTS),
    CHANGES(Action.SHOW_CHANGE_LIST),
    /** Its own action, {@link Action#FIND}, shows it. */
    FIND(null);

    private final @Nullable Action shownBy;

    Panel(@Nullable Action shownBy) {
        this.shownBy = shownBy;
    }

    /** The action that shows it and gives it the focus. */
    public @Nullable Action shownBy() {
        return shownBy;
    }

    public String title() {
        return shownBy == null ? "Find" : shownBy.label();
    }
}

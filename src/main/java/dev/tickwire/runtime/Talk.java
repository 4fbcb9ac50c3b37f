package dev.tickwire.runtime;

/**
 * What a connected game and the editor say to each other. A message is a line of JSON whose {@code say} is one of these words.
 * Most name a {@code level}: the number of one {@code loadLevel} or {@code loadProject}, which outlasts edits.
 */
public final class Talk {
    public static final String SAY = "say";
    public static final String LEVEL = "level";

    /** The game's first, with the {@code version} of its recording and a {@code session} that is new with each {@code install}. */
    public static final String HELLO = "hello";
    /** A level has begun the {@code take} of that number. The next line is its header. */
    public static final String TAKE = "take";
    /** Each further line is the next tick of a level's take. */
    public static final String TICKS = "ticks";
    /** Whether the game is {@code held}, and its {@code levels}, each with whether its take is {@code broken} and the {@code refusal} of its last edit. */
    public static final String STATE = "state";

    /** The editor's answer to hello: for each of the {@code levels} that it knows from before, the {@code take} and its {@code length}. */
    public static final String WELCOME = "welcome";
    /** Gives the level that the editor shows, if any, and the {@code traps} in it. */
    public static final String WATCH = "watch";

    public static final String HOLD = "hold";
    /** Lets a held game go on, or with {@code once} make one tick, unless the level's take has outgrown {@code length} since. */
    public static final String RUN = "run";
    /** Gives a level's new {@code source}, with the {@code renames} since the last. With {@code afresh}, nothing of the level is kept. */
    public static final String EDIT = "edit";
    /** Gives a level a {@code step}, as a scenario has it. */
    public static final String STEP = "step";

    /** The code of a closing that tells a game not to come back by itself. */
    public static final int DISMISSED = 4000;

    private Talk() {}
}

package dev.tickwire.runtime;

/**
 * The first word of an entry in a recorded tick. Most are calls that the game made into its run, each with the arguments
 * that docs/recording.md lists. While the run asks its world something, more calls may come before the reply.
 */
public enum Cue {
    START_WITH("startWith"),
    LOAD("load"),
    BUILT("built"),
    TICK("tick"),
    CARRY("carry"),
    AIM("aim"),
    UPDATE("update"),
    END("end"),
    LEAVE("leave"),
    KEY("key"),
    ANSWER("answer"),
    EMIT("emit"),
    SET("set"),
    /** One of an entity's scopes is given a variable's value: by the editor, or to keep it through an edit. */
    KEEP("keep"),
    BUILD("build"),
    ADOPT("adopt"),
    ACTIVATE("activate"),
    ENTERED("entered"),
    LEFT("left"),
    DISPOSE("dispose"),
    CONTACT("contact"),
    ENTER("enter"),
    UNBOUND("unbound"),
    OUTPUT("output"),
    READY("ready"),
    UNMADE("unmade"),
    SETTLE("settle"),
    FAILED("failed"),
    /** The next call came from a listener to the trace, on hearing the step that this names. */
    HEARD("heard"),
    /** A reply. The usual ones are not written out: a bare number stands for so many of them. */
    IS("is"),
    /** A script error in place of a reply. */
    THREW("threw"),
    /** How far entities have moved. */
    MOVED("moved"),
    TURNED("turned"),
    /** How much the tick did, by which a replay knows that it did the same. */
    CHECK("check"),
    /** The recording was taken before this tick was over. */
    CUT("cut"),
    /** The {@link Seal} of all that is before it in the tick. */
    SEAL("seal");

    /** The keys of the objects that stand for what JSON cannot hold. The last wraps an object that looks like one of those. */
    public static final String NUMBER = "$number";

    public static final String GAME_VALUE = "$game";
    public static final String OBJECT = "$object";
    /** That of the format. */
    public static final int VERSION = 1;

    private final String word;

    Cue(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}

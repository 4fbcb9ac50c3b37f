package dev.tickwire.runtime.types;

/** Where the palette lists a node type, and what colours its header. */
public enum Category {
    EVENTS("Events"),
    BUS("Event bus"),
    TREE("Tree and global events"),
    FLOW("Flow"),
    TIME("Time"),
    VARIABLES("Variables"),
    VALUES("Values"),
    WORLD("World"),
    LOOKS("Looks and sound"),
    PLAYER("Player"),
    LOADING("Loading"),
    DEBUG("Debug"),
    ENGINE("Engine"),
    GAME("Your game");

    private final String title;

    Category(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}

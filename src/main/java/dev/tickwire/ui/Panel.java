package dev.tickwire.ui;

/** The parts of the window that {@link Session#show} can bring into view. */
public enum Panel {
    GRAPH("Graph"),
    SCENE("Scene"),
    LEVEL("Level"),
    NODES("Nodes"),
    DETAILS("Details"),
    WATCH("Watch"),
    BUS("Event bus"),
    PROBLEMS("Problems"),
    LOG("Log"),
    TESTS("Tests"),
    FIND("Find");

    private final String title;

    Panel(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}

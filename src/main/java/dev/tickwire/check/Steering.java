package dev.tickwire.check;

/**
 * The settings whose values the passes over a whole graph go by. A change to any other leaves their results as they
 * were, which is why they cannot ask for one.
 */
enum Steering {
    ACTIVE("active"),
    DISPOSE("dispose"),
    KEEP("keep"),
    ONCE("once"),
    SCOPE("scope"),
    SECONDS("seconds"),
    TARGET("target"),
    VALUE("value");

    final String setting;

    Steering(String setting) {
        this.setting = setting;
    }
}

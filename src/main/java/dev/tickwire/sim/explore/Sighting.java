package dev.tickwire.sim.explore;

/**
 * Something worth a finding. Those of one kind and subject are the same finding, whatever their words.
 *
 * @param subject an event's name, an error's node, or what the Player fell from
 */
record Sighting(Finding.Kind kind, String subject, String words) {
    String key() {
        return kind + " " + subject;
    }
}

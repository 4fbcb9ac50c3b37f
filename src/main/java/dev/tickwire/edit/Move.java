package dev.tickwire.edit;

import dev.tickwire.runtime.types.Naming;

/**
 * Says that something of a document now goes by another name or stands elsewhere. Each method tells what became of one
 * kind of reference, and gives back those that this does not concern.
 */
public interface Move {
    /** Where an entity is that has been deleted. */
    int GONE = -1;

    /** What undoing it does. */
    Move reversed();

    default String name(Naming.Subject kind, String name) {
        return name;
    }

    /** Of a state or choice, where all that is known of its variable is the name. */
    default String choice(String variable, String choice) {
        return choice;
    }

    /** Of a node, terminal or comment. */
    default Place.OfItem item(Place.OfItem place) {
        return new Place.OfItem(name(Naming.Subject.BLUEPRINT, place.blueprint()), place.item());
    }

    /** Of an entity's index in the level's list. */
    default int entity(int index) {
        return index;
    }
}

package dev.tickwire.sim.explore;

import com.google.common.hash.Hashing;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * The state of the logic, as all that has changed since the level loaded. A fact is a subject and what is so of it, in the
 * user's words.
 *
 * @param fingerprint the same for the same facts, in whatever order they came about
 */
record Facts(PMap<String, String> all, long fingerprint) {
    static final Facts NONE = new Facts(HashTreePMap.empty(), 0);

    /** It begins the subjects that outlive a level. */
    static final String OF_GAME = "the game's ";

    /** All that is known of most nodes. */
    static final String HAS_RUN = "has run";

    /** @param state null if nothing is special about the subject any more */
    Facts with(String subject, @Nullable String state) {
        String before = all.get(subject);
        return Objects.equals(before, state)
                ? this
                : new Facts(
                        state == null ? all.minus(subject) : all.plus(subject, state),
                        fingerprint ^ fingerprint(subject, before) ^ fingerprint(subject, state));
    }

    Facts afterLeavingTheLevel() {
        Facts kept = NONE;
        for (Map.Entry<String, String> fact : all.entrySet()) {
            kept = fact.getKey().startsWith(OF_GAME) ? kept.with(fact.getKey(), fact.getValue()) : kept;
        }
        return kept;
    }

    private static long fingerprint(String subject, @Nullable String state) {
        return state == null
                ? 0
                : Hashing.farmHashFingerprint64()
                        .hashUnencodedChars(subject + " " + state)
                        .asLong();
    }
}

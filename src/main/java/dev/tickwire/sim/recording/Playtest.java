package dev.tickwire.sim.recording;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.tickwire.json.PartialJson;
import dev.tickwire.json.Records;
import dev.tickwire.model.Arr;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Cue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of a {@code .recording.json}.
 *
 * @param takes at least one, in the order in which the game loaded them
 * @param full whether the game stopped recording because its cap was reached
 * @param damage where the text stops being whole; null if it is
 */
public record Playtest(
        List<Take> takes, boolean full, @Nullable String damage) {
    private static final String TAKES = "takes";
    private static final String TICKS = "ticks";

    private record Cover(@JsonSetter(nulls = Nulls.AS_EMPTY) boolean full) {}

    /** @throws FormatException if it is no recording, or none of it can be replayed */
    public static Playtest parse(String text) {
        PartialJson json = new PartialJson(text, List.of(TAKES, TICKS));
        String damage = json.fault();
        if (!(json.value().get(TAKES) instanceof Arr listed)) {
            throw new FormatException(
                    "", "is no recording of a game: " + (damage == null ? "it has no \"takes\"" : damage));
        }
        Cover cover = Records.readFile(json.value().asObj().without(TAKES), Cover.class, Cue.VERSION);
        List<Take> takes = new ArrayList<>();
        for (int i = 0; i < listed.items().size(); i++) {
            Value each = listed.items().get(i);
            try {
                if (damage == null && !(each.get(TICKS) instanceof Arr)) {
                    throw FormatException.expected(TICKS, "a list", each.get(TICKS));
                }
                if (each.get(TICKS).items().isEmpty()) {
                    continue;
                }
                Take take = Take.of(each.asObj().without(TICKS));
                each.get(TICKS).items().forEach(tick -> take.append(tick.asText("")));
                takes.add(take);
            } catch (FormatException fault) {
                damage = fault.within(TAKES + "[" + i + "]").getMessage();
                break;
            }
        }
        if (takes.isEmpty()) {
            throw new FormatException(
                    "",
                    "has nothing to replay: "
                            + (damage != null
                                    ? damage
                                    : cover.full()
                                            ? "it was full before the first tick"
                                            : "the game had loaded no level"));
        }
        return new Playtest(List.copyOf(takes), cover.full(), damage);
    }
}

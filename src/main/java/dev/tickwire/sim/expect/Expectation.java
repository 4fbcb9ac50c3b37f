package dev.tickwire.sim.expect;

import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.sim.Scenario;
import java.util.List;

/** An item of a scenario's {@code expect}. */
public sealed interface Expectation permits Happening, Condition {

    /** As it is written in the file. */
    Obj json();

    /** In words, such as {@code event "won" in tick 50}. */
    String describe();

    /** @throws FormatException with the path to anything that is not as the format says */
    static List<Expectation> readAll(Scenario scenario) {
        return new Field("expect", scenario.expect())
                .items().stream().map(item -> read(item, scenario.ticks())).toList();
    }

    private static Expectation read(Field item, int lastTick) {
        Field tick = item.get("tick");
        if (tick.isPresent() && tick.whole(0) > lastTick) {
            throw tick.problem("the run ends with tick " + lastTick);
        }
        for (Happening.Kind kind : Happening.Kind.values()) {
            if (item.object().has(kind.key())) {
                return Happening.read(kind, item);
            }
        }
        for (Condition.Kind kind : Condition.Kind.values()) {
            if (item.object().has(kind.key())) {
                return Condition.read(kind, item);
            }
        }
        throw item.problem("an expectation needs one of event, output, log, error, variable, text, entity");
    }
}

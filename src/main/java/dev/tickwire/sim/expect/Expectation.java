package dev.tickwire.sim.expect;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.tickwire.json.Records;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.Scenario;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An item of a scenario's {@code expect}. */
public sealed interface Expectation permits Occurrence, Condition {

    /** In the order in which their keys are tried: most kinds can have an {@code entity} besides their own key. */
    List<EntryKind<Expectation>> KINDS = Stream.of(Occurrence.class, Condition.class)
            .flatMap(family -> EntryKind.<Expectation>allOf(family).stream())
            .toList();

    @Nullable
    Integer tick();

    /** In words, such as {@code event "won" in tick 50}. */
    String describe();

    /** As it is written in the file. */
    default Obj toJson() {
        return Records.write(this).asObj();
    }

    /** The same, in whichever tick and round it happens. */
    default Expectation atAnyTime() {
        return this instanceof Occurrence ? read(toJson().without("tick").without("round")) : this;
    }

    @JsonCreator
    static Expectation read(Obj json) {
        Stream.of("tick", "times").filter(json::has).forEach(key -> Scenario.requireCount(key, json.get(key)));
        boolean none = json.get("times").asNumber(-1) == 0;
        if (json.has("times") && json.get("never").asBool(none) != none) {
            throw new FormatException("", "never and times contradict each other");
        }
        return EntryKind.among(KINDS, json).read(json);
    }

    /** @throws FormatException with the path to anything that is not as the format says */
    static List<Expectation> readAll(Scenario scenario) {
        record Expected(List<Expectation> expect) {}
        return Records.read(Obj.of("expect", scenario.expect()), Expected.class).expect();
    }
}

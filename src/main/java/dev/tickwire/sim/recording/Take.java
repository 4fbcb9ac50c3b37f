package dev.tickwire.sim.recording;

import dev.tickwire.json.JsonException;
import dev.tickwire.json.PartialJson;
import dev.tickwire.json.Records;
import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Level;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Opaque;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.Seal;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.DeclaredContacts;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One level or project from its loading on, with its restarts and changes of level: a header, and ticks that can be appended while
 * other threads replay it.
 */
public final class Take {
    /**
     * @param name what the first level was loaded as
     * @param level what {@code GoToLevel} calls it
     * @param content the level, if it was loaded alone
     * @param game otherwise the content of {@code tickwire.game.json}
     */
    private record Header(String name, String level, int seed, Value types, Value content, Value game) {}

    /** Stands for a value of the game's that is neither JSON nor an entity. */
    private record Unread(double identity) implements Opaque {}

    private final Program program;
    private final int seed;
    private final int headerSum;
    private final List<String> ticks = Collections.synchronizedList(new ArrayList<>());

    private Take(Program program, int seed, int headerSum) {
        this.headerSum = headerSum;
        this.program = program;
        this.seed = seed;
    }

    /** @throws FormatException if that is no header, or its level cannot be loaded */
    public static Take of(Value json) {
        Header header = Records.read(json, Header.class);
        try {
            return new Take(plan(header), header.seed(), Seal.of(decode(json)));
        } catch (LoadRefused refused) {
            throw new FormatException("", "its level cannot be loaded: " + refused.getMessage());
        }
    }

    /** With what the game knew of its own types, and no more. */
    private static Program plan(Header header) {
        Value game = decode(header.game());
        Value types = game.get("types").isNull() ? decode(header.types()) : game.get("types");
        Catalog catalog = types.isNull() ? Catalog.standard() : new Catalog(DeclaredContacts.in(types));
        if (game.isNull()) {
            if (!(decode(header.content()) instanceof Obj level)) {
                throw FormatException.expected("content", "a level", header.content());
            }
            return Program.of(header.name(), new Level(level), catalog);
        }
        Map<String, Obj> levels = new LinkedHashMap<>();
        game.get("levels")
                .items()
                .forEach(each -> levels.put(
                        each.get("name").asText(""), each.get("level").asObj()));
        List<String> saved =
                game.get("saved").items().stream().map(name -> name.asText("")).toList();
        Project project = new Project(
                List.copyOf(levels.keySet()), Map.of(), game.get("variables").asObj(), saved, false);
        return GameLevels.exported(project, levels::get, catalog).program(header.level());
    }

    /** That of the level in which it starts. */
    public Program program() {
        return program;
    }

    public int seed() {
        return seed;
    }

    /** How many ticks it has, tick 0 included. */
    public int size() {
        return ticks.size();
    }

    /** @param tick a list of entries as JSON, which is not read until it is played */
    public void append(String tick) {
        ticks.add(tick);
    }

    /** @throws FormatException if that tick is no list, or not as the game wrote it */
    public List<Value> entries(int tick) {
        try {
            String text = ticks.get(tick);
            Value json = PartialJson.item(text);
            if (json instanceof Arr) {
                return unsealed((text.contains("$") ? decode(json) : json).items(), tick);
            }
            throw FormatException.expected("", "a list", json);
        } catch (JsonException damaged) {
            throw new FormatException("", String.valueOf(damaged.getMessage()));
        }
    }

    /** A tick whose seal has been taken off, as by someone who edits it, is believed. */
    private List<Value> unsealed(List<Value> entries, int tick) {
        Value last = entries.isEmpty() ? Null.NULL : entries.get(entries.size() - 1);
        if (Entry.cueOf(last) != Cue.SEAL) {
            return entries;
        }
        List<Value> sealed = entries.subList(0, entries.size() - 1);
        Seal seal = new Seal(headerSum, tick);
        sealed.forEach(entry -> (entry instanceof Arr ? entry.items() : List.of(entry)).forEach(seal::add));
        if (new Entry(last).number() != seal.digits()) {
            throw new FormatException(
                    "", "the recording" + (tick == 0 ? " or its level" : "") + " is not as the game wrote it");
        }
        return sealed;
    }

    /** The value that a recording's JSON stands for. */
    public static Value decode(Value json) {
        if (!(json instanceof Obj object)) {
            return json instanceof Arr list ? Arr.of(list.items(), Take::decode) : json;
        }
        return switch (object.size() == 1 ? object.key(0) : "") {
            case EntityRef.KEY -> new EntityRef(object.value(0).asText(""));
            case Cue.NUMBER ->
                Value.of(
                        switch (object.value(0).asText("")) {
                            case "-0" -> -0.0;
                            case "Infinity" -> Double.POSITIVE_INFINITY;
                            case "-Infinity" -> Double.NEGATIVE_INFINITY;
                            default -> Double.NaN;
                        });
            case Cue.GAME_VALUE -> new Unread(object.value(0).asNumber(0));
            case Cue.OBJECT -> object.value(0).asObj().map(Take::decode);
            default -> object.map(Take::decode);
        };
    }
}

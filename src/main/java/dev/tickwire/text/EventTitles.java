package dev.tickwire.text;

import com.google.common.collect.ImmutableBiMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Plain words for the events of the engine's entities. Files and commands keep the engine's names. */
public final class EventTitles {
    private static final ImmutableBiMap<String, String> TITLES = ImmutableBiMap.<String, String>builder()
            .put("tick$", "Every tick")
            .put("onSpawned$", "When spawned")
            .put("onRemoved$", "When removed")
            .put("disposed$", "When disposed")
            .put("onEntityEntered", "When entered")
            .put("onEntityLeft", "When left")
            .put("onCollisionStart", "When a collision starts")
            .put("onCollisionEnd", "When a collision ends")
            .put("engineRpm$", "Engine speed")
            .put("acceleration$", "When the throttle is set")
            .put("gear$", "When the gear changes")
            .put("initialLoadComplete$", "When the map first loads")
            .put("chunkLoaded$", "When a chunk loads")
            .build();

    private static final String NAME =
            TITLES.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    /** Where Tickwire's own words put an event: as a part of a path, or before its entity. Quoted text is the user's. */
    private static final Pattern MENTION =
            Pattern.compile("\"[^\"]*\"|(?<=[·›] )(" + NAME + ")(?![\\w$])|(?<![\\w$])(" + NAME + ")(?= of )");

    private EventTitles() {}

    /** An event of the game's own is its own title. */
    public static String of(String event) {
        return TITLES.getOrDefault(event, event);
    }

    /** The reverse of {@link #of}. */
    public static String named(String title) {
        return TITLES.inverse().getOrDefault(title, title);
    }

    /** The title as a sentence has it. */
    public static String quoted(String event) {
        return TITLES.containsKey(event) ? Spelling.quote(of(event)) : event;
    }

    /** For a text that is read both in the window and beside the file, such as {@code "Every tick" (tick$)}. */
    public static String withName(String event) {
        return TITLES.containsKey(event) ? quoted(event) + " (" + event + ")" : event;
    }

    /** One of Tickwire's labels or sentences, such as {@code Coin · tick$}, with titles for the names. */
    public static String in(String text) {
        return MENTION.matcher(text).replaceAll(found -> {
            boolean owned = text.startsWith(" of ", found.end());
            return Matcher.quoteReplacement(owned ? quoted(found.group()) : of(found.group()));
        });
    }

    /** The text and then the engine's name for each title in it: for a tooltip, and for a search that finds both. */
    public static String explained(String text) {
        return text
                + TITLES.entrySet().stream()
                        .filter(event -> text.contains(event.getValue()))
                        .map(event -> "\n" + event.getValue() + ": the engine's " + event.getKey())
                        .collect(Collectors.joining());
    }
}

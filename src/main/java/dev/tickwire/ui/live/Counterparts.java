package dev.tickwire.ui.live;

import com.google.common.collect.Sets;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.live.Feed;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells which of a window's files a game's level came from, and what the game would have if they were exported now. */
record Counterparts(Editing editing) {
    /** The project file for a project. A level goes by the name that it was loaded under, or else by having mostly the same content. */
    @Nullable
    OpenFile of(Feed feed) {
        Program start = feed.take().program();
        OpenFile named = editing.levelNamed(start.level());
        if (feed.isProject()) {
            return named == null ? null : editing.projectFile();
        }
        if (named != null) {
            return isLevel(named) ? named : null;
        }
        Set<Value> theirs = partsOf(start.content().json());
        Function<OpenFile, Double> likeness = file -> {
            Set<Value> ours = partsOf(file.content().json());
            return 2.0 * Sets.intersection(ours, theirs).size() / Math.max(1, ours.size() + theirs.size());
        };
        return editing.files().stream()
                .filter(Counterparts::isLevel)
                .max(Comparator.comparing(likeness))
                .filter(file -> likeness.apply(file) >= 0.5)
                .orElse(null);
    }

    private static boolean isLevel(OpenFile file) {
        return file.role() == OpenFile.Role.LEVEL && file.isLoaded() && file.content() instanceof Level;
    }

    private static Set<Value> partsOf(Obj level) {
        Set<Value> parts = new HashSet<>(level.get("entities").items());
        parts.addAll(level.get("blueprints").asObj().values());
        return parts;
    }

    /** The feed's source with the files as they are now, to be made on any thread. A level that cannot be read stays as the game has it. */
    Supplier<Obj> sourceFor(Feed feed, OpenFile file) {
        if (!feed.isProject()) {
            return linked(file);
        }
        Map<String, Supplier<Obj>> levels = new LinkedHashMap<>();
        for (String name : editing.programs().levelNames()) {
            OpenFile level = editing.levelNamed(name);
            if (level != null && isLevel(level)) {
                levels.put(name, linked(level));
            } else {
                feed.source().get("levels").items().stream()
                        .filter(each -> each.get("name").asText("").equals(name))
                        .forEach(each -> levels.put(name, each.get("level")::asObj));
            }
        }
        Obj game = feed.source()
                .with("variables", editing.projectFormat().variables())
                .with("saved", Arr.of(editing.projectFormat().saved(), Value::of));
        return () -> game.with(
                "levels",
                Arr.of(
                        levels.entrySet(),
                        each -> Obj.EMPTY
                                .with("name", each.getKey())
                                .with("level", each.getValue().get())));
    }

    private static Supplier<Obj> linked(OpenFile level) {
        Content content = level.content();
        Supplier<Uses> uses = level.usesLater();
        return () -> (content.project().libraries().isEmpty()
                        ? content
                        : uses.get().borrowed().linked())
                .json();
    }
}

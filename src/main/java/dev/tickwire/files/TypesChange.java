package dev.tickwire.files;

import com.google.common.collect.Iterables;
import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.GameTypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change that the editor wrote to a types file, kept so that it can be taken back and made again. Other levels and
 * programs share the file, so what they have changed meanwhile is never lost.
 *
 * @param before null where there is no file, and so is {@code after}
 */
public record TypesChange(
        Path file, @Nullable JsonSource before, @Nullable JsonSource after) {
    public TypesChange reversed() {
        return new TypesChange(file, after, before);
    }

    /** @throws FileProblem if the file cannot be written, or another program has changed the same declaration */
    public void write() {
        if (!text(JsonFiles.readIfThere(file)).equals(text(before))) {
            JsonFiles.update(file, json -> merged(json.asObj()));
        } else if (after != null) {
            AtomicWrite.write(file, text(after));
        } else {
            FileProblem.attempt(file, "deleted", () -> Files.deleteIfExists(file));
        }
    }

    private Obj merged(Obj now) {
        Obj merged = now.has("version") ? now : now.with("version", GameTypes.VERSION);
        for (String table : List.of("classes", "nodes")) {
            Obj from = before == null ? Obj.EMPTY : before.value().get(table).asObj();
            Obj to = after == null ? Obj.EMPTY : after.value().get(table).asObj();
            for (String name : Iterables.concat(from.keys(), to.keys())) {
                Obj entries = merged.get(table).asObj();
                if (Values.same(from.get(name), to.get(name)) || Values.same(entries.get(name), to.get(name))) {
                    continue;
                }
                if (!Values.same(entries.get(name), from.get(name))) {
                    throw new FileProblem(
                            file, "\"" + name + "\" was changed there meanwhile, so the file stays as it is");
                }
                merged = merged.with(table, to.has(name) ? entries.with(name, to.get(name)) : entries.without(name));
            }
        }
        return merged;
    }

    private static String text(@Nullable JsonSource source) {
        return source == null ? "" : source.text();
    }
}

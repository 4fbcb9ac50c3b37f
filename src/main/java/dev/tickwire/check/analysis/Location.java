package dev.tickwire.check.analysis;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.PathPlaces;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a document, with where it is. It reports the problems that are found there, and makes the fixes that change
 * it. Such a fix is refused if the value has changed meanwhile.
 */
public record Location(Content content, JsonPath path, Value value, Consumer<Problem> reports) {

    public Location at(String key) {
        return new Location(content, path.at(key), value.get(key), reports);
    }

    /** With JSON null for its value if there is no such item. */
    public Location at(int index) {
        return new Location(content, path.at(index), path.at(index).stepFrom(value), reports);
    }

    public List<Location> items() {
        return IntStream.range(0, value.items().size()).mapToObj(this::at).toList();
    }

    public List<Location> members() {
        return value.asObj().keys().stream().map(this::at).toList();
    }

    /** The key of a member, or the likes of {@code links[2]} for an item. */
    public String name() {
        JsonPath owner = path.parent();
        String key = path.key();
        return key != null ? key : (owner == null ? "" : Objects.toString(owner.key(), "")) + "[" + path.index() + "]";
    }

    /** @param fixes the likeliest first; nulls are passed over */
    public void report(Code code, String message, @Nullable Fix... fixes) {
        List<Fix> offered = Arrays.stream(fixes).filter(Objects::nonNull).toList();
        reports.accept(new Problem(code, message, PathPlaces.of(path, content), path, offered));
    }

    /** Reports a key that means nothing, with the fix that respells it or else removes the {@code noun}. */
    public void reportKey(Code code, String cause, @Nullable String likely, String noun) {
        report(
                code,
                cause + Spelling.didYouMean(likely),
                likely != null ? rekey(likely) : remove("Remove the " + noun));
    }

    public Fix replace(String label, Value other) {
        return fix(label, path, unused -> other);
    }

    /** The fix that puts the likely name here; null if there is none. */
    public @Nullable Fix respell(@Nullable String likely) {
        return likely == null ? null : replace(Spelling.changeTo(likely), new Str(likely));
    }

    /** The fix that gives this member the likely key; null if there is none. */
    public @Nullable Fix rekey(@Nullable String likely) {
        return likely == null
                ? null
                : changeOwner(Spelling.changeTo(likely), owner -> {
                    if (owner.asObj().has(likely)) {
                        throw new EditRefused("There already is a " + Spelling.quote(likely) + ".");
                    }
                    return owner.asObj().renamed(name(), likely);
                });
    }

    public Fix remove(String label) {
        String key = path.key();
        return key != null
                ? changeOwner(label, owner -> owner.asObj().without(key))
                : changeItems(label, items -> items.remove(path.index()));
    }

    /** The fix that moves this item to another index of its list. */
    public Fix move(String label, int index) {
        return changeItems(label, items -> {
            items.remove(path.index());
            items.add(Math.min(index, items.size()), value);
        });
    }

    /** The fix that changes the object or list that this value is in. */
    public Fix changeOwner(String label, UnaryOperator<Value> change) {
        return fix(label, Objects.requireNonNull(path.parent()), change);
    }

    private Fix changeItems(String label, Consumer<List<Value>> change) {
        return changeOwner(label, owner -> {
            List<Value> items = new ArrayList<>(owner.items());
            change.accept(items);
            return new Arr(items);
        });
    }

    private Fix fix(String label, JsonPath target, UnaryOperator<Value> change) {
        return new Fix(label, document -> {
            Obj root = document.content().json();
            if (!path.find(root).equals(value)) {
                throw new EditRefused("That has changed since it was checked.");
            }
            Obj changed = target.change(root, change).asObj();
            return document.withContent(document.content().withJson(changed));
        });
    }
}

package dev.tickwire.pack;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Cue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Writes one take: the entries of the tick under way, and each finished tick as a line of JSON. */
final class Journal {
    /** A tick of more values than this fills the recording, before it can fill the memory. */
    private static final int MOST_VALUES = 4_000_000;

    final int number;
    final String header;
    final List<String> ticks = new ArrayList<>();
    /** Whether the recording had room for its header. */
    boolean kept;

    private final Recorder recorder;
    /** Numbers the game's values that are no JSON, since a run can tell whether two are the same. */
    private final JSObject identities = newIdentities();

    private JSArray<JSObject> entries = new JSArray<>();
    private JSArray<JSObject> entry = new JSArray<>();
    private int usualReplies;
    private int values;

    Journal(Recorder recorder, int number, Obj header) {
        this.recorder = recorder;
        this.number = number;
        this.header = json(plain(header));
    }

    /** Starts an entry, to which the other methods add. */
    @CanIgnoreReturnValue
    Journal add(Cue cue) {
        entry = new JSArray<>();
        entry.push(JSString.valueOf(cue.word()));
        if (isOpen()) {
            if (usualReplies > 0) {
                entries.push(JSNumber.valueOf(usualReplies));
            }
            entries.push(entry);
        }
        usualReplies = 0;
        return this;
    }

    void usualReply() {
        usualReplies++;
    }

    @CanIgnoreReturnValue
    Journal text(@Nullable String text) {
        return push(text == null ? Js.nothing() : JSString.valueOf(text));
    }

    @CanIgnoreReturnValue
    Journal number(double number) {
        return push(plain(number));
    }

    @CanIgnoreReturnValue
    Journal flag(boolean flag) {
        return push(JSBoolean.valueOf(flag));
    }

    @CanIgnoreReturnValue
    Journal vector(Vec vector) {
        return number(vector.x()).number(vector.y()).number(vector.z());
    }

    @CanIgnoreReturnValue
    Journal rotation(Rotation rotation) {
        return vector(rotation.axis()).number(rotation.w());
    }

    @CanIgnoreReturnValue
    Journal value(Value value) {
        return push(plain(value));
    }

    private Journal push(JSObject part) {
        entry.push(part);
        return this;
    }

    /** Counts one more value, and tells whether it is still worth writing. */
    private boolean isOpen() {
        if (values <= MOST_VALUES && ++values > MOST_VALUES) {
            recorder.fill();
        }
        return values <= MOST_VALUES;
    }

    void endTick() {
        if (isOpen()) {
            String tick = recorder.wantsMore() ? json(entries) : null;
            entries = new JSArray<>();
            values = 0;
            if (tick != null) {
                recorder.ticked(this, tick);
            }
        }
    }

    /** What has happened since the last tick ended; null if nothing has. */
    @Nullable
    String unfinished() {
        return entries.getLength() == 0 ? null : cutShort(entries, usualReplies, Cue.CUT.word());
    }

    private JSObject plain(Value value) {
        if (!isOpen() || value.isNull()) {
            return Js.nothing();
        }
        if (value instanceof Num exact) {
            return plain(exact.value());
        }
        if (value instanceof Str text) {
            return JSString.valueOf(text.value());
        }
        if (value instanceof Bool) {
            return JSBoolean.valueOf(value == Bool.TRUE);
        }
        if (value instanceof EntityRef entity) {
            return tagged(EntityRef.KEY, JSString.valueOf(entity.name()));
        }
        if (value instanceof GameValue unread) {
            return tagged(Cue.GAME_VALUE, identityOf(identities, unread.original));
        }
        if (value instanceof Obj members) {
            JSObject object = Js.object();
            members.forEach((key, member) -> Js.put(object, key, plain(member)));
            boolean likeTag = members.size() == 1
                    && List.of(EntityRef.KEY, Cue.NUMBER, Cue.GAME_VALUE, Cue.OBJECT)
                            .contains(members.key(0));
            return likeTag ? tagged(Cue.OBJECT, object) : object;
        }
        JSArray<JSObject> list = new JSArray<>();
        value.items().forEach(item -> list.push(plain(item)));
        return list;
    }

    private static JSObject tagged(String key, JSObject content) {
        JSObject object = Js.object();
        Js.put(object, key, content);
        return object;
    }

    @JSBody(
            params = "number",
            script = "return Object.is(number, -0) ? {" + Cue.NUMBER + ": '-0'} : isFinite(number) ? number : {"
                    + Cue.NUMBER + ": String(number)};")
    private static native JSObject plain(double number);

    @JSBody(params = "value", script = "return JSON.stringify(value);")
    private static native String json(JSObject value);

    @JSBody(
            params = {"entries", "replies", "cut"},
            script = "return JSON.stringify(entries.concat(replies ? [replies, [cut]] : [[cut]]));")
    private static native String cutShort(JSObject entries, int replies, String cut);

    @JSBody(script = "return {objects: new WeakMap(), others: new Map(), count: 0};")
    private static native JSObject newIdentities();

    @JSBody(
            params = {"known", "value"},
            script = """
            var map = Object(value) === value ? known.objects : known.others;
            if (!map.has(value)) map.set(value, known.count++);
            return map.get(value);""")
    private static native JSObject identityOf(JSObject known, JSObject value);
}

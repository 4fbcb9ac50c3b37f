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
import dev.tickwire.runtime.Seal;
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
    /** About what a value takes in memory until its tick is over, besides the letters of a text. */
    private static final int BYTES_PER_VALUE = 16;

    final int number;
    final String header;
    /** Those that the recording had room for, which are the first. */
    final List<String> ticks = new ArrayList<>();

    private final Recorder recorder;
    private final int headerSum;
    /** Numbers the game's values that are no JSON, since a run can tell whether two are the same. */
    private final JSObject identities = newIdentities();

    private JSArray<JSObject> entries = new JSArray<>();
    private JSArray<JSObject> entry = new JSArray<>();
    private Seal seal;
    private int tick;
    private int usualReplies;
    /** Of the tick under way. */
    private double bytes;

    Journal(Recorder recorder, int number, Obj header) {
        this.recorder = recorder;
        this.number = number;
        this.header = json(plain(header));
        headerSum = isOpen() ? Seal.of(header) : 0;
        beginTick();
    }

    private void beginTick() {
        entries = new JSArray<>();
        seal = new Seal(headerSum, tick);
        bytes = isOpen() ? 0 : bytes;
    }

    /** Starts an entry, to which the other methods add. */
    @CanIgnoreReturnValue
    Journal add(Cue cue) {
        entry = new JSArray<>();
        if (isOpen()) {
            if (usualReplies > 0) {
                entries.push(JSNumber.valueOf(usualReplies));
                seal.add(Value.of(usualReplies));
            }
            entries.push(entry);
        }
        usualReplies = 0;
        return text(cue.word());
    }

    /** How many ticks have ended, whether or not they were kept. */
    int length() {
        return tick;
    }

    void usualReply() {
        usualReplies++;
    }

    @CanIgnoreReturnValue
    Journal text(@Nullable String text) {
        return value(Value.of(text));
    }

    @CanIgnoreReturnValue
    Journal number(double number) {
        return value(Value.of(number));
    }

    @CanIgnoreReturnValue
    Journal flag(boolean flag) {
        return value(Value.of(flag));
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
        entry.push(plain(value));
        if (isOpen()) {
            seal.add(value);
        }
        return this;
    }

    /** A tick that alone outgrows the cap ends the take, before it can fill the memory. */
    private boolean isOpen() {
        return bytes <= recorder.cap;
    }

    void endTick() {
        String text = isOpen() && recorder.wantsMore() ? json(entries, JSArray.of(sealing(seal))) : null;
        tick++;
        beginTick();
        if (text != null) {
            recorder.ticked(this, text);
        }
    }

    /** What has happened since the last tick ended; null if nothing has, or if something before it was left out. */
    @Nullable
    String unfinished() {
        if (entries.getLength() == 0 || ticks.size() < tick || !isOpen()) {
            return null;
        }
        Seal sofar = new Seal(seal);
        JSArray<JSObject> ending = new JSArray<>();
        if (usualReplies > 0) {
            ending.push(JSNumber.valueOf(usualReplies));
            sofar.add(Value.of(usualReplies));
        }
        ending.push(JSArray.of(JSString.valueOf(Cue.CUT.word())));
        sofar.add(Value.of(Cue.CUT.word()));
        ending.push(sealing(sofar));
        return json(entries, ending);
    }

    private static JSObject sealing(Seal seal) {
        return JSArray.<JSObject>of(JSString.valueOf(Cue.SEAL.word()), JSNumber.valueOf(seal.digits()));
    }

    private JSObject plain(Value value) {
        bytes += BYTES_PER_VALUE + value.asText("").length();
        if (!isOpen()) {
            recorder.fill();
        }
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
            params = {"entries", "ending"},
            script = "return JSON.stringify(entries.concat(ending));")
    private static native String json(JSObject entries, JSObject ending);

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

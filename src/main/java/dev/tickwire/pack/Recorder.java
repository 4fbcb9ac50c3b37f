package dev.tickwire.pack;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.KeyNames;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Keeps the recording of one {@code install}, as text: a take for each level or project that the game loads. */
class Recorder extends Gatekeeper {

    private static final double USUAL_MEGABYTES = 64;
    /** More would make a file that Tickwire does not open. */
    private static final double MOST_MEGABYTES = 128;

    /** What a tick's text takes in memory besides its letters, as measured under Node. */
    private static final int BYTES_PER_TEXT = 140;

    private static final String USUAL_KEY = "F9";
    private static final String SLOT = "tickwire recording";

    /** In bytes. */
    final double cap;

    private final Game game;
    private final boolean wanted;
    private final Value types;
    private final double megabytes;
    private final List<Journal> takes = new ArrayList<>();

    private int opened;
    private double room;
    private boolean full;

    Recorder(Game game, JSObject options) {
        this.game = game;
        JSObject record = Js.get(options, "record");
        wanted = Js.isTruthy(record) || Js.isTruthy(Js.get(options, "editor"));
        types = game.values.read(Js.get(options, "types"));
        JSObject most = Js.get(record, "megabytes");
        megabytes = Js.isNothing(most) ? USUAL_MEGABYTES : Js.isNumber(most) ? Js.number(most) : 0;
        if (!(megabytes > 0 && megabytes <= MOST_MEGABYTES)) {
            throw Js.error("the option record.megabytes must be a number above 0, and at most " + (int) MOST_MEGABYTES);
        }
        cap = megabytes * (1 << 20);
        room = cap;
        JSObject key = Js.get(record, "key");
        if (Js.isTruthy(record) && !Js.same(key, Js.nothing())) {
            onKey(
                    Js.isNothing(key)
                            ? USUAL_KEY
                            : Keyboard.codeOf(KeyNames.canonical(Arguments.text(key, "the option record.key"))),
                    () -> download(Js.undefined()));
        }
    }

    @Override
    Gate open(Program program, JSObject source, World world, int seed) {
        if (!wanted) {
            return super.open(program, source, world, seed);
        }
        return new RecordingGate(
                begin(program, source, seed), world, recorded -> new LevelRun(program, recorded, seed));
    }

    /** Starts a take. */
    Journal begin(Program program, JSObject source, int seed) {
        boolean alone = program.game().names().isEmpty();
        Obj header = Obj.EMPTY
                .with("name", program.name())
                .with("level", program.level())
                .with("seed", seed)
                .withOptional("types", types.asObj())
                .with(alone ? "content" : "game", alone ? program.content().json() : game.values.read(source));
        Journal journal = new Journal(this, opened++, header);
        if (hasRoomFor(journal.header)) {
            takes.add(journal);
        }
        return journal;
    }

    /** Whether anybody has a use for more ticks. */
    boolean wantsMore() {
        return !full;
    }

    void ticked(Journal take, String tick) {
        if (hasRoomFor(tick)) {
            take.ticks.add(tick);
        }
    }

    private boolean hasRoomFor(String text) {
        room -= BYTES_PER_TEXT + text.length() * (isAscii(text) ? 1.0 : 3);
        if (room < 0) {
            fill();
        }
        return !full;
    }

    /** Any other text takes two bytes a letter in memory, and up to three in the file. */
    @JSBody(params = "text", script = "return !/[^ -~]/.test(text);")
    private static native boolean isAscii(String text);

    /** A replay needs all from the start, so it is the rest that is left out. */
    void fill() {
        if (!full) {
            full = true;
            String news = "The recording is full at " + Values.display(Value.of(megabytes))
                    + " MB. What happens from now on is not in it.";
            Js.logWarning(news);
            Js.later(() -> {
                game.screen.showText(SLOT, news, "bottom-right");
                return Js.undefined();
            });
        }
    }

    @Override
    String recording() {
        if (!wanted) {
            throw Js.error("nothing is being recorded; call install with the option record: true");
        }
        List<String> texts = new ArrayList<>();
        for (Journal take : takes) {
            List<String> ticks = new ArrayList<>(take.ticks);
            String unfinished = take.unfinished();
            if (unfinished != null) {
                ticks.add(unfinished);
            }
            texts.add(take(take.header, ticks.toArray(new String[0])));
        }
        return file(Cue.VERSION, full, texts.toArray(new String[0]));
    }

    @JSBody(
            params = {"header", "ticks"},
            script = "return header.slice(0, -1) + ',\"ticks\":[\\n' + ticks.join(',\\n') + '\\n]}';")
    private static native String take(String header, String[] ticks);

    @JSBody(
            params = {"version", "full", "takes"},
            script =
                    "return '{\"version\":' + version + (full ? ',\"full\":true' : '') + ',\"takes\":[\\n' + takes.join(',\\n') + ']}\\n';")
    private static native String file(int version, boolean full, String[] takes);

    @Override
    void download(JSObject name) {
        String text = recording();
        if (!PageOverlay.hasPage()) {
            throw Js.error("a download needs a page; save the text of recording() yourself");
        }
        offer(Js.isNothing(name) ? now() + ".recording.json" : Arguments.text(name, "a file's name"), text);
    }

    @JSBody(script = "return new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');")
    private static native String now();

    @JSBody(
            params = {"name", "text"},
            script = """
            var blob = new Blob([text], {type: 'application/json'});
            var packed = name.endsWith('.gz') && new Response(blob.stream().pipeThrough(new CompressionStream('gzip'))).blob();
            Promise.resolve(packed || blob).then(function(content) {
              var link = document.createElement('a');
              link.href = URL.createObjectURL(content);
              link.download = name;
              link.click();
              setTimeout(function() { URL.revokeObjectURL(link.href); }, 60000);
            });""")
    private static native void offer(String name, String text);

    /** The page's own keys are heard, which go on when the game is paused or has crashed. */
    @JSBody(
            params = {"code", "action"},
            script = """
            if (typeof addEventListener === 'function') addEventListener('keydown', function(event) {
              if (String(event.code).toLowerCase() === code.toLowerCase() && !event.repeat) { event.preventDefault(); action(); }
            }, true);""")
    private static native void onKey(String code, Js.Action action);
}

package dev.tickwire.pack;

import dev.tickwire.json.Json;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.function.FailableFunction;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.io.IOAccess;

/** Runs the modules of {@code src/test/js} under GraalJS, with the built packs as the globals {@code pack} and {@code debugPack}. */
final class JavaScript {
    static final Path FOLDER = Path.of("src/test/js");
    static final URL PACK =
            Objects.requireNonNull(JavaScript.class.getResource("/pack/tickwire.js"), "the pack is not built");

    static final URL DEBUG_PACK = Objects.requireNonNull(
            JavaScript.class.getResource("/pack/debug/tickwire.js"), "the debug pack is not built");
    private static final String MODULE = "application/javascript+module";

    /** GraalJS takes many Java frames for each of JavaScript's. */
    private static final long STACK_BYTES = 256L << 20;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(null, work, "JavaScript", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });

    static {
        // GraalJS's checks of itself make it several times slower.
        List.of("com.oracle", "org.graalvm")
                .forEach(name -> JavaScript.class.getClassLoader().setPackageAssertionStatus(name, false));
    }

    /** One serves all calls that come in turn. A call that comes meanwhile makes another. */
    private static final Deque<JavaScript> IDLE = new ConcurrentLinkedDeque<>();

    private final Context context = Context.newBuilder("js")
            .allowIO(IOAccess.newBuilder().allowHostFileAccess(true).build())
            .allowExperimentalOptions(true)
            .option("js.esm-eval-returns-exports", "true")
            .build();

    private JavaScript() {
        try {
            for (Map.Entry<String, URL> pack :
                    Map.of("pack", PACK, "debugPack", DEBUG_PACK).entrySet()) {
                context.getBindings("js")
                        .putMember(
                                pack.getKey(),
                                context.eval(Source.newBuilder("js", pack.getValue())
                                        .mimeType(MODULE)
                                        .build()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The names of the functions that a module exports, or that its default export holds. */
    static List<String> functionsOf(Path module) {
        return onThread(js -> List.copyOf(js.load(module).getMemberKeys()));
    }

    /** Calls an exported function with JSON, waits for it, and gives its result. */
    static Value call(Path module, String function, Value argument) {
        return onThread(js -> {
            var host = js.load(FOLDER.resolve("host.js"));
            var outcome = host.invokeMember("start", js.load(module).getMember(function), Json.compact(argument));
            boolean waiting = true;
            while (waiting) {
                waiting = host.invokeMember("fireTimer").asBoolean();
            }
            if (!outcome.hasMember("result")) {
                throw new AssertionError(
                        outcome.hasMember("failure") ? outcome.getMember("failure") : "it never finished");
            }
            return Json.parse(outcome.getMember("result").asString());
        });
    }

    private org.graalvm.polyglot.Value load(Path module) throws IOException {
        org.graalvm.polyglot.Value exports =
                context.eval(Source.newBuilder("js", module.toAbsolutePath().toFile())
                        .mimeType(MODULE)
                        .build());
        return exports.hasMember("default") ? exports.getMember("default") : exports;
    }

    private static <T> T onThread(FailableFunction<JavaScript, T, IOException> work) {
        try {
            return THREADS.submit(() -> {
                        JavaScript js = Objects.requireNonNullElseGet(IDLE.pollFirst(), JavaScript::new);
                        try {
                            return work.apply(js);
                        } finally {
                            IDLE.addFirst(js);
                        }
                    })
                    .get();
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }
}

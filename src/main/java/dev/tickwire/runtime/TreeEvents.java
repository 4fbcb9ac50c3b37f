package dev.tickwire.runtime;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Operands;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Immediate events on the entity tree: captured from the root down, heard at the target, and bubbling up again. */
public final class TreeEvents {

    private static final int LOCAL = 0;
    private static final int CAPTURING = 1;
    private static final int AT_TARGET = 2;
    private static final int BUBBLING = 3;

    private final LevelRun run;
    private @Nullable Dispatch innermost;

    TreeEvents(LevelRun run) {
        this.run = run;
    }

    public void dispatch(String target, String name, Value data, boolean bubbles) {
        Dispatch outer = innermost;
        Dispatch dispatch = new Dispatch(target, name, data, bubbles);
        innermost = dispatch;
        run.firings()
                .within(new Trace.Dispatched(Topic.tree(target, name, false), data, false, bubbles), dispatch::travel);
        innermost = outer;
    }

    /** Reaches only the entity's ordinary list. It is no dispatch, so nothing stops it. */
    public void emitLocal(String target, String name, Value data) {
        Dispatch emit = new Dispatch(target, name, data, false);
        run.firings()
                .within(
                        new Trace.Dispatched(Topic.tree(target, name, false), data, true, false),
                        () -> emit.runList(target, LOCAL, false));
    }

    /** Stops the innermost running dispatch, if there is one. */
    public void stopPropagation(boolean immediately) {
        if (innermost != null) {
            innermost.stopped = true;
            innermost.stoppedImmediately |= immediately;
            run.firings().detail(new Trace.PropagationStopped(immediately));
        }
    }

    public boolean hasListener(String entity, String name) {
        return run.subscriptions().has(Topic.tree(entity, name, true))
                || run.subscriptions().has(Topic.tree(entity, name, false));
    }

    void beginTick() {
        innermost = null;
    }

    private final class Dispatch {

        private final String target;
        private final String name;
        private final Value data;
        private final boolean bubbles;
        private boolean stopped;
        private boolean stoppedImmediately;

        Dispatch(String target, String name, Value data, boolean bubbles) {
            this.target = target;
            this.name = name;
            this.data = Operands.bounded(data);
            this.bubbles = bubbles;
        }

        void travel() {
            List<String> downwards = listeningAncestors(true);
            Collections.reverse(downwards);
            downwards.forEach(entity -> visit(entity, CAPTURING));
            visit(target, AT_TARGET);
            if (bubbles) {
                listeningAncestors(false).forEach(entity -> visit(entity, BUBBLING));
            }
        }

        private List<String> listeningAncestors(boolean capture) {
            List<String> ancestors = run.hierarchy().ancestorsOf(target);
            ancestors.removeIf(entity -> !run.subscriptions().has(Topic.tree(entity, name, capture)));
            return ancestors;
        }

        private void visit(String entity, int phase) {
            if (stopped) {
                return;
            }
            run.firings().within(new Trace.Visited(entity, phase), () -> {
                if (phase != BUBBLING) {
                    runList(entity, phase, true);
                }
                if (phase != CAPTURING) {
                    runList(entity, phase, false);
                }
            });
        }

        void runList(String entity, int phase, boolean capture) {
            List<Subscription> listeners = run.subscriptions().to(Topic.tree(entity, name, capture));
            if (listeners.isEmpty()) {
                return;
            }
            Obj record = Obj.EMPTY
                    .with("name", name)
                    .with("data", data)
                    .with("target", new EntityRef(target))
                    .with("currentTarget", new EntityRef(entity))
                    .with("phase", phase)
                    .with("bubbles", Value.of(bubbles));
            run.subscriptions().deliver(listeners, record, () -> !stoppedImmediately);
        }
    }
}

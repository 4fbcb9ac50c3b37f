package dev.tickwire.runtime;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.SavedBehaviour;
import dev.tickwire.runtime.SavedRun.SavedNode;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Warning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One running instance of a blueprint, made by one entry of an entity's {@code events}. */
public final class Behaviour {

    private final LevelRun run;
    private final LiveEntity owner;
    private final BindingPlan plan;
    private final int index;
    private final List<Scope> scopes = new ArrayList<>();
    private final List<LiveNode> nodes;
    private final Map<Hook, List<LiveNode>> hooked = new HashMap<>();
    private boolean disposed;
    boolean started;
    Value resource = Null.NULL;

    Behaviour(LevelRun run, LiveEntity owner, BindingPlan plan, int index) {
        this.run = run;
        this.owner = owner;
        this.plan = plan;
        this.index = index;
        for (ScopePlan scope : plan.graph().scopes()) {
            String id = owner.name() + " " + plan.event()
                    + (scope.path().isEmpty() ? "" : " " + String.join("/", scope.path()));
            Scope own = new Scope(run, Scope.Kind.BEHAVIOUR, id, plan.label(owner.name(), scope), around(scope));
            scopes.add(own);
            for (ScopePlan.Declaration variable : scope.declarations()) {
                (variable.ofEntity() ? owner.scope() : own).restrict(variable.name(), variable.choices());
            }
        }
        nodes = new ArrayList<>(plan.graph().nodes().size());
    }

    /** Apart from the constructor, because nodes need a finished behaviour. */
    void buildNodes() {
        for (NodePlan planned : plan.graph().nodes()) {
            LiveNode node = new LiveNode(this, planned, nodes.size());
            nodes.add(node);
            for (Hook hook : planned.signature().hooks().keySet()) {
                hooked.computeIfAbsent(hook, unused -> new ArrayList<>()).add(node);
            }
        }
        for (LiveNode keeper : nodesWith(Hook.SET)) {
            String variable = new StateMachine(keeper).variable();
            if (variable != null) {
                keeper.scope().entrust(variable, keeper);
            }
        }
    }

    private Scope around(ScopePlan scope) {
        return scope.parent() < 0 ? owner.scope() : scopes.get(scope.parent());
    }

    public LevelRun run() {
        return run;
    }

    public LiveEntity owner() {
        return owner;
    }

    public BindingPlan plan() {
        return plan;
    }

    /** Its place in behaviour order. */
    public int order() {
        return owner.number() + index;
    }

    /** Its position among its owner's behaviours. */
    public int index() {
        return index;
    }

    /** One for each node of its plan. */
    public List<LiveNode> nodes() {
        return nodes;
    }

    /** One for each scope of its plan. */
    public List<Scope> scopes() {
        return scopes;
    }

    public boolean isDisposed() {
        return disposed;
    }

    /** Whether it gets ticks, timers and events. */
    public boolean isAwake() {
        return !disposed && owner.isInWorld();
    }

    /**
     * Fires one of its inputs, as its binding does with {@code in}.
     *
     * @param links the host's way to the pin that the input stands for
     */
    public void enter(String input, Value value, Outlet links) {
        if (plan.graph().inputs().containsKey(input)) {
            run.firings().enter(new Trace.Entered(this, input, value), () -> links.send(value));
        } else if (!plan.isAttachment() || run.program().content() instanceof Blueprint) {
            run.warn(new Warning(
                    "undeclared-input",
                    "the blueprint on " + owner.name() + "'s " + plan.event() + " has no input \"" + input + "\""));
        }
    }

    public LiveNode node(GraphPlan.End end) {
        return nodes.get(end.node());
    }

    /**
     * Links its nodes, and has its {@code outputs} reported.
     *
     * @param inlets the host's way into a pin
     */
    public void connect(Function<GraphPlan.End, Inlet> inlets) {
        Map<GraphPlan.End, List<Inlet>> targets = new HashMap<>();
        for (GraphPlan.LinkPlan link : plan.graph().links()) {
            targets.computeIfAbsent(link.from(), unused -> new ArrayList<>()).add(inlets.apply(link.to()));
        }
        Map<GraphPlan.End, Outlet> outlets = new HashMap<>();
        targets.forEach((end, linked) -> outlets.put(end, new LinkOutlet(this, linked)));
        plan.graph().outputs().forEach((name, end) -> {
            if (end != null) {
                outlets.put(end, reporting(name, outlets.getOrDefault(end, Outlet.UNLINKED)));
            }
        });
        outlets.forEach((end, outlet) -> node(end).connect(end.pin(), outlet));
    }

    /** One of its {@code outputs} is reported after the links of its pin, even if they have disposed the graph. */
    public Outlet reporting(String output, Outlet links) {
        return value -> {
            links.send(value);
            if (!run.firings().isHalted()) {
                run.firings().tracer().note(new Trace.OutputFired(this, output, value));
            }
        };
    }

    List<LiveNode> nodesWith(Hook hook) {
        return hooked.getOrDefault(hook, List.of());
    }

    /** Calls a hook of each node that has it, for as long as the behaviour stays awake. */
    void callAwake(Hook hook, Value value) {
        for (LiveNode node : nodesWith(hook)) {
            if (isAwake()) {
                run.firings().call(node, hook, value);
            }
        }
    }

    /** An entity's variable keeps the first default that declares it, unless a Subgraph overrides it. */
    void declareVariables() {
        for (int i = 0; i < scopes.size(); i++) {
            ScopePlan scope = plan.graph().scopes().get(i);
            for (ScopePlan.Declaration variable : scope.declarations()) {
                Scope home = variable.ofEntity() ? owner.scope() : scopes.get(i);
                if (variable.overridden() || !home.values().has(variable.name())) {
                    Scope seenFrom = variable.overridden() ? around(scope) : scopes.get(i);
                    home.declare(
                            variable.name(),
                            run.initialValue(
                                    variable.name(),
                                    variable.initial(),
                                    new RunContext(run, this, seenFrom, Null.NULL)));
                }
            }
        }
    }

    void subscribe() {
        for (LiveNode node : nodes) {
            String fault = node.plan().fault();
            Handler built = node.plan().signature().hooks().get(Hook.BUILT);
            if (fault != null) {
                run.firings().fail(node, fault);
            } else if (built != null) {
                run.firings().attempt(node, built, Null.NULL);
            }
        }
    }

    /** Tells it the ends that it awaits, runs its dispose hooks, then ends its subscriptions and timers. */
    public void dispose() {
        if (!disposed) {
            run.endings().catchUp(this, true);
        }
        for (LiveNode node : nodesWith(Hook.DISPOSE)) {
            if (!disposed) {
                run.firings().call(node, Hook.DISPOSE, Null.NULL);
            }
        }
        abandon();
    }

    /** Ends it without telling its nodes. */
    public void abandon() {
        disposed = true;
        nodesWith(Hook.HEARD).forEach(run.subscriptions()::end);
    }

    SavedBehaviour save() {
        List<SavedNode> changed = new ArrayList<>();
        for (LiveNode node : nodes) {
            if (!node.isPristine()) {
                changed.add(node.save());
            }
        }
        return new SavedBehaviour(
                disposed, started, resource, scopes.stream().map(Scope::values).toList(), List.copyOf(changed));
    }

    void restore(SavedBehaviour saved) {
        disposed = saved.disposed();
        started = saved.started();
        resource = saved.resource();
        for (int i = 0; i < scopes.size(); i++) {
            scopes.get(i).replace(saved.variables().get(i));
        }
        nodes.forEach(LiveNode::reset);
        saved.nodes().forEach(node -> nodes.get(node.index()).restore(node));
    }
}

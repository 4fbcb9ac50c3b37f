package dev.tickwire.runtime;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Content;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Warning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a level, from loading on. Its host calls it in this order:
 *
 * <ul>
 *   <li>to load: {@link #beginLoading}; for each entity, as {@link Entities} says; {@link #finishBuilding}; {@link
 *       #endTick};
 *   <li>for each later tick: {@link #beginTick}; inputs, movement, contacts and the engine's bindings; {@link #update};
 *       {@link #endTick}.
 * </ul>
 *
 * If {@link #wantsToLeave} after that, it calls {@link #leave} and loads the run that it gets, in the same tick.
 */
public final class LevelRun {

    private final LevelPlan program;
    private final World world;
    private final SeededRandom random;
    private final Firings firings = new Firings(this);
    private final Scope gameVariables = new Scope(this, Scope.Kind.GAME, "", "", null);
    private final Scope variables = new Scope(this, Scope.Kind.LEVEL, "", "", gameVariables);
    private final Entities entities = new Entities(this);
    private final Hierarchy hierarchy = new Hierarchy();
    private final Attachments attachments = new Attachments(this, hierarchy);
    private final Roster roster = new Roster();
    private final Subscriptions subscriptions = new Subscriptions(firings);
    private final Bus bus = new Bus(this);
    private final TreeEvents tree = new TreeEvents(this);
    private final Timers timers = new Timers(this);
    private final Loading loading = new Loading(this);
    private final Contacts contacts = new Contacts(this);
    private final Endings endings = new Endings(firings);
    private final Screen screen = new Screen(this);
    private final Looks looks = new Looks(this);
    private final Director director = new Director(this);
    private final Movement movement;
    private final Spawner spawner;
    private final Set<Warning> warned = new HashSet<>();
    private int tick;
    private int tickets;
    private double time;
    private double tickLength;
    private double realTickLength;
    private Pace pace = Pace.USUAL;
    private int visit;
    private boolean restarted;
    private SavedRun.@Nullable Exit exit;

    public LevelRun(LevelPlan program, World world, int seed) {
        this.program = program;
        this.world = world;
        this.random = new SeededRandom(seed);
        this.movement = new Movement(world, this);
        this.spawner = new Spawner(this, program);
        Obj ofGame = program.content().project().variables();
        ofGame.forEach((name, declared) -> gameVariables.restrict(name, Choices.of(declared)));
        gameVariables.replace(ofGame.map(Choices::initial));
        program.settings().variables().forEach((name, declared) -> variables.restrict(name, Choices.of(declared)));
    }

    /** Before loading, gives game variables other values than their defaults, and tells which of them the game cannot take. */
    public List<String> startWith(Obj given) {
        List<String> refused = new ArrayList<>();
        given.forEach((name, value) -> {
            if (gameVariables.takes(name, value)) {
                gameVariables.declare(name, value);
            } else {
                refused.add(name);
            }
        });
        return refused;
    }

    /** Starts the tick in which the level loads, with its variables and parents. */
    public void beginLoading(Tracer tracer) {
        firings.beginTick(tick, tracer);
        if (!restarted) {
            program.warnings().forEach(this::warn);
        }
        Context level = context(null, variables);
        program.settings()
                .variables()
                .forEach((name, initial) -> variables.declare(
                        name, initialValue(name, Formula.ofSetting(Choices.initial(initial)), level)));
        program.settings()
                .parents()
                .forEach((child, parent) -> attempt(
                        "the level's parents",
                        () -> hierarchy.setParent(child, Operands.text(parent, "the parent of " + child))));
        attachments.load();
    }

    /** All entities are built: the loading lifecycle starts, and with nothing to wait for, so do the behaviours. */
    public void finishBuilding() {
        loading.begin();
    }

    /** Moves the clock on, and lets the spawns that are ready join. */
    public void beginTick(double seconds, Tracer tracer) {
        tick++;
        tickets = 0;
        time += seconds;
        tickLength = seconds;
        realTickLength = seconds / pace.scale();
        pace = pace.after(seconds);
        firings.beginTick(tick, tracer);
        tree.beginTick();
        bus.beginTick();
        startWaiting();
        if (loading.phase() != Loading.Phase.FAILED && !firings.hasRunEnded()) {
            spawner.joinReady();
        }
    }

    /** Children catch up with their parents; then due timers and load results, then {@code OnTick}. */
    public void update() {
        attachments.catchUp();
        screen.clearExpired();
        looks.advance();
        timers.fireDue();
        loading.takeResults();
        roster.tick(tickLength);
    }

    /** Flushes the bus, then disposes what was destroyed. */
    public void endTick() {
        bus.flush();
        entities.endTick();
        contacts.endTick();
        screen.showLatest();
    }

    /** A wish for another level in the same tick comes before this one. */
    public void requestRestart() {
        if (exit == null) {
            requestExit(null);
        }
    }

    /**
     * Of several wishes in one tick, the last counts.
     *
     * @throws ScriptError if the game cannot go there
     */
    public void requestLevel(String level) {
        requestExit(program.goingTo(level).level());
    }

    private void requestExit(@Nullable String level) {
        Ticket ticket = nextTicket();
        firings.detail(new Trace.Deferred(ticket));
        exit = new SavedRun.Exit(level, ticket);
    }

    public boolean wantsToLeave() {
        return exit != null && !firings.hasRunEnded();
    }

    /** Disposes this run's level, and gives the run to load in its place. Tick numbers, random numbers and game variables go on. */
    public LevelRun leave(World fresh) {
        SavedRun.Exit taken = Objects.requireNonNull(exit);
        String level = taken.level();
        firings.tracer().note(new Trace.LevelLeft(level, taken.ticket()));
        entities.disposeAll();
        LevelRun next = new LevelRun(level == null ? program : program.goingTo(level), fresh, random.nextBits());
        next.startWith(gameVariables.values());
        next.visit = visit + 1;
        next.restarted = level == null;
        next.tick = tick;
        next.tickets = tickets;
        return next;
    }

    /** A key went down or up. A digit answers the question on show before the listeners hear it. */
    public void key(String key, boolean down) {
        Topic topic = Topic.of(Topic.Channel.KEY, KeyNames.canonical(key));
        Value release = Subscriptions.recordOf(topic, Bool.FALSE);
        if (down && !endings.isUnderWay(release)) {
            endings.begun(release);
        }
        if (down) {
            screen.answer(Screen.ANSWER_KEYS.indexOf(topic.name()));
        }
        subscriptions.announce(topic, Value.of(down));
        if (!down) {
            endings.ended(release, Subscriptions.nodesOf(subscriptions.to(topic)));
        }
    }

    /** Does something on behalf of the user or the game, and reports a {@link ScriptError} in it under that name. */
    public void attempt(String what, Runnable action) {
        try {
            action.run();
        } catch (ScriptError error) {
            firings.tracer().note(new Trace.Failed(what + ": " + error.getMessage(), List.of()));
        }
    }

    /** What an expression sees from a scope of that behaviour, or with none, of the level. */
    public Context context(@Nullable Behaviour behaviour, Scope scope) {
        return new RunContext(this, behaviour, scope, Null.NULL);
    }

    /** Where a variable is when seen from outside: in an entity, or with none named, in the level or lone blueprint. */
    public Scope scopeOf(@Nullable String entity, String variable) {
        String owner = entity == null && program.content() instanceof Blueprint ? Content.LONE : entity;
        return owner == null
                ? variables.declaring(variable)
                : entities.require(owner).scopeOf(variable);
    }

    public void warn(Warning warning) {
        firings.tracer().note(new Trace.Warned(warning));
    }

    public void warnOnce(Warning warning) {
        if (warned.add(warning)) {
            warn(warning);
        }
    }

    /**
     * Captures the whole run between two ticks.
     *
     * @param numbers has been asked about the entities that the host's own saved state speaks of
     */
    public SavedRun save(EntityNumbers numbers) {
        var unstarted = roster.save(numbers);
        var listeners = subscriptions.save(numbers);
        var queue = bus.save(numbers);
        var open = contacts.save(numbers);
        var waiting = timers.save(numbers);
        var load = loading.save(numbers);
        var spawns = spawner.save(numbers);
        var shown = new SavedRun.SavedShow(screen.save(numbers), looks.save(numbers), director.save(), pace);
        return new SavedRun(
                new SavedRun.Clock(tick, visit, time, random.counter, exit, firings.runEnded),
                program.level(),
                gameVariables.values(),
                variables.values(),
                entities.built,
                entities.save(numbers),
                hierarchy.save(),
                attachments.save(),
                unstarted,
                listeners,
                queue,
                open,
                endings.save(),
                waiting,
                load,
                spawns,
                shown,
                Set.copyOf(warned));
    }

    /** Takes on a state that a run of the same program saved. The host connects the nodes of the entities that are new to it. */
    public EntityNumbers restore(SavedRun saved) {
        tick = saved.clock().tick();
        time = saved.clock().time();
        random.counter = saved.clock().random();
        exit = saved.clock().exit();
        visit = saved.clock().visit();
        gameVariables.replace(saved.gameVariables());
        firings.runEnded = saved.clock().ended();
        variables.replace(saved.variables());
        EntityNumbers numbers = new EntityNumbers();
        entities.restore(saved, numbers);
        hierarchy.restore(saved.parents());
        attachments.restore(saved.grips());
        roster.restore(saved.unstarted(), entities.all(), numbers);
        subscriptions.restore(saved.listeners(), numbers);
        bus.restore(saved.queue(), numbers);
        contacts.restore(saved.contacts(), numbers);
        endings.restore(saved.underWay());
        timers.restore(saved.timers(), numbers);
        loading.restore(saved.loading(), numbers);
        spawner.restore(saved.spawns(), numbers);
        screen.restore(saved.show().screen(), numbers);
        looks.restore(saved.show().fades(), numbers);
        director.restore(saved.show().camera());
        pace = saved.show().pace();
        warned.clear();
        warned.addAll(saved.warned());
        return numbers;
    }

    void startWaiting() {
        if (loading.phase() == Loading.Phase.COMPLETE) {
            roster.startWaiting(firings);
        }
    }

    Ticket nextTicket() {
        return new Ticket(tick, tickets++);
    }

    /** A variable whose default fails is reported, and starts as null. */
    Value initialValue(String variable, Formula initial, Context context) {
        Value[] result = {Null.NULL};
        attempt("the default of variable \"" + variable + "\"", () -> result[0] = initial.evaluate(context));
        return result[0];
    }

    public int tick() {
        return tick;
    }

    /** Seconds since the level loaded. */
    public double time() {
        return time;
    }

    /** In seconds; 0 while the level loads. */
    public double tickLength() {
        return tickLength;
    }

    /** Whether the run's time has come to {@code moment}, to within a microsecond. */
    public boolean hasReached(double moment) {
        return moment <= time + Timers.MICROSECOND;
    }

    public LevelPlan program() {
        return program;
    }

    public World world() {
        return world;
    }

    public Firings firings() {
        return firings;
    }

    /** How many restarts and changes of level have come before this run. */
    public int visit() {
        return visit;
    }

    /** Those that outlive the level. */
    public Scope gameVariables() {
        return gameVariables;
    }

    /** The level's own variables. */
    public Scope variables() {
        return variables;
    }

    public Entities entities() {
        return entities;
    }

    public Hierarchy hierarchy() {
        return hierarchy;
    }

    public Attachments attachments() {
        return attachments;
    }

    public Subscriptions subscriptions() {
        return subscriptions;
    }

    public Bus bus() {
        return bus;
    }

    public TreeEvents tree() {
        return tree;
    }

    public Timers timers() {
        return timers;
    }

    public Loading loading() {
        return loading;
    }

    public Contacts contacts() {
        return contacts;
    }

    public Endings endings() {
        return endings;
    }

    public Looks looks() {
        return looks;
    }

    public Director director() {
        return director;
    }

    /** The host multiplies the length of the next tick by its scale. */
    public Pace pace() {
        return pace;
    }

    /** @param seconds real ones, after which the scale is 1 again; 0 for good */
    public void setTimeScale(double scale, double seconds) {
        pace = pace.scaled(scale, seconds);
        world.presenter().paceChanged();
    }

    double realTickLength() {
        return realTickLength;
    }

    public Screen screen() {
        return screen;
    }

    public Movement movement() {
        return movement;
    }

    public Spawner spawner() {
        return spawner;
    }

    public SeededRandom random() {
        return random;
    }

    Roster roster() {
        return roster;
    }
}

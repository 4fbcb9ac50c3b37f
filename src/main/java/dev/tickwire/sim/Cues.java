package dev.tickwire.sim;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Contacts;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Outlet;
import dev.tickwire.runtime.Samples;
import dev.tickwire.runtime.SavedRun;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.contact.Physique;
import dev.tickwire.sim.recording.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a recording's calls into the run, as the game's {@code Gate} did. */
final class Cues {
    final Tape tape = new Tape(this::call, this::run);
    /** What of the tick under way a scenario could do too. */
    final List<Step> inputs = new ArrayList<>();

    private final Program first;
    private final Map<String, EntityPlan> ofLevel = new HashMap<>();
    private final Consumer<Consumer<Scribe>> tell;
    private RecordedWorld world;

    Cues(Program first, int seed, @Nullable Scribe scribe) {
        this.first = first;
        tell = scribe == null ? news -> {} : news -> news.accept(scribe);
        world = new RecordedWorld(first, tape, tell, host -> new LevelRun(first, host, seed));
    }

    void beginTick(int tick) {
        inputs.clear();
        tell.accept(scribe -> scribe.beginTick(tick));
    }

    SimulatedWorld scene() {
        return world.scene;
    }

    private LevelRun run() {
        return scene().run();
    }

    private void call(Entry entry) {
        tell.accept(scribe -> scribe.open(entry.cue()));
        try {
            make(entry);
        } finally {
            tell.accept(Scribe::close);
        }
    }

    private void make(Entry entry) {
        LevelRun run = run();
        switch (entry.cue()) {
            case START_WITH -> run.startWith(entry.value().asObj());
            case LOAD -> load();
            case BUILT -> run.finishBuilding();
            case TICK -> {
                scene().bodies().forEach(body -> body.physique.velocity = Vec.ZERO);
                run.beginTick(entry.number(), tape);
                tell.accept(scribe -> scribe.ticking(run));
            }
            case CARRY -> run.attachments().catchUp();
            case AIM -> run.director().catchUp();
            case UPDATE -> run.update();
            case END -> endTick();
            case LEAVE -> world = new RecordedWorld(first, tape, tell, run::leave);
            case KEY -> key(entry.text(), entry.flag());
            case ANSWER -> answer(entry.index());
            case EMIT -> emit(entry.text(), entry.value(), entry.optionalText());
            case SET -> set(entry.text(), entry.value(), entry.optionalText());
            case KEEP -> keep(body(entry).entity(), entry.index(), entry.text(), entry.value());
            case BUILD -> build(entry.text());
            case ADOPT -> adopt(entry.text(), entry.text());
            case ACTIVATE -> activate(body(entry));
            case ENTERED -> entered(body(entry).entity());
            case LEFT -> left(body(entry).entity());
            case DISPOSE -> dispose(body(entry));
            case CONTACT -> contact(body(entry).entity(), entry.text(), entry.value());
            case ENTER -> enter(body(entry), entry.index(), entry.value());
            case UNBOUND -> graph(entry).behaviour().abandon();
            case OUTPUT -> output(graph(entry), entry.value(), entry.flag(), entry.value());
            case READY -> run.spawner().ready(made(entry.text()));
            case UNMADE -> unmade(made(entry.text()), entry.text());
            case SETTLE -> settle(new Ticket(entry.index(), entry.index()), entry.value(), entry.optionalText());
            case FAILED -> tape.note(new Trace.Failed(entry.text(), List.of()));
            case MOVED -> move(body(entry), entry.vector());
            case TURNED -> turn(body(entry), Samples.turned(entry.rotation()));
            case CUT -> throw new Tape.Cut();
            case HEARD, IS, THREW, CHECK, SEAL -> throw Tape.departure();
        }
    }

    private static <T> T found(@Nullable T thing) {
        if (thing == null) {
            throw Tape.departure();
        }
        return thing;
    }

    private static <T> T item(List<T> items, int index) {
        return found(index >= 0 && index < items.size() ? items.get(index) : null);
    }

    private Body body(Entry entry) {
        return world.body(entry.index());
    }

    private RunningGraph graph(Entry entry) {
        return item(body(entry).graphs(), entry.index());
    }

    private Spawner.Request made(String name) {
        return found(world.making.remove(name));
    }

    private void load() {
        ofLevel.clear();
        run().program().entities().forEach(plan -> ofLevel.put(plan.name(), plan));
        tell.accept(scribe -> scribe.loading(run()));
        run().beginLoading(tape);
    }

    private void endTick() {
        scene().endTick();
        if (world.bodies.size() > scene().bodies().size()) {
            world.bodies
                    .values()
                    .removeIf(
                            body -> body.entity().isDisposed() && body.entity().source() != LiveEntity.Source.LEVEL);
        }
    }

    private void key(String key, boolean down) {
        input(down ? new Step.Press(key) : new Step.Release(key), () -> run().key(key, down));
    }

    private void answer(int choice) {
        Screen.Question question = run().screen().question();
        boolean offered = choice >= 0 && choice < question.choices().size();
        input(
                offered ? Step.Answer.to(question, choice) : new Step.Answer(Value.of(choice)),
                () -> run().screen().answer(choice));
    }

    private void emit(String name, Value data, @Nullable String to) {
        input(new Step.Emit(name, to, Values.encode(data)), () -> run().bus().send(null, name, data, to));
    }

    private void set(String name, Value value, @Nullable String owner) {
        input(
                new Step.SetVariable(owner, name, Values.encode(value)),
                () -> run().scopeOf(owner, name).set(name, value));
    }

    private void keep(LiveEntity owner, int index, String name, Value value) {
        Scope scope = item(owner.scopes(), index);
        int earlier = (int) owner.scopes().stream()
                .limit(index)
                .filter(each -> each.values().has(name))
                .count();
        input(
                new Step.SetVariable(owner.name(), name, earlier == 0 ? null : earlier + 1, Values.encode(value)),
                () -> scope.bringBack(name, value));
    }

    /** The debugger shows it as it would the step. */
    private void input(Step step, Runnable call) {
        inputs.add(step);
        tell.accept(scribe -> scribe.write(step));
        run().firings().within(step.stimulus(), () -> {
            try {
                call.run();
            } catch (ScriptError error) {
                // What the game did about it is in the next entries.
            }
        });
    }

    private void build(String name) {
        Spawner.Request spawn = world.making.get(name);
        note(
                spawn == null
                        ? run().entities().build(found(ofLevel.get(name)), LiveEntity.Source.LEVEL)
                        : run().entities().build(spawn.entity(), LiveEntity.Source.SPAWN));
    }

    @CanIgnoreReturnValue
    private Body note(LiveEntity entity) {
        Body body = scene().newBody(entity);
        world.bodies.put(entity.number(), body);
        return body;
    }

    /** Where the recorder takes it to start. */
    private void show(Body body) {
        Pose start = Pose.of(body.entity().plan().spec());
        body.physique.position = start.position();
        body.physique.turnTo(start.rotation());
        scene().show(body);
    }

    private void adopt(String name, String type) {
        LiveEntity entity =
                run().entities().adopt(name, scene().program().catalog().entityClass(type));
        show(note(entity));
        tell.accept(scribe -> scribe.adopted(entity));
    }

    private void enter(Body body, int index, Value value) {
        RunningGraph graph = item(body.graphs(), index);
        tell.accept(scribe -> scribe.entered(body, graph, value));
        graph.trigger(Blueprint.ENTRY, value);
    }

    private void settle(Ticket fetch, Value value, @Nullable String error) {
        tell.accept(scribe -> scribe.settled(run(), fetch, value, error != null));
        run().loading().settle(fetch, value, error);
    }

    private void activate(Body body) {
        show(body);
        run().entities().activate(body.entity());
    }

    private void entered(LiveEntity entity) {
        if (entity.hasLeft()) {
            world.tellIfUnordered(entity, scribe -> scribe.presenceChanged(entity, true));
        }
        run().entities().entered(entity);
    }

    private void left(LiveEntity entity) {
        world.tellIfUnordered(entity, scribe -> scribe.presenceChanged(entity, false));
        run().entities().left(entity);
    }

    private void dispose(Body body) {
        world.tellIfUnordered(body.entity(), scribe -> scribe.disposed(body.entity()));
        if (body.entity().source() != LiveEntity.Source.LEVEL) {
            scene().forgetAtEndOfTick(body);
        }
        run().entities().dispose(body.entity());
    }

    private void unmade(Spawner.Request spawn, String reason) {
        world.bodies
                .values()
                .removeIf(body -> body.entity().name().equals(spawn.entity().name()));
        run().spawner().failed(spawn, reason);
    }

    private void contact(LiveEntity entity, String event, Value value) {
        tell.accept(scribe -> scribe.touched(entity, event, value));
        run().contacts().report(entity, found(Contacts.eventsOf(entity).get(event)), value);
    }

    /** @param way a link's index in the plan, or the name of one of the behaviour's outputs */
    private void output(RunningGraph graph, Value way, boolean nested, Value value) {
        Behaviour behaviour = graph.behaviour();
        GraphPlan plan = behaviour.plan().graph();
        if (way instanceof Str name) {
            GraphPlan.End from = found(plan.outputs().get(name.value()));
            tell.accept(scribe -> scribe.fired(behaviour, from, way, value));
            behaviour
                    .node(from)
                    .followEngine(from.pin(), value, nested, behaviour.reporting(name.value(), Outlet.UNLINKED));
        } else {
            GraphPlan.LinkPlan link = item(plan.links(), (int) way.asNumber(-1));
            tell.accept(scribe -> scribe.fired(behaviour, link.from(), way, value));
            behaviour.node(link.from()).followEngine(link.from().pin(), value, nested, graph.inlet(link.to())::receive);
        }
    }

    private void turn(Body body, Rotation rotation) {
        body.physique.turnTo(rotation);
        world.sampled(body.entity(), Scribe.Aspect.ROTATION, rotation);
    }

    private void move(Body body, Vec steps) {
        Physique physique = body.physique;
        Vec from = physique.position;
        physique.position = Samples.moved(from, steps);
        world.sampled(body.entity(), Scribe.Aspect.POSITION, physique.position);
        if (run().tickLength() > 0) {
            physique.velocity = physique.position.minus(from).times(1 / run().tickLength());
        }
    }

    SavedScene save(int played) {
        EntityNumbers numbers = new EntityNumbers();
        Set<Body> shown = new HashSet<>(scene().bodies());
        List<SavedScene.Unknown> unknown = world.bodies.values().stream()
                .filter(body -> !shown.contains(body))
                .map(Body::entity)
                .sorted(Comparator.comparingInt(LiveEntity::number))
                .map(entity -> new SavedScene.Unknown(entity.number(), entity.plan(), entity.source()))
                .toList();
        List<SavedRun.SavedRequest> making = world.making.values().stream()
                .map(spawn -> run().spawner().save(spawn, numbers))
                .toList();
        return scene().save(numbers, new SavedScene.SavedReplay(played, run().lull(), making, unknown));
    }

    void restore(SavedScene saved, SavedScene.SavedReplay replay) {
        if (!saved.run().level().equals(scene().program().level())) {
            Program level = first.sibling(saved.run().level());
            world = new RecordedWorld(first, tape, tell, host -> new LevelRun(level, host, 0));
        }
        EntityNumbers numbers = scene().restore(saved);
        run().restore(replay.lull());
        world.bodies.clear();
        scene().bodies().forEach(body -> world.bodies.put(body.entity().number(), body));
        replay.unknown().forEach(each -> note(run().entities().rebuild(each.plan(), each.source(), each.number())));
        world.making.clear();
        for (SavedRun.SavedRequest each : replay.making()) {
            Spawner.Request spawn = run().spawner().restore(each, numbers);
            world.making.put(spawn.entity().name(), spawn);
        }
    }
}

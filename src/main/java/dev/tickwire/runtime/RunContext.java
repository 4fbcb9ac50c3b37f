package dev.tickwire.runtime;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import org.jspecify.annotations.Nullable;

/** What an expression sees from one place in a run. Outside any behaviour, it sees the level. */
public record RunContext(
        LevelRun run,
        @Nullable Behaviour behaviour,
        Scope scope,
        @Override Value value) implements Context {

    @Override
    public Value self() {
        return behaviour == null ? Null.NULL : behaviour.owner().reference();
    }

    @Override
    public Value variable(String name) {
        return scope.declaring(name).values().get(name);
    }

    @Override
    public Value local(String name) {
        Obj locals = run.firings().locals();
        if (!locals.has(name)) {
            throw new ScriptError("no Remember node has set the local \"" + name + "\" in this firing");
        }
        return locals.get(name);
    }

    @Override
    public Value resource() {
        return behaviour == null ? Null.NULL : behaviour.resource;
    }

    @Override
    public double time() {
        return run.time();
    }

    @Override
    public boolean isInWorld(String entity) {
        return run.entities().isInWorld(entity);
    }

    @Override
    public boolean hasTag(String entityName, String tag) {
        LiveEntity entity = run.entities().find(entityName);
        return entity != null && entity.plan().tags().contains(tag);
    }

    @Override
    public Value property(String entityName, String name) {
        LiveEntity entity = run.entities().require(entityName);
        boolean threeD = run.program().threeD();
        return switch (name) {
            case "class" -> new Str(entity.plan().type().name());
            case "position" ->
                Operands.finite(run.world().position(entity), "the position of " + entityName)
                        .toJson(threeD);
            case "velocity" ->
                Operands.finite(run.world().velocity(entity), "the velocity of " + entityName)
                        .toJson(threeD);
            case "rotation" -> {
                Vec degrees = run.world().rotation(entity).degrees();
                yield threeD ? degrees.toJson(true) : Value.of(degrees.z());
            }
            case "forward" -> run.movement().forward(entity).toJson(threeD);
            case "visible" -> Value.of(entity.look().visible());
            case "opacity" -> Value.of(entity.look().opacity());
            case "grounded" -> Value.of(run.world().isGrounded(entity));
            case "config" -> entity.plan().spec().config();
            case "tags" -> Arr.of(entity.plan().tags(), Str::new);
            case "parent" -> {
                String parent = run.hierarchy().parentOf(entityName);
                yield parent == null ? Null.NULL : new EntityRef(parent);
            }
            default ->
                throw new ScriptError(
                        "an entity has no \"" + name
                                + "\"; it has name, class, position, velocity, rotation, forward, grounded, visible, opacity, config, tags and parent");
        };
    }

    @Override
    public int count(String classOrTag) {
        return run.entities().count(classOrTag);
    }
}

package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Requirement;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A kind of node: its name, help, pins, settings, traits and behaviour, made with {@link #define}.
 *
 * @param base the pins, settings and hooks that all its nodes have; see {@link #signature}
 * @param variation see {@link Builder#varying}
 * @param explanation see {@link Builder#explaining}; null if its settings alone tell why it goes the way it does
 */
public record NodeType(
        String name,
        Category category,
        String help,
        Origin origin,
        Signature base,
        Map<Trait, String> traits,
        List<Requirement> requirements,
        @Nullable BiConsumer<Obj, Builder> variation,
        @Nullable BiFunction<LiveNode, Value, String> explanation) {

    public static Builder define(String name, Category category, String help) {
        return new Builder(name, category, help);
    }

    public boolean does(Trait trait) {
        return traits.containsKey(trait);
    }

    /** The name of the setting that goes with a trait; empty if the type lacks the trait, or has it without one. */
    public String settingFor(Trait trait) {
        return traits.getOrDefault(trait, "");
    }

    /** Whether it has no setting for what it removes, and so takes the incoming entity. */
    public boolean removesIncoming() {
        return does(Trait.REMOVES) && settingFor(Trait.REMOVES).isEmpty();
    }

    /** The signature of a node with these settings. For a Subgraph's pins, ask the catalog. */
    public Signature signature(Obj settings) {
        if (variation == null) {
            return base;
        }
        Builder varied = toBuilder();
        variation.accept(settings, varied);
        return varied.signature();
    }

    public Builder toBuilder() {
        Builder builder = define(name, category, help).origin(origin);
        builder.inputs.addAll(base.inputs());
        builder.outputs.addAll(base.outputs());
        builder.settings.addAll(base.settings());
        builder.hooks.putAll(base.hooks());
        return builder;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects a definition. Pins and settings keep the order in which they are added. */
    public static final class Builder {

        private final String name;
        private final Category category;
        private final String help;
        private final List<Input> inputs = new ArrayList<>();
        private final List<Output> outputs = new ArrayList<>();
        private final List<Setting> settings = new ArrayList<>();
        private final Map<Hook, Handler> hooks = new HashMap<>();
        private final Map<Trait, String> traits = new HashMap<>();
        private final List<Requirement> requirements = new ArrayList<>();
        private Origin origin = Origin.TICKWIRE;
        private @Nullable BiConsumer<Obj, Builder> variation;
        private @Nullable BiFunction<LiveNode, Value, String> explanation;

        private Builder(String name, Category category, String help) {
            this.name = name;
            this.category = category;
            this.help = help;
        }

        public Builder origin(Origin supplier) {
            origin = supplier;
            return this;
        }

        public Builder does(Trait trait) {
            return does(trait, "");
        }

        public Builder does(Trait trait, String setting) {
            traits.put(trait, setting);
            return this;
        }

        /** Adds a check of the type's own; see {@link Requirement}. */
        public Builder requires(String setting, String wanted, Predicate<Obj> isMet) {
            requirements.add(new Requirement(setting, wanted, isMet));
            return this;
        }

        /** For a node that chooses by more than its settings: what Why says of that. It is asked just before the node runs. */
        public Builder explaining(BiFunction<LiveNode, Value, String> grounds) {
            explanation = grounds;
            return this;
        }

        /** The usual trigger: {@code in}, taking anything. */
        public Builder in(Handler handler) {
            return trigger("in", ValueType.ANY, handler);
        }

        /** {@code in} and {@code out} of a node that does something and then passes the value on. */
        public Builder action(Handler effect) {
            return in((node, value) -> {
                        effect.run(node, value);
                        node.out(value);
                    })
                    .output(Output.passing("out"));
        }

        /** {@code in} and {@code out} of a node that makes a new value. */
        public Builder computing(ValueType result, BiFunction<LiveNode, Value, Value> function) {
            return in((node, value) -> node.out(function.apply(node, value))).output(Output.giving("out", result));
        }

        /** {@code in}, {@code true} and {@code false} of a node that sends the value one of two ways. */
        public Builder testing(BiPredicate<LiveNode, Value> test) {
            return in((node, value) -> node.fire(test.test(node, value) ? "true" : "false", value))
                    .output(Output.passing("true"))
                    .output(Output.passing("false"));
        }

        public Builder trigger(String pin, ValueType type, Handler handler) {
            inputs.add(new Input(pin, Input.Role.TRIGGER, type, handler));
            return this;
        }

        public Builder control(String pin, Handler handler) {
            inputs.add(new Input(pin, Input.Role.CONTROL, ValueType.ANY, handler));
            return this;
        }

        /** A setting that also has a parameter pin. */
        public Builder parameter(Setting setting) {
            inputs.add(new Input(setting.name(), Input.Role.PARAMETER, setting.type(), Handler.NOTHING));
            return setting(setting);
        }

        /** A parameter that is the key setting, although the pins of others come before its own. */
        public Builder keyParameter(Setting setting) {
            parameter(setting);
            settings.add(0, settings.remove(settings.size() - 1));
            return this;
        }

        public Builder setting(Setting setting) {
            settings.add(setting);
            return this;
        }

        public Builder output(Output output) {
            outputs.add(output);
            return this;
        }

        /** An output that fires from a hook, with a value of its own. */
        public Builder laterOutput(String pin, ValueType type) {
            return output(Output.giving(pin, type).firedLater());
        }

        public Builder on(Hook hook, Handler handler) {
            hooks.put(hook, handler);
            return this;
        }

        /** Adds the pins and settings that depend on a node's fixed settings. It must cope with any JSON there. */
        public Builder varying(BiConsumer<Obj, Builder> addition) {
            variation = addition;
            return this;
        }

        public NodeType build() {
            return new NodeType(
                    name, category, help, origin, signature(), traits, requirements, variation, explanation);
        }

        public Signature signature() {
            return new Signature(List.copyOf(inputs), List.copyOf(outputs), List.copyOf(settings), Map.copyOf(hooks));
        }
    }
}

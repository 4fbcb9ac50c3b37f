package dev.tickwire.runtime;

import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.TextTemplate;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import org.jspecify.annotations.Nullable;

/** A node of a plan, with its settings compiled. */
public final class NodePlan {

    private final GraphNode source;
    private final NodeType type;
    private final Signature signature;
    private final int scope;
    private final String[] settingNames;
    private final @Nullable Value[] literals;
    private final @Nullable Formula[] formulas;
    private final @Nullable String fault;

    public NodePlan(GraphNode source, NodeType type, int scope, @Nullable String fault) {
        this.source = source;
        this.type = type;
        this.scope = scope;
        this.fault = fault;
        Obj written = source.settings();
        signature = type.signature(written);
        int count = signature.settings().size();
        settingNames = new String[count];
        literals = new Value[count];
        formulas = new Formula[count];
        for (int i = 0; i < count; i++) {
            Setting setting = signature.settings().get(i);
            settingNames[i] = setting.name();
            Value value = written.get(setting.name());
            if (setting.type() == ValueType.TEMPLATE && value instanceof Str template) {
                formulas[i] = TextTemplate.compile(template.value());
            } else if (setting.fixed() || Formula.isLiteral(value)) {
                literals[i] = written.has(setting.name()) ? Values.decode(value) : null;
            } else {
                formulas[i] = Formula.ofSetting(value);
            }
        }
    }

    /** The node as its blueprint has it. */
    public GraphNode source() {
        return source;
    }

    public NodeType type() {
        return type;
    }

    public Signature signature() {
        return signature;
    }

    /** The index of its graph in {@link GraphPlan#scopes}. */
    public int scope() {
        return scope;
    }

    /** Why it cannot run at all, as for a Subgraph that contains itself. */
    public @Nullable String fault() {
        return fault;
    }

    /** The position of a setting, which must be one of its signature's. */
    public int settingIndex(String name) {
        int at = 0;
        while (!name.equals(settingNames[at])) {
            at++;
        }
        return at;
    }

    /** Each setting's literal value; null where it is unset or an expression. Shared: copy it before changing it. */
    public @Nullable Value[] literals() {
        return literals;
    }

    public @Nullable Formula formula(int setting) {
        return formulas[setting];
    }
}

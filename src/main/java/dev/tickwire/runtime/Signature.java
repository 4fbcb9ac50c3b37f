package dev.tickwire.runtime;

import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The pins, settings and hooks of a node. Most types have just one; those of a Sequence or Switch follow its settings.
 */
public record Signature(List<Input> inputs, List<Output> outputs, List<Setting> settings, Map<Hook, Handler> hooks) {

    public @Nullable Input input(String name) {
        return find(inputs, Input::name, name);
    }

    public @Nullable Output output(String name) {
        return find(outputs, Output::name, name);
    }

    public @Nullable Setting setting(String name) {
        return find(settings, Setting::name, name);
    }

    /** The setting in which a node names what it uses so, such as the key that it hears; null if it has none. */
    public @Nullable Setting naming(Naming.Subject subject, Naming.Use use) {
        for (Setting setting : settings) {
            Naming naming = setting.naming();
            if (naming != null && naming.subject() == subject && naming.use() == use) {
                return setting;
            }
        }
        return null;
    }

    /** The setting that says most about a node at a glance: the first required one, else the first. */
    public @Nullable Setting keySetting() {
        Setting required = find(settings, Setting::required, true);
        return required != null || settings.isEmpty() ? required : settings.get(0);
    }

    /** The pin that an inline binding fires: the first trigger. */
    public @Nullable Input defaultPin() {
        return find(inputs, Input::role, Input.Role.TRIGGER);
    }

    private static <T, K> @Nullable T find(List<T> all, Function<T, K> key, K wanted) {
        for (T each : all) {
            if (key.apply(each).equals(wanted)) {
                return each;
            }
        }
        return null;
    }
}

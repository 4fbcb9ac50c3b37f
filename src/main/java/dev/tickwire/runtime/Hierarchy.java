package dev.tickwire.runtime;

import dev.tickwire.runtime.expr.ScriptError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which entity is whose parent, by name. The engine's own parenting would revive and re-add entities, so we keep ours. */
public final class Hierarchy {

    public static final int DEEPEST = 100;

    private final Map<String, String> parents = new LinkedHashMap<>();
    private final Map<String, Set<String>> children = new HashMap<>();

    /** Of the children that follow their parents. */
    final Map<String, Attachments.Grip> grips = new LinkedHashMap<>();

    public boolean follows(String child) {
        return grips.containsKey(child);
    }

    /** Whether it follows that entity, directly or through others. */
    public boolean isCarriedBy(String child, String carrier) {
        String parent = follows(child) ? parents.get(child) : null;
        return parent != null && (parent.equals(carrier) || isCarriedBy(parent, carrier));
    }

    public @Nullable String parentOf(String child) {
        return parents.get(child);
    }

    /** In the order in which they became its children. */
    public Collection<String> childrenOf(String parent) {
        return children.getOrDefault(parent, Set.of());
    }

    /** From the parent up to the root. */
    public List<String> ancestorsOf(String child) {
        List<String> ancestors = new ArrayList<>();
        for (String at = parents.get(child); at != null; at = parents.get(at)) {
            ancestors.add(at);
        }
        return ancestors;
    }

    /** @throws ScriptError if that would make a loop, or a tree past {@link #DEEPEST} levels */
    public void setParent(String child, String parent) {
        List<String> above = ancestorsOf(parent);
        if (parent.equals(child) || above.contains(child)) {
            throw new ScriptError(parent + " cannot be the parent of " + child + ": that makes a loop");
        }
        if (above.size() + 1 + height(child) > DEEPEST) {
            throw new ScriptError(
                    parent + " cannot be the parent of " + child + ": parents nest at most " + DEEPEST + " deep");
        }
        detach(child);
        attach(child, parent);
    }

    public void detach(String child) {
        grips.remove(child);
        String parent = parents.remove(child);
        Set<String> siblings = parent == null ? null : children.get(parent);
        if (siblings != null && siblings.remove(child) && siblings.isEmpty()) {
            children.remove(parent);
        }
    }

    private void attach(String child, String parent) {
        parents.put(child, parent);
        children.computeIfAbsent(parent, unused -> new LinkedHashSet<>()).add(child);
    }

    private int height(String entity) {
        int height = 0;
        for (String child : childrenOf(entity)) {
            height = Math.max(height, height(child));
        }
        return height + 1;
    }

    List<Map.Entry<String, String>> save() {
        return parents.entrySet().stream().map(Map.Entry::copyOf).toList();
    }

    void restore(List<Map.Entry<String, String>> saved) {
        parents.clear();
        children.clear();
        saved.forEach(entry -> attach(entry.getKey(), entry.getValue()));
    }
}

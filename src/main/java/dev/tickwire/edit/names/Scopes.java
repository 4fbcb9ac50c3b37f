package dev.tickwire.edit.names;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Works out which uses of a name mean the same variable. One blueprint may see different variables in different
 * instances; all of those then count as one, since none can be renamed without the others.
 */
final class Scopes {
    private final SetMultimap<NameScope, NameScope> around = HashMultimap.create();
    private final SetMultimap<NameScope, NameScope> inside = HashMultimap.create();

    private final Map<NameScope, Set<NameScope>> enclosing = new ConcurrentHashMap<>();

    Scopes(List<Use> blueprintUses) {
        for (Use use : blueprintUses) {
            if (!use.declares()) {
                around.put(NameScope.blueprint(use.text()), use.scope());
                inside.put(use.scope(), NameScope.blueprint(use.text()));
            }
        }
    }

    /** Tells, of the scope of a declaration, whether some instance of {@code scope} sees it. */
    Predicate<NameScope> visibleFrom(NameScope scope) {
        if (scope.equals(NameScope.ANY_ENTITY)) {
            return home -> !home.equals(NameScope.LEVEL);
        }
        Set<NameScope> outwards = outwards(scope);
        return home -> home.equals(NameScope.LEVEL)
                || outwards.contains(home)
                || (home.kind() == NameScope.Kind.SHARED && !Collections.disjoint(outwards, outwards(home)));
    }

    /** A scope, with the blueprints and entities that it runs in at any depth. */
    private Set<NameScope> outwards(NameScope scope) {
        return enclosing.computeIfAbsent(scope.written(), start -> Digraphs.reached(List.of(start), around::get));
    }

    /** A scope, with the blueprints that run in it at any depth. */
    Set<NameScope> within(NameScope scope) {
        return Digraphs.reached(List.of(scope), inside::get);
    }

    /** The scopes in which {@code name} is the one meant, given all uses that are spelled like it. */
    Set<NameScope> reach(Name name, List<Use> spelled) {
        return Digraphs.reached(List.of(name.scope().written()), joins(name, spelled)::get);
    }

    /** The scopes in which any of the variables or locals that are spelled alike is meant. */
    Set<NameScope> reachOfAll(List<Use> spelled) {
        return spelled.isEmpty()
                ? Set.of()
                : Digraphs.reached(
                        spelled.stream().map(use -> use.scope().written()).toList(),
                        joins(spelled.get(0).name(), spelled)::get);
    }

    /** Splits uses that are spelled alike by the variable or local that they mean. */
    List<List<Use>> split(Name name, List<Use> spelled) {
        SetMultimap<NameScope, NameScope> joined = joins(name, spelled);
        Map<NameScope, List<Use>> groupOf = new HashMap<>();
        List<List<Use>> groups = new ArrayList<>();
        for (Use use : spelled) {
            List<Use> known = groupOf.get(use.scope().written());
            List<Use> group = known != null ? known : new ArrayList<>();
            if (known == null) {
                groups.add(group);
                Digraphs.reached(List.of(use.scope().written()), joined::get)
                        .forEach(scope -> groupOf.put(scope, group));
            }
            group.add(use);
        }
        return groups;
    }

    /** Joins each scope that looks for the name to those in which it looks next. */
    private SetMultimap<NameScope, NameScope> joins(Name name, List<Use> spelled) {
        SetMultimap<NameScope, NameScope> joined = HashMultimap.create();
        Set<NameScope> declaring = new HashSet<>();
        Set<NameScope> sharing = new HashSet<>();
        Deque<NameScope> seeking = new ArrayDeque<>(List.of(name.scope().written()));
        for (Use use : spelled) {
            seeking.add(use.scope().written());
            if (use.declares()) {
                (use.scope().kind() == NameScope.Kind.SHARED ? sharing : declaring)
                        .add(use.scope().written());
            }
        }
        for (NameScope blueprint : sharing) {
            for (NameScope outer : outwards(blueprint)) {
                if (outer.kind() != NameScope.Kind.BLUEPRINT
                        || (outer.equals(blueprint) && !around.containsKey(outer))) {
                    declaring.add(outer);
                    join(joined, blueprint, outer);
                }
            }
        }
        if (seeking.contains(NameScope.ANY_ENTITY)) {
            spelled.stream()
                    .filter(use -> use.givesFirstValue() && !use.scope().equals(NameScope.LEVEL))
                    .forEach(use ->
                            join(joined, NameScope.ANY_ENTITY, use.scope().written()));
        }
        Set<NameScope> done = new HashSet<>(declaring);
        done.addAll(List.of(NameScope.LEVEL, NameScope.ANY_ENTITY));
        while (!seeking.isEmpty()) {
            NameScope scope = seeking.pop();
            if (done.add(scope)) {
                for (NameScope outer : around.containsKey(scope) ? around.get(scope) : Set.of(NameScope.LEVEL)) {
                    // A local travels along links, so it never leaves its behaviour.
                    if (name.subject() == Subject.VARIABLE || outer.kind() == NameScope.Kind.BLUEPRINT) {
                        join(joined, scope, outer);
                        seeking.add(outer);
                    }
                }
            }
        }
        return joined;
    }

    private static void join(SetMultimap<NameScope, NameScope> edges, NameScope a, NameScope b) {
        edges.put(a, b);
        edges.put(b, a);
    }
}

package dev.tickwire.edit.names;

import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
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
    private final Map<Realm, Set<Realm>> around = new HashMap<>();
    private final Map<Realm, Set<Realm>> inside = new HashMap<>();

    private final Map<Realm, Set<Realm>> enclosing = new ConcurrentHashMap<>();

    Scopes(List<Use> blueprintUses) {
        for (Use use : blueprintUses) {
            if (!use.declares()) {
                add(around, Realm.blueprint(use.text()), use.realm());
                add(inside, use.realm(), Realm.blueprint(use.text()));
            }
        }
    }

    /** Tells, of the realm of a declaration, whether some instance of {@code realm} sees it. */
    Predicate<Realm> visibleFrom(Realm realm) {
        if (realm.equals(Realm.ANY_ENTITY)) {
            return home -> !home.equals(Realm.LEVEL);
        }
        Set<Realm> outwards = outwards(realm);
        return home -> home.equals(Realm.LEVEL)
                || outwards.contains(home)
                || (home.kind() == Realm.Kind.SHARED && !Collections.disjoint(outwards, outwards(home)));
    }

    /** A realm, with the blueprints and entities that it runs in at any depth. */
    private Set<Realm> outwards(Realm realm) {
        return enclosing.computeIfAbsent(realm.written(), start -> closure(List.of(start), around));
    }

    /** A realm, with the blueprints that run in it at any depth. */
    Set<Realm> within(Realm realm) {
        return closure(List.of(realm), inside);
    }

    /** The realms in which {@code name} is the one meant, given all uses that are spelled like it. */
    Set<Realm> reach(Name name, List<Use> spelled) {
        return closure(List.of(name.realm().written()), joins(name, spelled));
    }

    /** The realms in which any of the variables or locals that are spelled alike is meant. */
    Set<Realm> reachOfAll(List<Use> spelled) {
        return spelled.isEmpty()
                ? Set.of()
                : closure(
                        spelled.stream().map(use -> use.realm().written()).toList(),
                        joins(spelled.get(0).name(), spelled));
    }

    /** Splits uses that are spelled alike by the variable or local that they mean. */
    List<List<Use>> split(List<Use> spelled) {
        Map<Realm, Set<Realm>> joined = joins(spelled.get(0).name(), spelled);
        Map<Realm, List<Use>> groupOf = new HashMap<>();
        List<List<Use>> groups = new ArrayList<>();
        for (Use use : spelled) {
            List<Use> known = groupOf.get(use.realm().written());
            List<Use> group = known != null ? known : new ArrayList<>();
            if (known == null) {
                groups.add(group);
                closure(List.of(use.realm().written()), joined).forEach(realm -> groupOf.put(realm, group));
            }
            group.add(use);
        }
        return groups;
    }

    /** Joins each realm that looks for the name to those in which it looks next. */
    private Map<Realm, Set<Realm>> joins(Name name, List<Use> spelled) {
        Map<Realm, Set<Realm>> joined = new HashMap<>();
        Set<Realm> declaring = new HashSet<>();
        Set<Realm> sharing = new HashSet<>();
        Deque<Realm> seeking = new ArrayDeque<>(List.of(name.realm().written()));
        for (Use use : spelled) {
            seeking.add(use.realm().written());
            if (use.declares()) {
                (use.realm().kind() == Realm.Kind.SHARED ? sharing : declaring)
                        .add(use.realm().written());
            }
        }
        for (Realm blueprint : sharing) {
            for (Realm outer : outwards(blueprint)) {
                if (outer.kind() != Realm.Kind.BLUEPRINT || (outer.equals(blueprint) && !around.containsKey(outer))) {
                    declaring.add(outer);
                    join(joined, blueprint, outer);
                }
            }
        }
        if (seeking.contains(Realm.ANY_ENTITY)) {
            spelled.stream()
                    .filter(use -> (use.declares() || use.role() == Naming.Use.OVERRIDES)
                            && !use.realm().equals(Realm.LEVEL))
                    .forEach(use -> join(joined, Realm.ANY_ENTITY, use.realm().written()));
        }
        Set<Realm> done = new HashSet<>(declaring);
        done.addAll(List.of(Realm.LEVEL, Realm.ANY_ENTITY));
        while (!seeking.isEmpty()) {
            Realm realm = seeking.pop();
            if (done.add(realm)) {
                for (Realm outer : around.getOrDefault(realm, Set.of(Realm.LEVEL))) {
                    // A local travels along links, so it never leaves its behaviour.
                    if (name.subject() == Subject.VARIABLE || outer.kind() == Realm.Kind.BLUEPRINT) {
                        join(joined, realm, outer);
                        seeking.add(outer);
                    }
                }
            }
        }
        return joined;
    }

    private static void join(Map<Realm, Set<Realm>> edges, Realm a, Realm b) {
        add(edges, a, b);
        add(edges, b, a);
    }

    private static void add(Map<Realm, Set<Realm>> edges, Realm from, Realm to) {
        edges.computeIfAbsent(from, unused -> new HashSet<>()).add(to);
    }

    private static Set<Realm> closure(Collection<Realm> start, Map<Realm, Set<Realm>> edges) {
        Set<Realm> reached = new HashSet<>(start);
        Deque<Realm> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            edges.getOrDefault(waiting.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(waiting::add);
        }
        return reached;
    }
}

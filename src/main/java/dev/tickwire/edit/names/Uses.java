package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The index of every name in a document. It is immutable; {@link #in} makes the next one from what has not changed. */
public final class Uses {
    /** What a name, class or tag is taken for where it could be several: the one that covers most entities first. */
    private static final List<Subject> LABELS = List.of(Subject.CLASS, Subject.TAG, Subject.ENTITY);

    /**
     * The uses of one kind, which versions share until one of them changes.
     *
     * @param known those whose text is known, by text
     */
    private record Index(List<Use> inFileOrder, Map<String, List<Use>> byText, List<Use> known) {
        static Index of(List<Use> uses) {
            Map<String, List<Use>> byText = new LinkedHashMap<>();
            uses.forEach(use -> byText.computeIfAbsent(use.text(), unused -> new ArrayList<>(2))
                    .add(use));
            List<Use> known = new ArrayList<>(uses.size());
            byText.forEach((text, spelled) -> known.addAll(text.isEmpty() ? List.of() : spelled));
            return new Index(uses, byText, Collections.unmodifiableList(known));
        }
    }

    private final Content content;
    private final Catalog catalog;
    private final List<Use> outsideGraphs;
    private final Map<String, GraphUses> byBlueprint = new LinkedHashMap<>();
    private final Map<Subject, Index> bySubject = new EnumMap<>(Subject.class);
    private final Scopes scopes;

    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    private Uses(Content content, Catalog catalog, @Nullable Uses earlier) {
        this.content = content;
        this.catalog = catalog;
        outsideGraphs = earlier != null && sameOutsideGraphs(earlier.content, content)
                ? earlier.outsideGraphs
                : outsideGraphs(content, catalog);
        for (String name : content.blueprintNames()) {
            Blueprint blueprint = content.blueprint(name);
            if (blueprint != null) {
                GraphUses known = earlier == null ? GraphUses.NONE : earlier.inGraph(name);
                byBlueprint.put(name, known.in(name, blueprint, catalog));
            }
        }
        if (earlier != null && hasTheListsOf(earlier)) {
            bySubject.putAll(earlier.bySubject);
        } else {
            buildIndex(earlier);
        }
        scopes = earlier != null && earlier.index(Subject.BLUEPRINT) == index(Subject.BLUEPRINT)
                ? earlier.scopes
                : new Scopes(of(Subject.BLUEPRINT));
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private boolean hasTheListsOf(Uses other) {
        return outsideGraphs == other.outsideGraphs
                && byBlueprint.keySet().stream().allMatch(name -> inBlueprint(name) == other.inBlueprint(name));
    }

    private void buildIndex(@Nullable Uses earlier) {
        Map<Subject, List<Use>> inFileOrder = new EnumMap<>(Subject.class);
        for (Subject subject : Subject.values()) {
            inFileOrder.put(subject, new ArrayList<>());
        }
        all().forEach(use ->
                Objects.requireNonNull(inFileOrder.get(use.subject())).add(use));
        inFileOrder.forEach((subject, uses) -> bySubject.put(
                subject,
                earlier != null && earlier.index(subject).inFileOrder().equals(uses)
                        ? earlier.index(subject)
                        : Index.of(uses)));
    }

    public static Uses of(Content content, Catalog catalog) {
        return new Uses(content, catalog, null);
    }

    /** The index of another version of the document. Only nodes that differ are read again. */
    @SuppressWarnings("ReferenceEquality") // As above.
    public Uses in(Content version, Catalog types) {
        return version == content && types == catalog ? this : new Uses(version, types, types == catalog ? this : null);
    }

    private static boolean sameOutsideGraphs(Content a, Content b) {
        if (a instanceof Blueprint && b instanceof Blueprint) {
            return true;
        }
        return a instanceof Level x
                && b instanceof Level y
                && x.json().get("entities").equals(y.json().get("entities"))
                && x.blueprints().keys().equals(y.blueprints().keys())
                && x.blueprints().keys().stream()
                        .allMatch(name -> (x.blueprint(name) == null) == (y.blueprint(name) == null))
                && x.settings().equals(y.settings());
    }

    private static List<Use> outsideGraphs(Content content, Catalog catalog) {
        if (!(content instanceof Level level)) {
            Place place = new Place.OfBlueprint(Content.LONE);
            return Stream.of(Subject.BLUEPRINT, Subject.ENTITY)
                    .map(subject -> new Use(subject, Content.LONE, Naming.Use.DECLARES, place, NameScope.LEVEL))
                    .toList();
        }
        List<Use> uses = new ArrayList<>();
        LevelWalk walk = new LevelWalk(level, catalog, NameVisitor.collecting(uses));
        walk.blueprintNames(level.blueprints());
        walk.entities();
        walk.settings();
        return List.copyOf(uses);
    }

    public Content content() {
        return content;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** Every use, those of unknown text too: first what stands outside the graphs, then each blueprint's. */
    public Stream<Use> all() {
        return Stream.concat(
                outsideGraphs.stream(), byBlueprint.values().stream().flatMap(graph -> graph.all().stream()));
    }

    /** The uses in one blueprint's nodes. The list stays the same object for as long as the blueprint does.  */
    public List<Use> inBlueprint(String name) {
        return inGraph(name).all();
    }

    private GraphUses inGraph(String name) {
        return byBlueprint.getOrDefault(name, GraphUses.NONE);
    }

    private Index index(Subject subject) {
        return Objects.requireNonNull(bySubject.get(subject));
    }

    /** Every use of one kind whose text is known. */
    public List<Use> of(Subject subject) {
        return index(subject).known();
    }

    /** Every use of one kind with exactly this text, whatever it means there. */
    public List<Use> spelled(Subject subject, String text) {
        return Collections.unmodifiableList(index(subject).byText().getOrDefault(text, List.of()));
    }

    /** The uses of one kind that may turn out to be of any name. */
    public List<Use> unknown(Subject subject) {
        return spelled(subject, "");
    }

    /**
     * The uses of one thing: a variable's or local's as far as its scope goes; an entity's, class's or tag's with the
     * filters that mean it.
     */
    public List<Use> of(Name asked) {
        Name name = resolved(asked);
        List<Use> spelled = spelled(name.subject(), name.text());
        if (name.isScoped()) {
            Set<NameScope> reach = reach(name);
            return spelled.stream()
                    .filter(use -> reach.contains(use.scope().written()))
                    .toList();
        }
        boolean label =
                LABELS.contains(name.subject()) && meaningOfLabel(name.text(), name.subject()) == name.subject();
        return label
                ? Stream.concat(spelled.stream(), spelled(Subject.ENTITY_CLASS_OR_TAG, name.text()).stream())
                        .toList()
                : spelled;
    }

    /** For a filter's name, class or tag, the thing of this level that it means; else the name itself. */
    public Name resolved(Name name) {
        return name.subject() == Subject.ENTITY_CLASS_OR_TAG
                ? Name.of(meaningOfLabel(name.text(), name.subject()), name.text())
                : name;
    }

    private Subject meaningOfLabel(String text, Subject otherwise) {
        return LABELS.stream()
                .filter(subject -> isDeclared(subject, text))
                .findFirst()
                .orElse(otherwise);
    }

    public boolean isDeclared(Subject subject, String text) {
        return spelled(subject, text).stream().anyMatch(Use::declares);
    }

    /** Every name of one kind that occurs, for completion. A filter is offered all classes, tags and entities. */
    public List<String> names(Subject subject) {
        List<Subject> kinds = subject == Subject.ENTITY_CLASS_OR_TAG ? LABELS : List.of(subject);
        return kinds.stream()
                .flatMap(kind -> index(kind).byText().keySet().stream())
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** The names of one kind that are declared. */
    public List<String> declared(Subject subject) {
        List<Subject> kinds = subject == Subject.ENTITY_CLASS_OR_TAG ? LABELS : List.of(subject);
        return kinds.stream()
                .flatMap(kind -> of(kind).stream())
                .filter(Use::declares)
                .map(Use::text)
                .distinct()
                .toList();
    }

    /** Tells, of the scope of a variable's declaration, whether some instance of {@code scope} sees it. */
    public Predicate<NameScope> visibleFrom(NameScope scope) {
        return scopes.visibleFrom(scope);
    }

    /** Each named thing whose text passes a test, once: variables that are only spelled alike are different things. */
    public List<Name> things(Predicate<String> wanted) {
        Set<Name> things = new LinkedHashSet<>();
        bySubject.forEach((subject, index) -> index.byText().forEach((text, spelled) -> {
            if (text.isEmpty() || !wanted.test(text)) {
                return;
            }
            if (Name.of(subject, text).isScoped()) {
                scopes.split(spelled)
                        .forEach(group -> things.add(group.stream()
                                .filter(Use::declares)
                                .findFirst()
                                .orElse(group.get(0))
                                .name()));
            } else {
                things.add(resolved(Name.of(subject, text)));
            }
        }));
        return List.copyOf(things);
    }

    /** The scopes in which this variable or local is the one meant. */
    Set<NameScope> reach(Name name) {
        return scopes.reach(name, spelled(name.subject(), name.text()));
    }

    Scopes scopes() {
        return scopes;
    }
}

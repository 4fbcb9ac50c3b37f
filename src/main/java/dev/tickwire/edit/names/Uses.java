package dev.tickwire.edit.names;

import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The index of every name in one version of a document, with the game variables and what it has {@link Borrowed}. It is
 * immutable.
 */
public final class Uses {
    /** What a name, class or tag is taken for where it could be several: the one that covers most entities first. */
    private static final List<Subject> LABELS = List.of(Subject.CLASS, Subject.TAG, Subject.ENTITY);

    private final Content content;
    private final Catalog catalog;
    private final List<Use> all = new ArrayList<>();
    private final Map<String, List<Use>> byBlueprint = new HashMap<>();
    private final Map<Subject, Map<String, List<Use>>> bySpelling = new EnumMap<>(Subject.class);
    private final Borrowed borrowed;
    private final Scopes scopes;
    private final ChoiceIndex choices;

    private Uses(Content content, Catalog catalog) {
        this.content = content;
        this.catalog = catalog;
        all.addAll(outsideGraphs(content, catalog));
        content.blueprintNames().forEach(name -> all.addAll(walk(name, content)));
        borrowed = new Borrowed(
                content,
                all,
                (wanted, linked) -> wanted.isBlueprint() ? walk(wanted.text(), linked) : walkTemplate(wanted, linked));
        if (!borrowed.all().isEmpty()) {
            all.clear();
            all.addAll(outsideGraphs(borrowed.linked(), catalog));
            borrowed.linked().blueprintNames().forEach(name -> all.addAll(inBlueprint(name)));
        }
        walkGame(
                content.project()
                        .variables()
                        .without(content.asLevel().settings().variables().keys()),
                NameVisitor.collecting(all));
        scopes = new Scopes(all.stream()
                .filter(use -> use.subject() == Subject.BLUEPRINT && !use.text().isEmpty())
                .toList());
        choices = new ChoiceIndex(all, scopes);
        all.removeIf(choices::isJustText);
        byBlueprint.values().forEach(found -> found.removeIf(choices::isJustText));
        for (Use use : all) {
            bySpelling
                    .computeIfAbsent(use.subject(), unused -> new LinkedHashMap<>())
                    .computeIfAbsent(use.text(), unused -> new ArrayList<>(2))
                    .add(use);
        }
    }

    private List<Use> walk(String blueprint, Content holder) {
        List<Use> found = new ArrayList<>();
        new NodeWalk(catalog, NameVisitor.collecting(found)).nodes(blueprint, holder.blueprintOrEmpty(blueprint));
        byBlueprint.put(blueprint, found);
        return found;
    }

    private List<Use> walkTemplate(Definition template, Level holder) {
        List<Use> found = new ArrayList<>();
        new LevelWalk(holder, catalog, NameVisitor.collecting(found))
                .template(template.text(), template.jsonIn(holder));
        return found;
    }

    /** To a level, the game variables are like its own. */
    @CanIgnoreReturnValue
    static Obj walkGame(Obj variables, NameVisitor visitor) {
        return new NameSite(visitor, new Place.OfProject(), NameScope.LEVEL).variables(Naming.Use.DECLARES, variables);
    }

    public static Uses of(Content content, Catalog catalog) {
        return new Uses(content, catalog);
    }

    /** This, or the index of another version. */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost that nothing has changed.
    public Uses in(Content version, Catalog types) {
        return version == content && types == catalog ? this : of(version, types);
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
        return uses;
    }

    public Content content() {
        return content;
    }

    public Borrowed borrowed() {
        return borrowed;
    }

    /** Whether it stands in the document itself, and not in a library or the project file. */
    public boolean isOwn(Use use) {
        return !(use.place() instanceof Place.OfProject) && borrowed.at(use.place()) == null;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** Every use, those of unknown text too: first what stands outside the graphs, then each blueprint's. */
    public Stream<Use> all() {
        return all.stream();
    }

    /** The uses in one blueprint's nodes. */
    public List<Use> inBlueprint(String name) {
        return Collections.unmodifiableList(byBlueprint.getOrDefault(name, List.of()));
    }

    private Map<String, List<Use>> byText(Subject subject) {
        return bySpelling.getOrDefault(subject, Map.of());
    }

    /** Every use of one kind whose text is known. */
    public List<Use> of(Subject subject) {
        return byText(subject).values().stream()
                .flatMap(List::stream)
                .filter(use -> !use.text().isEmpty())
                .toList();
    }

    /** Every use of one kind with exactly this text, whatever it means there. */
    public List<Use> spelled(Subject subject, String text) {
        return Collections.unmodifiableList(byText(subject).getOrDefault(text, List.of()));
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
        if (name.subject() == Subject.CHOICE) {
            return choices.usesOf(name);
        }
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

    /** The only texts that a variable can be; none if it can be anything. */
    public List<String> choicesOf(Name variable) {
        return choices.choicesOf(variable);
    }

    /** For a filter's name, class or tag, the thing of this level that it means; else the name itself. */
    public Name resolved(Name name) {
        return name.subject() == Subject.ENTITY_CLASS_OR_TAG
                ? Name.of(meaningOfLabel(name.text(), name.subject()), name.text())
                : name;
    }

    private Subject meaningOfLabel(String text, Subject otherwise) {
        return Iterables.tryFind(LABELS, subject -> isDeclared(subject, text)).or(otherwise);
    }

    public boolean isDeclared(Subject subject, String text) {
        return spelled(subject, text).stream().anyMatch(Use::declares);
    }

    /** Every name of one kind that occurs, for completion. A filter is offered all classes, tags and entities. */
    public List<String> names(Subject subject) {
        List<Subject> kinds = subject == Subject.ENTITY_CLASS_OR_TAG ? LABELS : List.of(subject);
        return Stream.concat(kinds.stream().flatMap(kind -> byText(kind).keySet().stream()), offered(subject).stream())
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** What the project has of that kind, whether the document uses it or not. */
    private Collection<String> offered(Subject subject) {
        return switch (subject) {
            case BLUEPRINT -> content.resolver().blueprintNames();
            case TEMPLATE -> content.resolver().templates().keySet();
            case LEVEL -> content.project().levels();
            default -> List.of();
        };
    }

    /** The names of one kind that are declared. */
    public List<String> declared(Subject subject) {
        Stream<Subject> kinds = subject == Subject.ENTITY_CLASS_OR_TAG ? LABELS.stream() : Stream.of(subject);
        return kinds.flatMap(kind -> of(kind).stream())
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
        bySpelling.forEach((subject, byText) -> byText.forEach((text, spelled) -> {
            if (text.isEmpty() || !wanted.test(text)) {
                return;
            }
            if (Name.of(subject, text).isScoped()) {
                scopes.split(spelled.get(0).name(), spelled)
                        .forEach(group -> things.add(group.stream()
                                .filter(Use::declares)
                                .findFirst()
                                .orElse(group.get(0))
                                .name()));
            } else if (subject == Subject.CHOICE) {
                spelled.stream().filter(Use::declares).forEach(use -> things.add(use.name()));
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

    /** Whether it is the variable that this entity, or with null the level or lone blueprint, has by that name. */
    public boolean isVariableOf(@Nullable String entity, Name variable) {
        Set<NameScope> homes = of(variable).stream()
                .filter(Use::givesFirstValue)
                .map(use -> use.scope().written())
                .collect(Collectors.toSet());
        if (entity == null && content instanceof Level) {
            return homes.contains(NameScope.LEVEL);
        }
        return spelled(Subject.ENTITY, Objects.requireNonNullElse(entity, Content.LONE)).stream()
                .filter(use -> use.declares() && use.place() instanceof Place.OfEntity)
                .findFirst()
                .map(owner -> !Collections.disjoint(scopes.within(owner.scope()), homes))
                .orElse(homes.stream().anyMatch(home -> !home.equals(NameScope.LEVEL)));
    }
}

package dev.tickwire.edit.merge;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.SetMultimap;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.merge.Lineup.Slot;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.json.Matching;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes three versions call each thing by one name, so that what one side wrote with an old name follows the other's
 * rename. Files do not record renames, so this is the one place that infers them.
 */
final class SharedNames {
    /** Those that are not told from a list of definitions, but from their uses. */
    private static final Set<Subject> TOLD_BY_USES = Set.of(
            Subject.VARIABLE,
            Subject.LOCAL,
            Subject.BUS_EVENT,
            Subject.TREE_EVENT,
            Subject.GLOBAL_EVENT,
            Subject.TAG,
            Subject.CHOICE);

    private static final Set<Subject> DEFINED =
            Set.of(Subject.ENTITY, Subject.BLUEPRINT, Subject.TEMPLATE, Subject.VARIABLE);

    /** The name that the engine gives to an entity without one. */
    private static final Pattern GENERATED = Pattern.compile("(.+__)(.+)_(\\d{1,9})");

    /** Where a name is used, in terms that do not change when entities move in their list. */
    private record Site(Subject subject, Naming.Use role, Place place) {
        static Site of(Use use) {
            return new Site(
                    use.subject(),
                    use.role(),
                    use.place() instanceof Place.OfEntity at ? new Place.OfEntity(0, at.event()) : use.place());
        }
    }

    private final Catalog catalog;
    private Sides<Uses> uses;

    SharedNames(Sides<Content> versions, Catalog catalog) {
        this.catalog = catalog;
        uses = versions.map(content -> Uses.of(content, catalog));
        followGeneratedNames();
        // Sites go by the names of blueprints and templates, so those have to agree first.
        follow(SharedNames::renamedDefinitions);
        follow(SharedNames::renamedInUse);
        followTerminals();
    }

    Sides<Content> versions() {
        return uses.map(Uses::content);
    }

    /** What one side has deleted, and the other has begun to use. */
    Set<Name> needed() {
        Set<Name> needed = new HashSet<>();
        for (Sides<Uses> view : List.of(uses, uses.swapped())) {
            Set<Value> bound = new HashSet<>();
            view.ours()
                    .content()
                    .asLevel()
                    .entitiesAndTemplates()
                    .forEach(entity -> bound.addAll(entity.events().values()));
            for (Subject subject : DEFINED) {
                for (String text : view.base().declared(subject)) {
                    // What a side still uses without having it has moved, as to a library.
                    if (view.ours().spelled(subject, text).isEmpty()
                            && !(subject == Subject.BLUEPRINT && bound.contains(new Str(text)))
                            && !Multisets.containsOccurrences(
                                    sites(view.base(), subject, text), sites(view.theirs(), subject, text))) {
                        needed.add(Name.of(subject, text));
                    }
                }
            }
        }
        return needed;
    }

    private static Multiset<Site> sites(Uses version, Subject subject, String text) {
        List<Use> found =
                subject == Subject.ENTITY ? version.of(Name.of(subject, text)) : version.spelled(subject, text);
        return HashMultiset.create(Lists.transform(found, Site::of));
    }

    /** What the sides have renamed differently is left, to be a conflict. */
    private void follow(BiFunction<Uses, Uses, Map<Name, String>> renamed) {
        Map<Name, String> ours = renamed.apply(uses.base(), uses.ours());
        Map<Name, String> theirs = renamed.apply(uses.base(), uses.theirs());
        Map<Name, String> agreed = new HashMap<>(ours);
        theirs.forEach((name, text) -> agreed.merge(name, text, (own, other) -> own.equals(other) ? own : null));
        Multiset<Name> wanted = HashMultiset.create();
        agreed.forEach((name, text) -> wanted.add(Name.of(name.subject(), text)));
        Map<Name, String> possible = Map.copyOf(Maps.filterEntries(agreed, rename -> {
            Name name = rename.getKey();
            Uses unaware = ours.containsKey(name) ? uses.theirs() : uses.ours();
            return (name.subject() == Subject.VARIABLE || wanted.count(Name.of(name.subject(), rename.getValue())) == 1)
                    && Renames.refusal(uses.base(), name, rename.getValue()) == null
                    && (unaware.of(name).isEmpty() || Renames.refusal(unaware, name, rename.getValue()) == null);
        }));
        respell(new Sides<>(
                texts(uses.base(), possible),
                texts(uses.ours(), Maps.filterKeys(possible, name -> !ours.containsKey(name))),
                texts(uses.theirs(), Maps.filterKeys(possible, name -> !theirs.containsKey(name)))));
    }

    private static Map<Use, String> texts(Uses version, Map<Name, String> renames) {
        Map<Use, String> texts = new HashMap<>();
        renames.forEach((name, text) -> version.of(name).forEach(use -> texts.put(use, text)));
        return texts;
    }

    private void respell(Sides<Map<Use, String>> texts) {
        try {
            uses = new Sides<>(
                    respelled(uses.base(), texts.base()),
                    respelled(uses.ours(), texts.ours()),
                    respelled(uses.theirs(), texts.theirs()));
        } catch (EditRefused leftToBeConflicts) {
            // The versions stay as they were, so a new use of an old name is a use of something deleted.
        }
    }

    private Uses respelled(Uses version, Map<Use, String> texts) {
        return texts.isEmpty()
                ? version
                : Uses.of(
                        Renames.respell(texts, catalog)
                                .apply(Document.of(version.content()))
                                .content(),
                        catalog);
    }

    private static Map<Name, String> renamedDefinitions(Uses before, Uses after) {
        Map<Name, String> renames = new HashMap<>();
        Level old = before.content().asLevel();
        Level now = after.content().asLevel();
        renamed(MergeRule.ENTITIES, old.json().get("entities"), now.json().get("entities"), Subject.ENTITY, renames);
        renamed(MergeRule.BLUEPRINTS, old.blueprints(), now.blueprints(), Subject.BLUEPRINT, renames);
        renamed(MergeRule.TEMPLATES, old.settings().templates(), now.settings().templates(), Subject.TEMPLATE, renames);
        return renames;
    }

    private static void renamed(MergeRule rule, Value before, Value after, Subject subject, Map<Name, String> renames) {
        Function<Piece, String> nameOf =
                piece -> before instanceof Arr ? piece.get("name").asText("") : piece.key();
        for (Matching.Match<Piece> match :
                rule.pair(Piece.of(before), Piece.of(after)).all()) {
            String old = match.old() == null ? "" : nameOf.apply(match.old());
            String now = nameOf.apply(match.now());
            if (!old.isEmpty() && !now.isEmpty() && !old.equals(now)) {
                renames.put(Name.of(subject, old), now);
            }
        }
    }

    /** A name was renamed if one new name has taken its place at all of its sites. A single site may just have been edited, unless it lists states, whose other uses are pins. */
    private static Map<Name, String> renamedInUse(Uses before, Uses after) {
        Set<String> rarer = new HashSet<>();
        TOLD_BY_USES.forEach(subject -> before.names(subject).stream()
                .filter(text -> after.spelled(subject, text).size()
                        < before.spelled(subject, text).size())
                .forEach(rarer::add));
        Map<Name, String> renames = new HashMap<>();
        if (rarer.isEmpty()) {
            return renames;
        }
        SetMultimap<Site, String> old = textsBySite(before);
        SetMultimap<Site, String> now = textsBySite(after);
        for (Name name : before.things(rarer::contains)) {
            List<Site> sites = before.of(name).stream()
                    .map(Site::of)
                    .distinct()
                    .filter(now::containsKey)
                    .toList();
            if (TOLD_BY_USES.contains(name.subject())
                    && sites.size() > (name.subject() == Subject.CHOICE ? 0 : 1)
                    && sites.stream().noneMatch(site -> now.containsEntry(site, name.text()))) {
                Site fewest = Collections.min(
                        sites, Comparator.comparingInt(site -> now.get(site).size()));
                List<String> successors = now.get(fewest).stream()
                        .filter(text -> sites.stream()
                                .allMatch(site -> now.containsEntry(site, text) && !old.containsEntry(site, text)))
                        .toList();
                if (successors.size() == 1) {
                    renames.put(name, successors.get(0));
                }
            }
        }
        return renames;
    }

    private static SetMultimap<Site, String> textsBySite(Uses version) {
        SetMultimap<Site, String> texts = HashMultimap.create();
        version.all().forEach(use -> texts.put(Site.of(use), use.text()));
        return texts;
    }

    /** A terminal was renamed if a new one stands for its pin. The pins of the Subgraph nodes that run the blueprint follow. */
    private void followTerminals() {
        Sides<Document> documents = uses.map(version -> Document.of(version.content()));
        for (String name : uses.base().content().blueprintNames()) {
            for (Item.Kind kind : List.of(Item.Kind.INPUT, Item.Kind.OUTPUT)) {
                Sides<Obj> ties = versions()
                        .map(content -> content.blueprintOrEmpty(name))
                        .map(graph -> kind == Item.Kind.INPUT ? graph.inputs() : graph.outputs());
                for (Slot slot :
                        Lineup.of(MergeRule.TERMINALS, ties.map(Piece::of)).base()) {
                    List<String> names =
                            slot.pieces().present().map(Piece::key).distinct().toList();
                    if (slot.survives() && names.size() == 2) {
                        documents = documents.map(
                                document -> renamed(document, name, new Item(kind, names.get(0)), names.get(1)));
                    }
                }
            }
        }
        uses = new Sides<>(
                uses.base().in(documents.base().content(), catalog),
                uses.ours().in(documents.ours().content(), catalog),
                uses.theirs().in(documents.theirs().content(), catalog));
    }

    private Document renamed(Document document, String blueprint, Item terminal, String name) {
        try {
            return TerminalEdits.rename(Graph.of(document, blueprint, catalog), terminal, name)
                    .apply(document);
        } catch (EditRefused hasTheNewNameAlready) {
            return document;
        }
    }

    /** A generated name holds the entity's index, which changes as the other side adds or deletes entities before it. */
    private void followGeneratedNames() {
        if (uses.present()
                .allMatch(version -> version.names(Subject.ENTITY).stream().noneMatch(GENERATED.asMatchPredicate()))) {
            return;
        }
        Sides<List<Slot>> slots = Lineup.of(
                MergeRule.ENTITIES,
                uses.map(version -> Piece.of(version.content().json().get("entities"))));
        Map<Slot, Integer> merged = new HashMap<>();
        OrderMerge.bestOf(slots).stream().filter(Slot::survives).forEach(slot -> merged.put(slot, merged.size()));
        respell(new Sides<>(
                generated(uses.base(), slots.base(), merged),
                generated(uses.ours(), slots.ours(), merged),
                generated(uses.theirs(), slots.theirs(), merged)));
    }

    private static Map<Use, String> generated(Uses version, List<Slot> slots, Map<Slot, Integer> merged) {
        Map<Use, String> texts = new HashMap<>();
        List<Entity> entities = version.content().asLevel().entities();
        for (Use use : version.of(Subject.ENTITY)) {
            Matcher name = GENERATED.matcher(use.text());
            int index = name.matches() ? Integer.parseInt(name.group(3)) : slots.size();
            if (index < slots.size()
                    && entities.get(index).name() == null
                    && entities.get(index).className().equals(name.group(2))
                    && merged.containsKey(slots.get(index))) {
                Slot slot = slots.get(index);
                texts.put(
                        use,
                        slot.pieces()
                                .present()
                                .flatMap(piece ->
                                        Stream.ofNullable(piece.get("name").asText()))
                                .findFirst()
                                .orElse(name.group(1) + name.group(2) + "_" + merged.get(slot)));
            }
        }
        return texts;
    }
}

package dev.tickwire.ui.find;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.SharedName;
import dev.tickwire.edit.names.TextSearch;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.OpenFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the Find panel lists.
 *
 * @param summary one line about the rows, such as {@code 1 sender, 2 listeners}
 * @param names the named things that the query matches, whose uses can be listed instead
 */
record Results(String summary, List<Row> rows, List<FoundName> names) {
    static final Results NONE = new Results("", List.of(), List.of());

    /** Senders before listeners, and a definition before both. */
    private static final List<Naming.Use> ORDER = List.of(
            Naming.Use.DECLARES,
            Naming.Use.OVERRIDES,
            Naming.Use.SENDS,
            Naming.Use.HEARS,
            Naming.Use.WRITES,
            Naming.Use.READS,
            Naming.Use.MENTIONS);

    /**
     * @param badge what the thing is, or what it does with the name
     * @param where the place in words
     */
    record Row(OpenFile file, Place place, String badge, String text, String where) {}

    /** The uses of {@code chosen} if there is one, else whatever has the query's words. */
    static Results of(FileIndex index, String query, @Nullable FoundName chosen) {
        String folded = query.strip().toLowerCase(Locale.ROOT);
        Predicate<String> matches = text -> text.toLowerCase(Locale.ROOT).contains(folded);
        Map<OpenFile, Uses> files = index.uses();
        Map<Name, FoundName> byName = new LinkedHashMap<>();
        files.forEach((file, uses) ->
                uses.things(matches).forEach(name -> byName.putIfAbsent(name, new FoundName(file, name))));
        // A variable that a library only uses is listed as that of the level which declares it.
        Set<String> declared = byName.values().stream()
                .filter(found -> isDeclaredVariable(found, files))
                .map(FoundName::text)
                .collect(Collectors.toSet());
        byName.values()
                .removeIf(found -> found.file().role() == OpenFile.Role.LIBRARY
                        && found.name().subject() == Subject.VARIABLE
                        && declared.contains(found.text())
                        && !isDeclaredVariable(found, files));
        if (chosen != null) {
            byName.replace(chosen.name(), chosen);
        }
        List<FoundName> names = byName.values().stream()
                .sorted(Comparator.comparing(name -> !name.text().equalsIgnoreCase(folded)))
                .toList();
        if (chosen != null) {
            return ofUses(index, index.shared(chosen.file(), chosen.name()), names);
        }
        List<Row> rows = new ArrayList<>();
        files.forEach((file, uses) -> {
            PlaceNames places = new PlaceNames(uses.content(), uses.catalog());
            TextSearch.find(index.version(file).document(), query)
                    .forEach(hit -> rows.add(new Row(
                            file,
                            hit.place(),
                            hit.what(),
                            hit.excerpt(),
                            index.where(file, EventTitles.in(places.of(hit.place()))))));
        });
        index.gameVariables().keys().stream()
                .filter(matches)
                .forEach(name -> rows.add(gameVariable(index, name, "Game variable")));
        return new Results(Phrases.count(rows.size(), "result"), rows, names);
    }

    private static boolean isDeclaredVariable(FoundName found, Map<OpenFile, Uses> files) {
        return found.name().subject() == Subject.VARIABLE
                && Objects.requireNonNull(files.get(found.file())).isDeclared(Subject.VARIABLE, found.text());
    }

    private static Row gameVariable(FileIndex index, String name, String badge) {
        return new Row(
                Objects.requireNonNull(index.project()),
                new Place.OfProject(),
                badge,
                TextSearch.member(name, index.gameVariables().get(name)),
                "project");
    }

    private static Results ofUses(FileIndex index, SharedName<OpenFile> shared, List<FoundName> names) {
        Name name = shared.name();
        boolean event = List.of(Subject.BUS_EVENT, Subject.TREE_EVENT, Subject.GLOBAL_EVENT)
                .contains(name.subject());
        ListMultimap<Naming.Use, Row> byRole = ArrayListMultimap.create();
        List<Row> possible = new ArrayList<>();
        String ofProject = shared.gameVariable();
        if (ofProject != null) {
            byRole.put(Naming.Use.DECLARES, gameVariable(index, ofProject, verb(Naming.Use.DECLARES)));
        }
        shared.files().forEach((file, uses) -> {
            PlaceNames places = new PlaceNames(uses.content(), uses.catalog());
            BiFunction<Use, String, Row> row = (use, badge) -> new Row(
                    file,
                    use.place(),
                    badge,
                    textOf(use, uses.content(), places),
                    index.where(file, EventTitles.in(places.of(use.place()))));
            shared.in(file).forEach(use -> byRole.put(use.role(), row.apply(use, verb(use.role()))));
            uses.unknown(name.subject()).stream()
                    .filter(use -> event && use.role() != Naming.Use.MENTIONS && uses.isOwn(use))
                    .forEach(use ->
                            possible.add(row.apply(use, use.role() == Naming.Use.SENDS ? "May send" : "May hear")));
        });
        String summary = event
                ? Phrases.count(byRole.get(Naming.Use.SENDS).size(), "sender") + ", "
                        + Phrases.count(byRole.get(Naming.Use.HEARS).size(), "listener")
                : Phrases.count(byRole.size(), "place");
        String ofGame = shared.files().values().stream()
                .findFirst()
                .map(uses -> ofGame(uses.catalog().game(), name))
                .orElse("");
        return new Results(
                summary + ofGame,
                Stream.concat(ORDER.stream().flatMap(role -> byRole.get(role).stream()), possible.stream())
                        .toList(),
                names);
    }

    private static String ofGame(GameTypes game, Name name) {
        boolean bus = name.subject() == Subject.BUS_EVENT;
        return (bus && game.sends().contains(name.text()) ? "; the game's code sends it" : "")
                + (bus && game.hears().contains(name.text()) ? "; the game's code hears it" : "");
    }

    private static String textOf(Use use, Content content, PlaceNames places) {
        String text = use.text();
        if (use.place() instanceof Place.OfNode at) {
            GraphNode node = places.find(at.blueprint(), at.node());
            if (node != null) {
                text = node.type()
                        + (at.setting() != null && node.settings().has(at.setting())
                                ? "  ·  "
                                        + TextSearch.member(
                                                at.setting(), node.settings().get(at.setting()))
                                : "");
            }
        }
        if (use.place() instanceof Place.OfEntity at && at.event() != null) {
            text = TextSearch.binding(
                    content.asLevel().entities().get(at.index()).events().get(at.event()));
        }
        return text;
    }

    private static String verb(Naming.Use role) {
        return switch (role) {
            case DECLARES -> "Defines";
            case OVERRIDES -> "Overrides";
            case SENDS -> "Sends";
            case HEARS -> "Hears";
            case WRITES -> "Sets";
            case READS -> "Reads";
            case MENTIONS -> "Uses";
        };
    }
}

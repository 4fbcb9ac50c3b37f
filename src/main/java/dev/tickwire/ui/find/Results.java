package dev.tickwire.ui.find;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.TextSearch;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the Find panel lists.
 *
 * @param summary one line about the rows, such as {@code 1 sender, 2 listeners}
 * @param names the named things that the query matches, whose uses can be listed instead
 */
record Results(String summary, List<Row> rows, List<Name> names) {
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
    record Row(Place place, String badge, String text, String where) {}

    /** The uses of {@code chosen} if there is one, else whatever has the query's words. */
    static Results of(Document document, Uses uses, String query, @Nullable Name chosen) {
        String folded = query.strip().toLowerCase(Locale.ROOT);
        List<Name> names = uses.things(text -> text.toLowerCase(Locale.ROOT).contains(folded)).stream()
                .sorted(Comparator.comparing(name -> !name.text().equalsIgnoreCase(folded)))
                .toList();
        PlaceNames places = new PlaceNames(uses.content(), uses.catalog());
        if (chosen != null) {
            return ofUses(uses, chosen, names, places);
        }
        List<Row> rows = TextSearch.find(document, query).stream()
                .map(hit -> new Row(hit.place(), hit.what(), hit.excerpt(), places.of(hit.place())))
                .toList();
        return new Results(Phrases.count(rows.size(), "result"), rows, names);
    }

    private static Results ofUses(Uses uses, Name name, List<Name> names, PlaceNames places) {
        List<Use> found = uses.of(name).stream()
                .distinct()
                .sorted(Comparator.comparingInt(use -> ORDER.indexOf(use.role())))
                .toList();
        boolean event = List.of(Subject.BUS_EVENT, Subject.TREE_EVENT, Subject.GLOBAL_EVENT)
                .contains(name.subject());

        List<Row> rows = new ArrayList<>();
        found.forEach(use -> rows.add(row(use, verb(use.role()), uses.content(), places)));
        if (event) {
            uses.unknown(name.subject()).stream()
                    .filter(use -> use.role() != Naming.Use.MENTIONS)
                    .forEach(use -> rows.add(row(
                            use, use.role() == Naming.Use.SENDS ? "May send" : "May hear", uses.content(), places)));
        }
        String summary = event
                ? Phrases.count(count(found, Naming.Use.SENDS), "sender") + ", "
                        + Phrases.count(count(found, Naming.Use.HEARS), "listener")
                : Phrases.count(found.size(), "place");
        return new Results(summary + ofGame(uses.catalog().game(), name), rows, names);
    }

    private static String ofGame(GameTypes game, Name name) {
        boolean bus = name.subject() == Subject.BUS_EVENT;
        return (bus && game.sends().contains(name.text()) ? "; the game's code sends it" : "")
                + (bus && game.hears().contains(name.text()) ? "; the game's code hears it" : "");
    }

    private static Row row(Use use, String badge, Content content, PlaceNames places) {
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
        return new Row(use.place(), badge, text, places.of(use.place()));
    }

    private static long count(List<Use> uses, Naming.Use role) {
        return uses.stream().filter(use -> use.role() == role).count();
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

    /** What sort of thing a name is, and whose if it is a variable or local. */
    static String kindOf(Name name) {
        String noun = Name.noun(name.subject());
        return switch (name.scope().kind()) {
            case BLUEPRINT -> noun + " of " + name.scope().id();
            case SHARED, ENTITY, TEMPLATE, ANY_ENTITY -> "entity " + noun;
            case LEVEL -> name.subject() == Subject.VARIABLE ? "level " + noun : noun;
        };
    }
}

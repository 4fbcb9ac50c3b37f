package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plain text that is spelled like a name, as in {@code value.name == "Player"}, or starts it, as in {@code "Door" + n}.
 * Only the designer knows whether it means
 * the same thing, so a rename leaves it alone and points it out.
 */
public final class Lookalikes {
    /** Text in an expression, with the plus that makes it the start of a longer one. */
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1(\\s*\\+)?");

    private Lookalikes() {}

    /** The node settings and variables' values that will still hold the name as text after it is renamed. */
    public static List<Place> of(Uses uses, Name asked) {
        Name name = uses.resolved(asked);
        if (name.isScoped() || name.subject() == Subject.BLUEPRINT) {
            return List.of();
        }
        Map<Place, Long> known = uses.all()
                .filter(use -> use.text().equals(name.text())
                        && use.subject() != Subject.VARIABLE
                        && use.subject() != Subject.LOCAL)
                .collect(Collectors.groupingBy(Use::place, Collectors.counting()));
        Content content = uses.content();
        List<Place> places = new ArrayList<>();
        if (content instanceof Level level
                && count(level.settings().variables(), name.text()) > known.getOrDefault(new Place.OfLevel(), 0L)) {
            places.add(new Place.OfLevel());
        }
        for (String blueprint : content.blueprintNames()) {
            for (GraphNode node : content.blueprintOrEmpty(blueprint).nodes()) {
                node.settings().forEach((key, value) -> {
                    Place place = new Place.OfNode(blueprint, node.id(), key);
                    if (!key.equals("label") && count(value, name.text()) > known.getOrDefault(place, 0L)) {
                        places.add(place);
                    }
                });
            }
        }
        return places;
    }

    private static long count(Value value, String text) {
        String source = Formula.sourceOf(value);
        if (source != null) {
            return QUOTED.matcher(source)
                    .results()
                    .filter(quoted -> quoted.group(2).equals(text)
                            || (quoted.group(3) != null
                                    && !quoted.group(2).isEmpty()
                                    && text.startsWith(quoted.group(2))))
                    .count();
        }
        return text.equals(value.asText())
                ? 1
                : Stream.concat(value.items().stream(), value.asObj().values().stream())
                        .mapToLong(part -> count(part, text))
                        .sum();
    }
}

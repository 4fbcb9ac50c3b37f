package dev.tickwire.files.export;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names by which an export binds to a level's entities. */
public final class Bindables {
    private Bindables() {}

    /**
     * Each entity of a level file, with the events that its class is known to have.
     *
     * @throws FileProblem if it or its types file cannot be read
     */
    public static Map<String, List<String>> withEvents(Path file) {
        Map<String, List<String>> events = new LinkedHashMap<>();
        if (ContentFile.read(file).content() instanceof Level level) {
            Catalog catalog = TypesFile.catalogFor(file);
            List<String> names = of(file, level);
            for (int i = 0; i < names.size(); i++) {
                Entity entity = level.entities().get(i);
                Stream<String> known = catalog.entityClass(entity.className()).events().stream()
                        .map(EntityClass.Event::name)
                        .filter(event -> !event.equals(EntityClass.DISPOSED));
                events.put(
                        names.get(i),
                        Stream.concat(known, entity.events().keys().stream())
                                .distinct()
                                .toList());
            }
        }
        return events;
    }

    /** In the level's order. An unnamed entity has the name that a run gives it. */
    static List<String> of(Path file, Level level) {
        return Program.entityNames(FileNames.stem(file), level);
    }
}

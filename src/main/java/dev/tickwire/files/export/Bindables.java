package dev.tickwire.files.export;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The names by which an export binds to a level's entities. */
public final class Bindables {
    private Bindables() {}

    /**
     * Each entity of the target level, by its name in a run, with the events that it is known to have. Attach comes first
     * for a blueprint that has no input to bind.
     *
     * @throws FileProblem if the level or its types file cannot be read
     */
    public static Map<String, List<String>> in(ExportTarget.IntoLevel target, ExportSource source) {
        boolean attached = !source.blueprint(target.blueprint()).inputs().has(Blueprint.ENTRY);
        Map<String, List<String>> events = new LinkedHashMap<>();
        if (ContentFile.read(target.path()).content() instanceof Level level) {
            Catalog catalog = TypesFile.catalogFor(target.path());
            Iterator<String> names =
                    Program.entityNames(FileNames.stem(target.path()), level).iterator();
            for (Entity entity : level.entities()) {
                List<String> all = new ArrayList<>(attached ? List.of(Entity.ATTACH_EVENT) : List.of());
                catalog.entityClass(entity.className()).events().forEach(event -> all.add(event.name()));
                all.remove(EntityClass.DISPOSED);
                all.addAll(entity.events().keys());
                all.replaceAll(event -> event.equals(Entity.ATTACH_EVENT) ? ExportTarget.IntoLevel.ATTACH : event);
                events.put(names.next(), all.stream().distinct().toList());
            }
        }
        return events;
    }
}

package dev.tickwire.files;

import dev.tickwire.model.Obj;
import java.nio.file.Path;
import java.util.List;

/** A project on disk for tests. Texts are JSON with single quotes. */
public record ProjectFolder(Path folder) {
    /** Has the blueprint door, which nests creak and spawns the template Spark, and things that no level uses. */
    public static final String DOORS = """
            {'blueprints': {
              'door': {'nodes': [{'id': 'a', 'type': 'Subgraph', 'settings': {'blueprint': 'creak'}},
                                 {'id': 'b', 'type': 'Spawn', 'settings': {'template': 'Spark'}}],
                       'links': [{'from': {'node': 'a', 'pin': 'out'}, 'to': {'node': 'b', 'pin': 'in'}}],
                       'inputs': {'in': {'node': 'a', 'pin': 'in'}}},
              'creak': {'nodes': [{'id': 'e', 'type': 'Emit', 'settings': {'name': 'opened'}}],
                        'inputs': {'in': {'node': 'e', 'pin': 'in'}}, 'outputs': {'out': {'node': 'e', 'pin': 'out'}}},
              'glow': {'nodes': [{'id': 'l', 'type': 'Log', 'settings': {'label': 'glows'}}],
                       'inputs': {'in': {'node': 'l', 'pin': 'in'}}},
              'unused': {'nodes': []},
              '$level': {'nodes': [{'id': 'level', 'type': 'LevelSettings', 'settings': {
                'templates': {'Spark': {'class': 'Trigger', 'config': {'dimensions': {'x': 8, 'y': 8}},
                                        'events': {'onSpawned$': 'glow'}}},
                'tags': {'Spark': ['hot']}}}]}}}
            """;

    public static final String WITH_DOOR = """
            {'entities': [{'class': 'Trigger', 'name': 'Gate', 'config': {'dimensions': {'x': 40, 'y': 40}},
                           'events': {'onSpawned$': 'door'}}]}
            """;

    /** The levels one and two, which both use the library of doors. */
    public static ProjectFolder sample(Path folder) {
        ProjectFolder project = new ProjectFolder(folder);
        project.write("levels/one.json", WITH_DOOR);
        project.write("levels/two.json", WITH_DOOR);
        project.write("library/doors.json", DOORS);
        project.list(List.of("levels/one.json", "levels/two.json"), List.of("library/doors.json"));
        return project;
    }

    public Path file() {
        return folder.resolve(ProjectFile.NAME);
    }

    public Path write(String path, String text) {
        AtomicWrite.write(folder.resolve(path), text.replace('\'', '"'));
        return folder.resolve(path);
    }

    public void list(List<String> levels, List<String> libraries) {
        JsonFiles.write(
                file(),
                new ProjectFormat(null, levels, libraries, Obj.EMPTY.with("score", 0), List.of("score")).toJson());
    }
}

package dev.tickwire.ui.start;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.json.Json;
import dev.tickwire.json.Records;
import dev.tickwire.ui.Views;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A level or project that comes with Tickwire, as listed in {@code samples/index.json}. */
record Sample(String file, String title, String description) {
    private static final List<String> SUFFIXES = List.of(FileNames.JSON, FileNames.LAYOUT, FileNames.SCENARIO);

    static List<Sample> all() {
        return List.of(Records.read(Json.parse(read(Views.resource("/samples/index.json"))), Sample[].class));
    }

    /**
     * Copies the level, or each file of the project, with its layout and scenario into a folder of its own, where it can be saved and tested like any
     * other. A copy that the user has changed is left alone, and the next free folder is taken.
     *
     * @return the copy of the file to open
     */
    Path unpackInto(Path folder) throws IOException {
        int slash = file.indexOf('/');
        String from = "/samples/" + file.substring(0, slash + 1);
        String opened = file.substring(slash + 1);
        String stem = slash < 0 ? FileNames.stem(Path.of(file)) : file.substring(0, slash);
        List<String> files = new ArrayList<>(List.of(opened));
        if (slash >= 0) {
            ProjectFormat project = ProjectFormat.read(Json.parse(read(Views.resource(from + opened))));
            files.addAll(project.levels());
            files.addAll(project.libraries());
        }
        Map<String, String> texts = new LinkedHashMap<>();
        for (String each : files) {
            for (String suffix : SUFFIXES) {
                String name = each.replace(FileNames.JSON, suffix);
                URL bundled = Sample.class.getResource(from + name);
                if (bundled != null) {
                    texts.put(name, read(bundled));
                }
            }
        }
        Path own = folder.resolve(stem);
        for (int copy = 2; differs(own, texts); copy++) {
            own = folder.resolve(stem + "-" + copy);
        }
        for (Map.Entry<String, String> text : texts.entrySet()) {
            if (Files.notExists(own.resolve(text.getKey()))) {
                AtomicWrite.write(own.resolve(text.getKey()), text.getValue());
            }
        }
        return own.resolve(opened);
    }

    private static boolean differs(Path folder, Map<String, String> texts) throws IOException {
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Path copy = folder.resolve(text.getKey());
            if (Files.exists(copy)
                    && !Arrays.equals(Files.readAllBytes(copy), text.getValue().getBytes(StandardCharsets.UTF_8))) {
                return true;
            }
        }
        return false;
    }

    private static String read(URL resource) {
        try (InputStream in = resource.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

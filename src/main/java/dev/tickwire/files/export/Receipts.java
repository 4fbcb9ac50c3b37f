package dev.tickwire.files.export;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.json.Records;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What exports have written in one folder. It is kept there, so that it holds for a clone or a moved project too. */
record Receipts(List<Receipt> exports) {
    static final String FILE_NAME = ".tickwire-exports.json";
    private static final int VERSION = 1;

    /**
     * One thing that an export wrote.
     *
     * @param part what it is within the file; empty for the whole of it
     * @param source the exported file, as seen from the folder; empty for the pack, which all exports share
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Receipt(
            String file,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String part,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String source,
            String digest) {}

    /** @throws FileProblem if the folder has such a file and it cannot be used */
    static Receipts in(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        return Files.exists(file)
                ? JsonFiles.read(file, json -> Records.readFile(json, Receipts.class, VERSION))
                : new Receipts(List.of());
    }

    /** Those for the same place as {@code wanted}, whatever their source. */
    Stream<Receipt> like(Receipt wanted) {
        return exports.stream().filter(old -> old.file.equals(wanted.file) && old.part.equals(wanted.part));
    }

    /** The file's text with these in place of the older ones from the same sources. */
    String textWith(List<Receipt> fresh) {
        Map<String, Receipt> sorted = new TreeMap<>();
        Stream.concat(exports.stream(), fresh.stream())
                .forEach(each -> sorted.put(String.join("\n", each.file, each.part, each.source), each));
        return JsonFiles.textOf(Records.writeFile(new Receipts(List.copyOf(sorted.values())), VERSION), null);
    }

    /** A source that is gone has moved, if a file of its name in a folder of its folder's name is exported instead. */
    static boolean isSameSource(Path folder, String recorded, String now) {
        try {
            Path old = FileNames.absolute(folder.resolve(recorded));
            Path source = FileNames.absolute(folder.resolve(now));
            Path tail = source.subpath(Math.max(0, source.getNameCount() - 2), source.getNameCount());
            return recorded.equals(now) || (Files.exists(old) ? FileNames.isSameFile(old, source) : old.endsWith(tail));
        } catch (InvalidPathException ofAnotherSystem) {
            return false;
        }
    }
}

package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.UncheckedIOException;

/**
 * Binds Tickwire's own formats to records, strictly: an unknown key or a value of another type is refused.
 *
 * <p>A component is required unless it is {@code @Nullable}, is a list, map, {@code Obj} or {@code Value}, which are
 * empty when absent, or has {@code @JsonSetter(nulls = AS_EMPTY)}. Null counts as absent and is not written, except in a
 * {@code @Nullable Value}, which tells the two apart. A constructor refuses a value by throwing a {@link
 * FormatException} whose path starts at its own record.
 *
 * <p>Loading this class loads jackson-databind, so leave it alone where there is no file to read.
 */
public final class Records {
    private static final ObjectMapper MAPPER = RecordRules.mapper();

    private Records() {}

    /** @throws FormatException with the path to anything that is not as the record says */
    public static <T> T read(Value json, Class<T> type) {
        if (json.isNull()) {
            throw FormatException.expected("", "an object", json);
        }
        try {
            return MAPPER.readValue(Json.inline(json), type);
        } catch (JsonMappingException fault) {
            throw Misfit.explain(fault, json);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Reads a whole file. It may have {@code $schema}, and a {@code version} up to {@code newest}; the record has neither. */
    public static <T> T readFile(Value json, Class<T> type, int newest) {
        double version = json.get("version").isNull() ? 1 : json.get("version").asNumber(0);
        if (version < 1 || version != Math.rint(version)) {
            throw FormatException.expected("version", "a whole number, such as " + newest, json.get("version"));
        } else if (version > newest) {
            throw new FormatException("version", "written by a newer Tickwire; this one reads version " + newest);
        }
        return read(json instanceof Obj file ? file.without("$schema").without("version") : json, type);
    }

    public static Value write(Object record) {
        try {
            return Json.parse(MAPPER.writeValueAsString(record));
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The reverse of {@link #readFile}. */
    public static Obj writeFile(Object record, int version) {
        return Obj.EMPTY.with("version", version).withAll(write(record).asObj());
    }
}

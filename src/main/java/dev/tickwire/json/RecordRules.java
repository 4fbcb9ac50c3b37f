package dev.tickwire.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.deser.std.StdDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sets jackson-databind to the rules that {@link Records} states. */
final class RecordRules extends JacksonAnnotationIntrospector {
    private static final Set<Class<?>> EMPTY_WHEN_ABSENT = Set.of(List.class, Map.class, Obj.class, Value.class);

    static ObjectMapper mapper() {
        // Jackson's own readers would take the text "NaN" for a number, and a file name with a colon for an address.
        SimpleModule values = new SimpleModule()
                .addSerializer(Value.class, new ValueOut())
                .addSerializer(Path.class, ToStringSerializer.instance);
        read(values, Value.class, Value.class, Null.NULL, any -> any);
        read(values, Obj.class, Obj.class, Obj.EMPTY, any -> any);
        read(values, Double.class, Num.class, 0.0, Num::value);
        read(values, double.class, Num.class, 0.0, Num::value);
        read(values, Path.class, Str.class, Path.of(""), name -> Path.of(name.value()));
        return JsonMapper.builder(ValueReader.FACTORY.copy())
                .annotationIntrospector(new RecordRules())
                .addModule(values)
                .visibility(PropertyAccessor.ALL, Visibility.NONE)
                .visibility(PropertyAccessor.FIELD, Visibility.ANY)
                .visibility(PropertyAccessor.CREATOR, Visibility.ANY)
                .withCoercionConfigDefaults(any -> List.of(CoercionInputShape.values())
                        .forEach(shape -> any.setCoercion(shape, CoercionAction.Fail)))
                .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .defaultPropertyInclusion(JsonInclude.Value.construct(Include.NON_NULL, Include.ALWAYS))
                .withConfigOverride(
                        Value.class,
                        value -> value.setInclude(JsonInclude.Value.construct(Include.NON_EMPTY, Include.ALWAYS)))
                .build();
    }

    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
        if (member.hasAnnotation(JsonSetter.class) || !(member instanceof AnnotatedParameter component)) {
            return super.findSetterInfo(member);
        }
        Executable constructor = (Executable) component.getOwner().getMember();
        if (constructor.getAnnotatedParameterTypes()[component.getIndex()].isAnnotationPresent(Nullable.class)) {
            return JsonSetter.Value.forValueNulls(Nulls.SET);
        }
        boolean optional =
                EMPTY_WHEN_ABSENT.contains(member.getRawType()) || component.getDeclaringClass() == Vec.class;
        JavaType type = member.getType();
        boolean holdsValues = type.isContainerType() && type.getContentType().hasRawClass(Value.class);
        return JsonSetter.Value.forValueNulls(
                optional ? Nulls.AS_EMPTY : Nulls.FAIL, holdsValues ? Nulls.AS_EMPTY : Nulls.FAIL);
    }

    @Override
    public JsonInclude.Value findPropertyInclusion(Annotated member) {
        return member.getAnnotated() instanceof Field field
                        && field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                ? JsonInclude.Value.construct(Include.NON_NULL, Include.ALWAYS)
                : super.findPropertyInclusion(member);
    }

    /** Makes a {@code type} from one kind of value, and refuses any other. */
    private static <T, V extends Value> void read(
            SimpleModule module, Class<T> type, Class<V> kind, T empty, Function<V, T> make) {
        module.addDeserializer(type, new StdDeserializer<T>(type) {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                Value value = new ValueReader(parser, repeated -> {}).value();
                return kind.isInstance(value) ? make.apply(kind.cast(value)) : context.reportInputMismatch(this, "");
            }

            @Override
            public T getEmptyValue(DeserializationContext context) {
                return empty;
            }

            @Override
            public @Nullable T getNullValue(DeserializationContext context) {
                return kind == Value.class ? empty : null;
            }

            @Override
            public @Nullable Object getAbsentValue(DeserializationContext context) {
                return null;
            }
        });
    }

    private static final class ValueOut extends JsonSerializer<Value> {
        @Override
        public void serialize(Value value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeRawValue(Json.inline(value));
        }

        @Override
        public boolean isEmpty(SerializerProvider provider, Value value) {
            return value.isNull();
        }
    }
}

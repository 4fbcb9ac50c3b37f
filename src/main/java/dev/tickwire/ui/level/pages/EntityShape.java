package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.ui.forms.DropDowns;
import dev.tickwire.ui.forms.DropDowns.Option;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.Live;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The fields for the shape, colour and body of the engine's classes. */
record EntityShape(SelectedEntities selected, WorldSetup world) {
    private static final List<Option> BODY_TYPES = List.of(
            Option.of("dynamic", "Dynamic"),
            Option.of("static", "Static"),
            Option.of("kinematic_pos", "Kinematic, by position"),
            Option.of("kinematic_vel", "Kinematic, by velocity"));

    Node view() {
        return Live.by(this::sharedTraits, this::section);
    }

    /** The keys of {@code config} that give the size of the shape that they all have. */
    List<String> sizeKeys() {
        return sharedTraits() == null ? List.of() : SizeFields.keysOf(shape().get());
    }

    /** The traits of all of them; null if these give them no shape field in common. */
    private @Nullable Set<ClassTrait> sharedTraits() {
        Set<ClassTrait> shared = EnumSet.allOf(ClassTrait.class);
        selected.entities()
                .forEach(entity -> shared.retainAll(EngineClasses.of(entity).traits()));
        return shared.contains(ClassTrait.ANY_SHAPE) || shared.contains(ClassTrait.STEERED) ? shared : null;
    }

    private Node section(Set<ClassTrait> traits) {
        boolean steered = traits.contains(ClassTrait.STEERED);
        boolean rigid = traits.contains(ClassTrait.RIGID);
        Editable json = selected.json();
        SizeFields size = new SizeFields(world);
        Editable bodyType = json.at("config", "body", "bodyType").named("Body").orElse(new Str("dynamic"));
        Form section = new Form().section("Shape");
        if (!steered) {
            section.row("Shape", DropDowns.choice(shape(), size.kinds()));
        }
        section.add(size.of(json.at("config"), this::sizeKeys, "", steered ? "default" : "required"));
        if (steered || rigid) {
            section.add(ColourRow.of(json.at("config", steered ? "display" : "material", "color")));
        }
        return rigid ? section.row("Body", DropDowns.choice(bodyType, BODY_TYPES)) : section;
    }

    private Editable shape() {
        return selected.json().view("Shape", EntityShape::shapeOf, new SizeFields(world)::withShape);
    }

    private static Value shapeOf(Value json) {
        Entity entity = new Entity(json.asObj());
        ShapeSpec shape = EngineClasses.of(entity).shapeOf(entity);
        return shape == null ? Null.NULL : shape.json().get("shape");
    }
}

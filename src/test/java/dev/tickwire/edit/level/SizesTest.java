package dev.tickwire.edit.level;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Vec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Primitive | BOX      | 2 | 1 | 'dimensions':{'x':1,'y':2,'z':3},'own':1  | 'dimensions':{'x':2,'y':2,'z':3},'own':1
            Trigger   | SPHERE   | 1 | 3 | 'radius':0.1                              | 'radius':0.3
            Primitive | CYLINDER | 2 | 3 | 'radius':1,'height':1                     | 'radius':2,'height':3
            Primitive | CYLINDER | 2 | 1 | 'radiusX':1,'radiusY':3,'height':1        | 'radiusX':2,'radiusY':3,'height':1
            Primitive | CAPSULE  | 2 | 1 | 'radius':1,'centersDistance':4            | 'radius':2,'centersDistance':2
            Player    | CAPSULE  | 1 | 2 | 'walkSpeed':3                             | 'walkSpeed':3,'centersDistance':2.8
            GgCar     | BOX      | 2 | 1 | 'chassis':{'dimensions':{'x':1,'y':1}}    | 'chassis':{'dimensions':{'x':2,'y':1}}
            Primitive | CONVEX_HULL | 2 | 3 | 'vertices':[{'x':1,'y':1,'z':-1}]      | 'vertices':[{'x':2,'y':1,'z':-3}]
            Primitive | COMPOUND | 2 | 1 | 'children':[{'shape':'SPHERE','radius':1,'position':{'y':1}}] | 'children':[{'shape':'SPHERE','radius':2,'position':{'y':2}}]
            """)
    void eachKindOfShapeStretchesAsFarAsItCan(
            String type, String shape, double x, double z, String before, String after) {
        Entity entity = new Entity(json("{'class':'%s','shape':'%s','config':{%s}}".formatted(type, shape, before))
                .asObj());
        assertThat(Sizes.scaled(entity, new Vec(x, 1, z), true).config()).isEqualTo(json("{" + after + "}"));
        assertThat(Sizes.scaled(entity, new Vec(1, 1, 1), true)).isEqualTo(entity);
    }
}

package dev.tickwire.runtime.plan;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Level;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeLoadRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        {'class':'Primitive'} | it has no shape
        {'class':'Primitive','shape':'SQUARE'} | its shape "SQUARE" is unknown; it is now called BOX
        {'class':'Trigger'} | its BOX has no dimensions
        {'class':'Primitive','shape':'CAPSULE','config':{'radius':1}} | its CAPSULE has no centersDistance
        {'class':'Trigger','shape':'COMPOUND','config':{'children':[{'shape':'PLANE'},{'shape':'CONE','radius':1}]}} | in children[1], its CONE has no height
        {'class':'GgCar'} | its chassis has no dimensions
        {'class':'Primitive','shape':'CIRCLE','config':{'radius':1}},{'class':'Primitive','shape':'PLANE'} | its shape CIRCLE is 2D only, and the level has shapes that are 3D only
        """)
    void aShapeThatTheEngineCannotBuildFailsTheLoad(String entities, String reason) {
        assertThat(failures(entities)).singleElement().asString().endsWith("fails the load: " + reason);
    }

    @Test
    void defaultsAndTheGamesOwnShapesLoad() {
        assertThat(
                        failures(
                                "{'class':'Player'},{'class':'Coin','shape':'STAR'},{'class':'Primitive','shape':'CYLINDER','config':{'radiusX':1,'radiusY':2,'height':0}}"))
                .isEmpty();
    }

    private static List<String> failures(String entities) {
        return LoadRules.failures(
                        new Level(json("{'entities':[" + entities + "]}").asObj()), "L")
                .stream()
                .map(LoadRules.Failure::message)
                .toList();
    }
}

package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.check.Checked.bound;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.with;

import dev.tickwire.model.Level;
import org.junit.jupiter.api.Test;

class MotionChecksTest {
    private static final String CRATE = "{'class':'Primitive','name':'Crate','shape':'CIRCLE','config':{'radius':1}}";
    private static final String ROCK = CRATE.replace("1}", "1,'body':{'bodyType':'static'}}");
    private static final String HERO = "{'class':'Player','name':'Hero'}";

    private static Checked running(String entity, String type, String settings) {
        return check(bound(entity, "tick$", graph().node("n", type, settings).input("in", "n")));
    }

    @Test
    void onlyADynamicBodyCanBePushed() {
        running(CRATE, "AddForce", "{'force':{'x':1,'y':0}}").isClean();
        running(ROCK, "AddForce", "{'force':{'x':1,'y':0}}").finds(Code.CANNOT_MOVE, "its body is static");
        running(HERO, "AddImpulse", "{'target':'Hero','impulse':{'x':1,'y':0}}")
                .finds(Code.CANNOT_MOVE, "set its velocity");
    }

    @Test
    void onlyAPlayerJumpsAndIn2DItCannotBeAimed() {
        running(HERO, "Jump", "{}").isClean();
        running(CRATE, "Jump", "{}").finds(Code.CANNOT_MOVE, "'Crate'", "class Player");
        running(HERO, "Face", "{'position':{'x':1,'y':0}}").finds(Code.CANNOT_MOVE, "last walked");
    }

    @Test
    void aPlayerThatFollowsItsParentAndAFollowerWithoutOneAreFound() {
        Level level =
                new Level(json("{'entities':[" + HERO + "," + CRATE + "]}").asObj());
        check(with(level, "{'parents':{'Hero':'Crate'},'follows':{'Hero':true}}"))
                .finds(Code.PLAYER_HELD, "cannot walk")
                .mended();
        check(with(level, "{'follows':{'Crate':true}}"))
                .finds(Code.UNKNOWN_NAME, "gives it none")
                .mended();
    }
}

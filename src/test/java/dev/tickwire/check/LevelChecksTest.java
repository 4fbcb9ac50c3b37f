package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.attached;
import static dev.tickwire.check.Checked.bound;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.types;
import static dev.tickwire.check.Checked.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelChecksTest {
    private static final String BALL = "'class':'Primitive','shape':'CIRCLE','config':{'radius':1}";

    private static String entity(String members) {
        return "{'entities':[{" + members.replace("BALL", BALL) + "}]}";
    }

    private static Level pair(String settings) {
        return with(
                Level.EMPTY.withEntities(List.of(
                        Entity.of("Player").withName("Panel"),
                        Entity.of("Player").withName("Button"))),
                settings);
    }

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            LOAD_FAILS      | shape             | 'class':'Trigger','shape':'SQUARE','config':{'dimensions':{'x':1,'y':1}} | 'class':'Trigger','shape':'BOX','config':{'dimensions':{'x':1,'y':1}}
            LOAD_FAILS      | shape             | 'class':'Primitive','shape':'circle','config':{'radius':1} | BALL
            LOAD_FAILS      | events.tick$      | BALL,'events':{'tick$':null}      | BALL,'events':{}
            WRONG_TYPE      | name              | BALL,'name':7                     | BALL,'name':'7'
            WRONG_TYPE      | position.x        | BALL,'position':{'x':'1','y':2}   | BALL,'position':{'x':1,'y':2}
            WRONG_TYPE      | events.tick$      | BALL,'events':{'tick$':['Log']}   | BALL,'events':{'tick$':'Log'}
            WRONG_TYPE      | config.body.bodyType | 'class':'Primitive','shape':'PLANE','config':{'body':{'bodyType':'Static'}} | 'class':'Primitive','shape':'PLANE','config':{'body':{'bodyType':'static'}}
            MISSPELLED_KEY  | postion           | BALL,'postion':{'x':1,'y':2}      | BALL,'position':{'x':1,'y':2}
            MISSPELLED_KEY  | Class             | 'Class':'Player'                  | 'class':'Player'
            UNKNOWN_KEY     | comment           | BALL,'comment':'x'                | BALL
            UNKNOWN_KEY     | config.colour     | 'class':'Primitive','shape':'CIRCLE','config':{'radius':1,'colour':1} | BALL
            NULL_VALUE      | events            | BALL,'events':null                | BALL
            NEGATIVE_SIZE   | config.radius     | 'class':'Primitive','shape':'CIRCLE','config':{'radius':-1} | BALL
            NEGATIVE_SIZE   | config.dimensions.y | 'class':'Trigger','config':{'dimensions':{'x':1,'y':-2}} | 'class':'Trigger','config':{'dimensions':{'x':1,'y':2}}
            NEGATIVE_SIZE   | config.centersDistance | 'class':'Player','config':{'centersDistance':-1} | 'class':'Player','config':{'centersDistance':1}
            NEGATIVE_SIZE   | config.children[0].radius | 'class':'Primitive','shape':'COMPOUND','config':{'children':[{'shape':'CIRCLE','radius':-1}]} | 'class':'Primitive','shape':'COMPOUND','config':{'children':[{'shape':'CIRCLE','radius':1}]}
            OBSOLETE_CLASS  | class             | 'class':'Circle','config':{'radius':1} | BALL
            OBSOLETE_KEY    | config.body.dynamic | 'class':'Primitive','shape':'PLANE','config':{'body':{'dynamic':true}} | 'class':'Primitive','shape':'PLANE','config':{'body':{}}
            BODY_NOT_STATIC | config.body.dynamic | 'class':'Primitive','shape':'PLANE','config':{'body':{'dynamic':false}} | 'class':'Primitive','shape':'PLANE','config':{'body':{'bodyType':'static'}}
            UNDECLARED_CLASS | class            | 'class':'player'                  | 'class':'Player'
            UNDECLARED_NODE_TYPE | events.onCollisionEnd | BALL,'events':{'onCollisionEnd':'RemoveEntiy'} | BALL,'events':{'onCollisionEnd':'RemoveEntity'}
            UNKNOWN_EVENT   | events.tick       | BALL,'events':{'tick':'Log'}      | BALL,'events':{'tick$':'Log'}
            EVENT_NEVER_FIRES | events.disposed$ | BALL,'events':{'disposed$':'Log'} | BALL,'events':{'onRemoved$':'Log'}
            """)
    void aFaultOfAnEntityIsFoundAtItsPathAndMended(Code code, String path, String wrong, String right) {
        Checked checked = check(entity(wrong)).finds(code);
        assertThat(checked.problems().get(0).path()).hasToString("entities[0]." + path);
        checked.mendsTo(entity(right));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            WRONG_TYPE  | entities[0]                  | {'entities':[3]}
            WRONG_TYPE  | blueprints                   | {'entities':[],'blueprints':[]}
            WRONG_TYPE  | blueprints.g                 | {'entities':[],'blueprints':{'g':'x'}}
            WRONG_TYPE  | blueprints.g.links           | {'entities':[],'blueprints':{'g':{'nodes':[],'links':{}}}}
            WRONG_TYPE  | blueprints.g.links[0].from   | {'entities':[],'blueprints':{'g':{'nodes':[],'links':[{'from':'a','to':'b'}]}}}
            WRONG_TYPE  | blueprints.g.nodes[0].id     | {'entities':[],'blueprints':{'g':{'nodes':[{'id':1,'type':'Log'}]}}}
            MISSING_KEY | blueprints.g                 | {'entities':[],'blueprints':{'g':{}}}
            MISSING_KEY | entities[0].position         | {'entities':[{'class':'Player','position':{'x':1}}]}
            LOAD_FAILS  | entities[0].config.radius    | {'entities':[{'class':'Primitive','shape':'CIRCLE'}]}
            NO_ENTRY    | entities[0].events.tick$     | {'entities':[{'class':'Player','events':{'tick$':'OnStart'}}]}
            """)
    void whatTheModelReadsAsAbsentIsReportedWithItsPath(Code code, String path, String level) {
        assertThat(check(level).finds(code).problems().get(0).path()).hasToString(path);
    }

    @Test
    void aClassOfTheGamesMayHoldAnythingAndIsMentionedOnce() {
        String level =
                "{'entities':[{'class':'Coin','position':'here','config':[1],'shape':4,'events':{'onTaken':'Log'}},{'class':'Coin'}]}";
        assertThat(check(level).finds(Code.UNDECLARED_CLASS, "used 2 times").problems())
                .hasSize(1)
                .noneMatch(Problem::isError);
        check(check(level).content(), types("{'classes':{'Coin':{'events':{'onTaken':{}}}}}"))
                .isClean();
        check(check(level).content(), types("{'classes':{'Coin':{'events':{'onTake':{}}}}}"))
                .finds(Code.UNDECLARED_EVENT)
                .mended();
        check(check(entity("'class':'Box'")).content(), types("{'classes':{'Box':{}}}"))
                .isClean();
    }

    @Test
    void theRarerSpellingOfAnUndeclaredClassIsQuestioned() {
        assertThat(check("{'entities':[{'class':'coin'},{'class':'Coin'},{'class':'Coin'}]}")
                        .problems()
                        .get(0)
                        .fix()
                        .label())
                .isEqualTo("Change to \"Coin\"");
    }

    @Test
    void aSecondEntityOfOneNameGetsAFreeOne() {
        Content mended = check(
                        "{'entities':[{'class':'Player','name':'A'},{'class':'Player','name':'A'},{'class':'Player','name':'A'}]}")
                .finds(Code.LOAD_FAILS, "same name")
                .at(new Place.OfEntity(1), "entities[1].name")
                .mended();
        assertThat(mended.asLevel().entities().get(0).name()).isEqualTo("A");
    }

    @Test
    void aBindingThatMeantABlueprintGetsIt() {
        Function<String, Level> binding = json -> Level.EMPTY
                .withEntities(List.of(Entity.of("Player").withBinding("tick$", Graphs.json(json))))
                .withBlueprint("patrol", graph().logs("a").input("in", "a").build());
        Stream.of("'Patrol'", "{'type':'patrol'}")
                .forEach(wrong -> check(binding.apply(wrong))
                        .only(Code.UNDECLARED_NODE_TYPE)
                        .finds(Code.UNDECLARED_NODE_TYPE, "the blueprint 'patrol'")
                        .mendsTo(binding.apply("'patrol'")));
    }

    @Test
    void aBoundGraphNeedsAnInAndAnAttachedOneDoesNot() {
        Function<Graphs, Level> ticking = graph -> bound("{'class':'Player','name':'Hero'}", "tick$", graph);
        Level correct = ticking.apply(graph().logs("a").input("in", "a"));
        check(ticking.apply(graph().logs("a").input("start", "a")))
                .finds(Code.NO_ENTRY, "no input 'in'")
                .mendsTo(correct);
        check(ticking.apply(graph().logs("a")))
                .only(Code.NO_ENTRY)
                .finds(Code.NO_ENTRY)
                .mendsTo(correct);
        check(ticking.apply(graph().node("s", "OnStart")))
                .finds(Code.NO_ENTRY)
                .mendsTo(attached(graph().node("s", "OnStart")));
    }

    @Test
    void aPrimitiveMissesItsSpawnEventAndStartsFromOnStartInstead() {
        Content mended = check(bound(
                        "{" + BALL + "}", Entity.ATTACH_EVENT, graph().logs("a").input("in", "a")))
                .finds(Code.EVENT_NEVER_FIRES, "OnStart")
                .mended();
        assertThat(mended.blueprint("g").nodes()).extracting(GraphNode::type).containsExactly("Log", "OnStart");
    }

    @Test
    void parentsMustExistAndMakeNoLoop() {
        Level correct = pair("{'parents':{'Button':'Panel'}}");
        check(pair("{'parents':{'Button':'Panel','Panel':'Button'}}"))
                .finds(Code.BAD_PARENTS, "Button, Panel")
                .mendsTo(correct);
        check(pair("{'parents':{'Button':'panel'}}")).finds(Code.UNKNOWN_NAME).mendsTo(correct);
        check(pair("{'parents':{'Buton':'Panel'}}")).finds(Code.UNKNOWN_NAME).mendsTo(correct);
        check(pair("{'parent':{'Button':'Panel'}}")).finds(Code.MISSPELLED_KEY).mendsTo(correct);
    }

    @Test
    void tagsAreListsOnEntitiesOrTemplates() {
        check(pair("{'tags':{'Panel':'ui'}}")).finds(Code.WRONG_TYPE).mendsTo(pair("{'tags':{'Panel':['ui']}}"));
        check(pair("{'tags':{'Ghost':['ui']}}")).finds(Code.UNKNOWN_NAME).mendsTo(pair("{'tags':{}}"));
    }

    @Test
    void aTemplateIsCheckedLikeAnEntity() {
        check(pair("{'templates':{'Shot':{'class':'Primitive','shape':'CIRCLE'}}}"))
                .finds(Code.LOAD_FAILS, "cannot be spawned")
                .at(new Place.OfTemplate("Shot"), "blueprints.$level.nodes[0].settings.templates.Shot.config.radius");
        check(pair("{'templates':{'Shot':{'class':'Player','events':{'tick':'Log'}}}}"))
                .finds(Code.UNKNOWN_EVENT)
                .mended();
    }
}

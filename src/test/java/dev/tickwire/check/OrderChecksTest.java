package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.bound;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.types;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class OrderChecksTest {
    private static Graphs adding() {
        return graph().node("tick", "OnTick").node("dice", "Random").node("add", "Add");
    }

    private static Graphs disposing() {
        return graph().node("go", "Relay")
                .node("me", "Self")
                .node("remove", "RemoveEntity", "{'dispose':true}")
                .logs("bye")
                .input("in", "go")
                .link("me", "remove.entity");
    }

    private static Graphs delayed(String source, String settings) {
        return graph().node("from", source, settings)
                .node("dice", "Random")
                .node("wait", "Delay")
                .node("add", "Add")
                .link("from", "dice")
                .link("dice", "add.b")
                .chain("from", "wait", "add");
    }

    @Test
    void aLateParameterIsMovedBeforeItsTrigger() {
        check(adding().link("tick", "add").link("tick", "dice").link("dice", "add.b"))
                .finds(Code.LATE_PARAMETER, "'b' only after")
                .at(new Place.OfLink("main", 2), "links[2]")
                .mendsTo(adding().link("tick", "dice").link("tick", "add").link("dice", "add.b"));
    }

    @Test
    void aLaterOutputOfASequenceIsLateToo() {
        BiFunction<String, String, Graphs> steps = (trigger, parameter) -> adding().node("seq", "Sequence")
                .link("tick", "seq")
                .link(trigger, "add")
                .link(parameter, "dice")
                .link("dice", "add.b");
        check(steps.apply("seq.0", "seq.1")).finds(Code.LATE_PARAMETER).offersNoFix();
        check(steps.apply("seq.1", "seq.0")).isClean();
    }

    @Test
    void anEventNodeFiresItsRecordBeforeItsData() {
        Supplier<Graphs> heard =
                () -> graph().node("l", "Listen", "{'name':'x'}").node("add", "Add");
        check(heard.get().link("l.out", "add.b").link("l.event", "add")).finds(Code.LATE_PARAMETER);
        check(heard.get().link("l.out", "add").link("l.event", "add.b")).isClean();
    }

    @Test
    void anotherFiringAnotherChoiceOrASecondTriggerIsNotLate() {
        check(adding().node("s", "OnStart")
                        .link("tick", "add")
                        .link("s", "dice")
                        .link("dice", "add.b"))
                .isClean();
        check(adding().node("if", "Branch")
                        .link("tick", "if")
                        .link("if.true", "add")
                        .link("if.false", "dice")
                        .link("dice", "add.b"))
                .isClean();
        check(adding().link("tick", "add")
                        .link("tick", "dice")
                        .link("dice", "add.b")
                        .link("dice", "add"))
                .isClean();
    }

    @Test
    void overlappingDelaysShareAParameterThatWasSetBeforeThem() {
        check(delayed("OnTick", "{}"))
                .finds(Code.SHARED_PARAMETER, "before Delay '1'", "Remember")
                .at(new Place.OfLink("main", 1), "links[1]");
        check(delayed("Interval", "{'seconds':0.5}")).finds(Code.SHARED_PARAMETER);
    }

    @Test
    void delaysThatCannotOverlapShareNothing() {
        check(delayed("OnStart", "{}")).isClean();
        check(delayed("Interval", "{'seconds':2}")).isClean();
        check(delayed("Listen", "{'name':'x','once':true}")).isClean();
        check(adding().node("wait", "Delay")
                        .chain("tick", "wait", "dice")
                        .link("dice", "add.b")
                        .link("wait", "add"))
                .isClean();
    }

    @Test
    void aDelayAfterOrBesideItsOwnersRemovalNeverFinishes() {
        Function<String, Graphs> parts = settings -> graph().node("go", "Relay")
                .node("end", "Destroy", settings)
                .node("wait", "Delay")
                .input("in", "go");
        check(parts.apply("{}").chain("go", "end", "wait"))
                .finds(Code.DELAY_AFTER_REMOVAL, "never finishes")
                .at(new Place.OfNode("main", "wait"), "nodes[2]");
        check(parts.apply("{}").link("go", "wait").link("go", "end")).finds(Code.DELAY_AFTER_REMOVAL);
        check(parts.apply("{'keep':true}").chain("go", "end", "wait")).finds(Code.DELAY_WHILE_REMOVED);
        check(parts.apply("{'keep':true}").node("back", "Restore").chain("go", "end", "wait", "back"))
                .finds(Code.DELAY_WHILE_REMOVED, "nothing else restores");
        check(parts.apply("{'keep':true}")
                        .node("hear", "Listen", "{'name':'x'}")
                        .node("back", "Restore", "{'target':{'$expr':'value'}}")
                        .link("hear", "back")
                        .chain("go", "end", "wait"))
                .isClean();
        check(parts.apply("{}").chain("go", "wait", "end")).isClean();
        check(parts.apply("{'target':{'$expr':'value'}}").chain("go", "end", "wait"))
                .isClean();
        check(parts.apply("{}")
                        .node("if", "Branch")
                        .chain("go", "if.true", "end")
                        .link("go", "wait"))
                .isClean();
        check(parts.apply("{}")
                        .node("if", "Branch")
                        .chain("go", "if.true", "end")
                        .link("if.false", "wait"))
                .isClean();
    }

    @Test
    void aDisposalOfTheOwnerIsMovedBehindTheLinksThatItWouldCut() {
        check(disposing().link("go", "me").link("go", "bye"))
                .finds(Code.LINKS_AFTER_DISPOSE, "Log 'bye'")
                .mendsTo(disposing().link("go", "bye").link("go", "me"));
    }

    @Test
    void anEventOfTheGamesMayGiveTheOwnerAndATriggersDoesNot() {
        Supplier<Graphs> graph = () -> graph().node("go", "Relay")
                .node("remove", "RemoveEntity", "{'dispose':true}")
                .logs("bye")
                .input("in", "go")
                .link("go", "remove.entity")
                .link("go", "bye");
        Level coin = bound("{'class':'Coin'}", "onCollected", graph.get());
        check(coin, types("{'classes':{'Coin':{'events':{'onCollected':{}}}}}"))
                .finds(Code.LINKS_AFTER_POSSIBLE_DISPOSE)
                .mended();
        check(
                        coin,
                        types(
                                "{'classes':{'Coin':{'shape':'CIRCLE','config':{'radius':1},'events':{'onCollected':{'contact':'enter','gives':'self'}}}}}"))
                .finds(Code.LINKS_AFTER_DISPOSE)
                .mended();
        check(bound("{'class':'Trigger','config':{'dimensions':{'x':1,'y':1}}}", "onEntityEntered", graph.get()))
                .isClean();
    }
}

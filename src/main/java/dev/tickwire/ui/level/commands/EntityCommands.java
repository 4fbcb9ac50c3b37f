package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.NewEntities;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.palette.Picker;
import dev.tickwire.ui.palette.Picker.Choice;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds entities, and parents, templates and selects them. */
public record EntityCommands(Editing editing, Navigation navigation, Shell shell) {
    private static final Set<String> USUAL =
            Set.of(EngineClasses.TRIGGER, EngineClasses.PRIMITIVE, EngineClasses.PLAYER);

    public void addAtFreePlace() {
        add(NewEntities.freePlace(
                editing.level(),
                WorldSetup.of(editing.level(), editing.catalog().get())));
    }

    /** Asks for a class, and adds an entity of it there. */
    public void add(Vec position) {
        Stream<Choice> known = Names.of(editing.uses(), Subject.CLASS).stream()
                .sorted(Comparator.comparing(name -> !USUAL.contains(name)))
                .map(name -> new Choice(name, ClassGuide.of(name).purpose(), () -> addOfClass(name, position)));
        Choice other = new Choice(
                "Another class…",
                "one that your game registers",
                () -> Dialogs.askText(shell, "Class of the new entity", "Add", "", name -> null)
                        .ifPresent(name -> addOfClass(name, position)));
        Stream<Choice> templates = editing.content().resolver().templates().keySet().stream()
                .map(name -> new Choice(name, "like the template", () -> place(name, position)));
        Picker.show(
                shell,
                "Add an entity of class…",
                Stream.of(known, templates, Stream.of(other)).flatMap(some -> some));
    }

    /** Adds an entity like one of the level's or a library's templates, to the level that is played. */
    public void place(String template, Vec position) {
        editing.show(editing.played().get());
        append("Add " + template, TemplateEdits.placeAt(template, position));
    }

    private void addOfClass(String className, Vec position) {
        FreshNames names = new FreshNames(editing.level());
        boolean isOnlyPlayer = className.equals(EngineClasses.PLAYER) && names.objection(className) == null;
        String name = isOnlyPlayer ? className : names.next(className);
        askWhether3D()
                .map(threeD -> WorldSetup.of(
                        editing.content().asLevel(), editing.catalog().get(), threeD))
                .ifPresent(world ->
                        append("Add " + className, EntityEdits.add(NewEntities.of(className, name, position, world))));
    }

    /** Only a level without entities leaves it open. */
    private Optional<Boolean> askWhether3D() {
        boolean threeD = Dimensions.isThreeD(editing.level());
        String rule = "Its first entity decides. 2D is in pixels, with Y down; 3D is in metres, with Z up.";
        return threeD || !editing.level().entities().isEmpty()
                ? Optional.of(threeD)
                : Dialogs.either(shell, "Is this level 2D or 3D?", rule, "2D", "3D")
                        .map(flat -> !flat);
    }

    /** Applies an edit that adds one entity, and selects that. */
    public void append(String label, Edit edit) {
        if (editing.apply(label, edit)) {
            navigation.reveal(new Place.OfEntity(editing.level().entities().size() - 1));
        }
    }

    /** A choice for each of the level's entities. */
    static Stream<Choice> choices(Level level, IntPredicate offered, IntConsumer onPick) {
        List<Entity> all = level.entities();
        return IntStream.range(0, all.size())
                .filter(offered)
                .mapToObj(at -> new Choice(all.get(at).labelAt(at), all.get(at).className(), () -> onPick.accept(at)));
    }

    public void setParent(Targets.Placed children) {
        Set<Integer> own = Set.copyOf(children.indices());
        Choice none = new Choice("No parent", "", () -> editing.apply("Set parent", EntityEdits.clearParent(children)));
        Stream<Choice> others = choices(
                editing.level(),
                at -> !own.contains(at),
                at -> editing.apply("Set parent", EntityEdits.setParent(children, at)));
        Picker.show(
                shell,
                "Parent of " + LevelSelection.describe(children, editing.level()),
                Stream.concat(Stream.of(none), others));
    }

    public void makeTemplate() {
        Set<Integer> selected = new LevelSelection(editing, navigation).targets() instanceof Targets.Placed placed
                ? Set.copyOf(placed.indices())
                : Set.of();
        if (selected.size() == 1) {
            selected.forEach(this::makeTemplate);
        } else if (editing.level().entities().isEmpty()) {
            shell.notifyWarning("A spawn template is made from an entity. Add one first.");
        } else {
            IntPredicate offered = at -> selected.isEmpty() || selected.contains(at);
            Picker.show(shell, "Make a spawn template from…", choices(editing.level(), offered, this::makeTemplate));
        }
    }

    private void makeTemplate(int index) {
        Entity entity = editing.level().entities().get(index);
        String question = "A Spawn node makes entities like " + entity.labelAt(index)
                + " from the template, bindings and tags included. Should the entity itself stay in the level?";
        Dialogs.either(shell, "Make a spawn template", question, "Take it out", "Keep it too")
                .ifPresent(takenOut -> {
                    FreshNames names = new FreshNames(editing.level());
                    String own = entity.name();
                    String wanted = own == null ? entity.className() : own + "Template";
                    String name =
                            own != null && takenOut ? own : Ids.freeName(wanted, each -> names.objection(each) != null);
                    if (editing.apply("Make spawn template", TemplateEdits.fromEntity(index, name, !takenOut))) {
                        navigation.reveal(new Place.OfTemplate(name));
                    }
                });
    }

    public void selectSameClass(Targets.Placed some) {
        Set<String> classes =
                some.in(editing.level()).stream().map(Entity::className).collect(Collectors.toSet());
        List<Entity> all = editing.level().entities();
        IntStream alike = IntStream.range(0, all.size())
                .filter(at -> classes.contains(all.get(at).className()));
        navigation.selection().set(Selection.ofEntities(alike.boxed().toList()));
    }
}

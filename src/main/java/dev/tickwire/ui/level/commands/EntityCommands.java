package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.NewEntities;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.palette.Picker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** Adds entities, and parents, templates and selects them. */
public record EntityCommands(Session session) {
    private static final int NO_PARENT = -1;
    private static final Map<String, String> PURPOSES = Map.ofEntries(
            Map.entry("Primitive", "a solid shape: a wall, a door, a crate"),
            Map.entry("Trigger", "an area that notices who enters"),
            Map.entry("Player", "a character that the keys steer"),
            Map.entry("Sound", "a sound or a piece of music"),
            Map.entry("Environment", "the scene's background"),
            Map.entry("ParallaxLayer", "a picture that scrolls with the view (2D)"),
            Map.entry("Camera", "a point of view (3D)"),
            Map.entry("Light", "a light source (3D)"),
            Map.entry("Glb", "a model from a .glb file (3D)"),
            Map.entry("GgCar", "a car that can be driven (3D)"),
            Map.entry("MapGraph", "a large map, loaded piece by piece (3D)"));

    /** Something that can be added, and what adding it does. */
    private record Choice(String name, String note, Runnable add) {}

    public void register() {
        ObservableValue<Boolean> some = Selections.hasEntities(session.editing(), session.navigation());
        session.shell()
                .actions()
                .handle(
                        Action.ADD_ENTITY,
                        () -> add(NewEntities.freePlace(level())),
                        LevelCommands.inLevel(session.editing()));
        session.shell().actions().handle(Action.SET_PARENT, this::setParent, some);
        session.shell()
                .actions()
                .handle(Action.MAKE_TEMPLATE, this::makeTemplate, LevelCommands.inLevel(session.editing()));
        session.shell().actions().handle(Action.SELECT_SAME_CLASS, this::selectSameClass, some);
    }

    /** Asks for a class, and adds an entity of it there. */
    public void add(Vec position) {
        List<Choice> choices = new ArrayList<>();
        Names.of(session.editing().uses(), Naming.Subject.CLASS).stream()
                .sorted(Comparator.comparing(
                        name -> !List.of("Trigger", "Primitive", "Player").contains(name)))
                .forEach(name -> choices.add(new Choice(
                        name,
                        session.editing().catalog().get().entityClass(name).origin() == Origin.ENGINE
                                ? PURPOSES.getOrDefault(name, "the engine's")
                                : "your game's",
                        () -> addOfClass(name, position))));
        choices.add(new Choice(
                "Another class…",
                "one that your game registers",
                () -> Dialogs.askText(session.shell(), "Class of the new entity", "Add", "", name -> null)
                        .ifPresent(name -> addOfClass(name, position))));
        Picker.show(
                session.shell(),
                "Add an entity of class…",
                choices,
                Choice::name,
                Choice::note,
                choice -> choice.add().run());
    }

    private void addOfClass(String className, Vec position) {
        boolean threeD = Dimensions.isThreeD(level());
        if (level().entities().isEmpty() && !threeD) {
            Optional<Boolean> flat = Dialogs.either(
                    session.shell(),
                    "Is this level 2D or 3D?",
                    "Its first entity decides. 2D is in pixels, with Y down; 3D is in metres, with Z up.",
                    "2D",
                    "3D");
            if (flat.isEmpty()) {
                return;
            }
            threeD = !flat.get();
        }
        FreshNames names = new FreshNames(level());
        String name =
                names.objection(className) == null && className.equals("Player") ? className : names.next(className);
        append("Add " + className, EntityEdits.add(NewEntities.of(className, name, position, threeD)));
    }

    /** Applies an edit that adds one entity, and selects that. */
    public void append(String label, Edit edit) {
        if (session.editing().apply(label, edit)) {
            session.navigation().reveal(new Place.OfEntity(level().entities().size() - 1));
        }
    }

    public void setParent() {
        Selections.entities(session.editing(), session.navigation()).ifPresent(children -> {
            List<Entity> entities = level().entities();
            Set<Integer> own = Set.copyOf(children.indices());
            List<Integer> choices = IntStream.range(NO_PARENT, entities.size())
                    .boxed()
                    .filter(index -> !own.contains(index))
                    .toList();
            Picker.show(
                    session.shell(),
                    "Parent of " + Selections.describe(children, level()),
                    choices,
                    index -> index == NO_PARENT
                            ? "No parent"
                            : entities.get(index).labelAt(index),
                    index -> index == NO_PARENT ? "" : entities.get(index).className(),
                    index -> session.editing()
                            .apply(
                                    "Set parent",
                                    index == NO_PARENT
                                            ? EntityEdits.clearParent(children)
                                            : EntityEdits.setParent(children, index)));
        });
    }

    public void makeTemplate() {
        List<Integer> indices = Selections.entities(session.editing(), session.navigation())
                .map(Targets.Placed::indices)
                .orElse(List.of());
        List<Entity> entities = level().entities();
        if (indices.size() == 1) {
            makeTemplate(indices.get(0));
        } else if (entities.isEmpty()) {
            session.shell().notifyWarning("A spawn template is made from an entity. Add one first.");
        } else {
            Picker.show(
                    session.shell(),
                    "Make a spawn template from…",
                    indices.isEmpty()
                            ? IntStream.range(0, entities.size()).boxed().toList()
                            : indices,
                    index -> entities.get(index).labelAt(index),
                    index -> entities.get(index).className(),
                    this::makeTemplate);
        }
    }

    private void makeTemplate(int index) {
        Entity entity = level().entities().get(index);

        String question = "A Spawn node makes entities like " + entity.labelAt(index)
                + " from the template, bindings and tags included. Should the entity itself stay in the level?";
        Dialogs.either(session.shell(), "Make a spawn template", question, "Take it out", "Keep it too")
                .ifPresent(takenOut -> {
                    boolean keep = !takenOut;
                    FreshNames names = new FreshNames(level());
                    String own = entity.name();
                    String name = own != null && !keep
                            ? own
                            : Ids.freeName(
                                    Objects.requireNonNullElse(own, entity.className())
                                            + (own == null ? "" : "Template"),
                                    wanted -> names.objection(wanted) != null);
                    if (session.editing().apply("Make spawn template", TemplateEdits.fromEntity(index, name, keep))) {
                        session.navigation().reveal(new Place.OfTemplate(name));
                    }
                });
    }

    public void selectSameClass() {
        Selections.entities(session.editing(), session.navigation()).ifPresent(some -> {
            Set<String> classes =
                    some.in(level()).stream().map(Entity::className).collect(Collectors.toSet());
            List<Entity> all = level().entities();
            session.navigation()
                    .selection()
                    .set(Selection.ofEntities(IntStream.range(0, all.size())
                            .filter(index -> classes.contains(all.get(index).className()))
                            .boxed()
                            .toList()));
        });
    }

    private Level level() {
        return session.editing().content().asLevel();
    }
}

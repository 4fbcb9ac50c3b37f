package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.palette.Picker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.Dragboard;
import org.jspecify.annotations.Nullable;

/** The ways to a new binding: by dropping, and by choosing whichever of blueprint and entity is not selected. */
public record BindCommands(Session session) {
    private static final Bindable NEW = new Bindable(Bindable.Kind.NEW_BLUEPRINT, "New blueprint…");

    private record Owner(String name, String note, Targets targets) {}

    public void register() {
        session.shell()
                .actions()
                .handle(Action.BIND_BLUEPRINT, this::bindSelection, LevelCommands.inLevel(session.editing()));
    }

    /** What dropping on these entities would do; null if nothing that can be bound is being dragged. */
    public @Nullable Runnable dropOn(Targets targets, Dragboard board) {
        if (board.getContent(Drags.BLUEPRINT) instanceof String name && level().blueprint(name) != null) {
            return () -> bind(targets, new Bindable(Bindable.Kind.BLUEPRINT, name));
        }
        return board.getContent(Drags.NODE_TYPE) instanceof String type
                        && canBind(session.editing().catalog().get().nodeType(type))
                ? () -> bind(targets, new Bindable(Bindable.Kind.NODE, type))
                : null;
    }

    /** With no entity selected, it binds the blueprint that is selected or open. */
    private void bindSelection() {
        Targets targets = Selections.targets(
                session.navigation().selection().get(), session.editing().content());
        if (targets != null) {
            chooseBindable(targets);
        } else if (session.navigation().selection().get() instanceof Selection.OfBlueprint chosen) {
            chooseOwner(chosen.name());
        } else if (session.navigation().openBlueprint().get() != null) {
            chooseOwner(session.navigation().openBlueprint().get().blueprint());
        } else {
            session.shell().notifyWarning("Select the entities to bind a blueprint to.");
        }
    }

    public void chooseBindable(Targets targets) {
        Level level = level();
        List<Bindable> choices = new ArrayList<>(List.of(NEW));
        level.blueprintNames().stream()
                .filter(name -> !Wrappers.isWrapper(name, level))
                .forEach(name -> choices.add(new Bindable(Bindable.Kind.BLUEPRINT, name)));
        session.editing().catalog().get().nodeTypes().stream()
                .filter(BindCommands::canBind)
                .forEach(type -> choices.add(new Bindable(Bindable.Kind.NODE, type.name())));
        Picker.show(
                session.shell(),
                "Bind to " + Selections.describe(targets, level),
                choices,
                Bindable::name,
                choice -> choice.kind() == Bindable.Kind.NODE ? "one node" : "blueprint",
                choice -> {
                    if (choice.equals(NEW)) {
                        new LevelCommands(session)
                                .askBlueprintName(suggestName(targets))
                                .ifPresent(name -> bind(targets, new Bindable(Bindable.Kind.NEW_BLUEPRINT, name)));
                    } else {
                        bind(targets, choice);
                    }
                });
    }

    public void chooseOwner(String blueprint) {
        List<Entity> entities = level().entities();
        List<Owner> owners = new ArrayList<>();
        IntStream.range(0, entities.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        index -> entities.get(index).className(), LinkedHashMap::new, Collectors.toList()))
                .forEach((className, indices) -> {
                    if (indices.size() > 1) {
                        owners.add(new Owner(
                                "Every " + className, indices.size() + " entities", new Targets.Placed(indices)));
                    }
                });
        level().settings()
                .templates()
                .keys()
                .forEach(name -> owners.add(new Owner(name, "template", new Targets.Template(name))));
        for (int i = 0; i < entities.size(); i++) {
            owners.add(
                    new Owner(entities.get(i).labelAt(i), entities.get(i).className(), new Targets.Placed(List.of(i))));
        }
        Picker.show(
                session.shell(),
                "Bind " + blueprint + " to…",
                owners,
                Owner::name,
                Owner::note,
                owner -> bind(owner.targets(), new Bindable(Bindable.Kind.BLUEPRINT, blueprint)));
    }

    public void turnIntoGraph(BindingEdits edits, Member inline) {
        LevelCommands commands = new LevelCommands(session);
        commands.askBlueprintName(suggestName(edits.targets()))
                .ifPresent(name -> commands.applyAndOpen(
                        "Turn " + inline.title() + " into a graph", edits.turnIntoGraph(inline, name), name));
    }

    private void bind(Targets targets, Bindable bindable) {
        BindViewModel choice =
                new BindViewModel(level(), session.editing().catalog().get(), targets, bindable);
        if (new BindDialog(choice).ask(session.shell())
                && session.editing().apply("Bind " + bindable.name(), choice.edit())) {
            session.shell().notifyStatus(choice.outcome());
            if (bindable.kind() == Bindable.Kind.NEW_BLUEPRINT) {
                openAtEntry(bindable.name());
            } else {
                session.navigation()
                        .selection()
                        .set(
                                targets instanceof Targets.Placed placed
                                        ? Selection.ofEntities(placed.indices())
                                        : new Selection.OfTemplate(
                                                targets.names(level()).get(0)));
            }
        }
    }

    /** Gives the keyboard to the output that the bound event reaches, so that the next node is wired to it. */
    private void openAtEntry(String blueprint) {
        new LevelCommands(session).open(blueprint);
        Obj inputs = level().blueprintOrEmpty(blueprint).inputs();
        if (inputs.has(Blueprint.ENTRY)) {
            session.navigation()
                    .reveal(new Place.OfNode(
                            blueprint, PinRef.of(inputs.get(Blueprint.ENTRY)).node()));
            session.shell().actions().run(Action.NEXT_PIN);
        }
    }

    private String suggestName(Targets targets) {
        Entity first = targets.in(level()).get(0);
        return (targets.in(level()).size() == 1
                        ? Objects.requireNonNullElse(first.name(), first.className())
                        : first.className())
                .toLowerCase(Locale.ROOT);
    }

    private static boolean canBind(NodeType type) {
        return type.signature(Obj.EMPTY).defaultPin() != null;
    }

    private Level level() {
        return session.editing().content().asLevel();
    }
}

package dev.tickwire.ui.level.commands;

import com.google.common.collect.Multimaps;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Member;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.Wrappers;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.level.commands.NewBinding.Kind;
import dev.tickwire.ui.palette.Picker;
import dev.tickwire.ui.palette.Picker.Choice;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.Dragboard;
import org.jspecify.annotations.Nullable;

/** The ways to a new binding: by dropping, and by choosing whichever of blueprint and entity is not selected. */
public record BindCommands(Editing editing, Navigation navigation, Shell shell) {
    /** What dropping on these entities would do; null if nothing that can be bound is being dragged. */
    public @Nullable Runnable dropOn(Targets targets, Dragboard board) {
        if (board.getContent(Drags.BLUEPRINT) instanceof String name
                && editing.content().resolver().blueprint(name) != null) {
            return () -> bind(targets, Kind.BLUEPRINT, name);
        }
        return board.getContent(Drags.NODE_TYPE) instanceof String type
                        && canBind(editing.catalog().get().nodeType(type))
                ? () -> bind(targets, Kind.NODE, type)
                : null;
    }

    /** With no entity selected, it binds the blueprint that is selected or open. */
    public void bindSelection() {
        Targets targets = new LevelSelection(editing, navigation).targets();
        if (targets != null) {
            chooseWhatToBind(targets);
        } else if (navigation.selection().get() instanceof Selection.OfBlueprint chosen) {
            chooseOwner(chosen.name());
        } else if (navigation.openBlueprint().get() != null) {
            chooseOwner(navigation.openBlueprint().get().blueprint());
        } else {
            shell.notifyWarning("Select the entities to bind a blueprint to.");
        }
    }

    private void chooseWhatToBind(Targets targets) {
        Choice fresh = new Choice(
                "New blueprint…",
                "blueprint",
                () -> askName(targets).ifPresent(name -> bind(targets, Kind.NEW_BLUEPRINT, name)));
        Stream<Choice> blueprints = editing.content().resolver().blueprintNames().stream()
                .filter(name -> !Wrappers.isWrapper(name, editing.level()))
                .map(name -> new Choice(
                        name,
                        editing.level().blueprint(name) == null ? "library blueprint" : "blueprint",
                        () -> bind(targets, Kind.BLUEPRINT, name)));
        Stream<Choice> nodes = editing.catalog().get().nodeTypes().stream()
                .filter(BindCommands::canBind)
                .map(type -> new Choice(type.name(), "one node", () -> bind(targets, Kind.NODE, type.name())));
        Picker.show(
                shell,
                "Bind to " + LevelSelection.describe(targets, editing.level()),
                Stream.of(Stream.of(fresh), blueprints, nodes).flatMap(some -> some));
    }

    private void chooseOwner(String blueprint) {
        Consumer<Targets> bind = targets -> bind(targets, Kind.BLUEPRINT, blueprint);
        List<Entity> entities = editing.level().entities();
        List<Integer> indices = IntStream.range(0, entities.size()).boxed().toList();
        Map<String, List<Integer>> byClass =
                Multimaps.asMap(Multimaps.index(indices, at -> entities.get(at).className()));
        Stream<Choice> classes = byClass.entrySet().stream()
                .filter(all -> all.getValue().size() > 1)
                .map(all -> new Choice(
                        "Every " + all.getKey(),
                        all.getValue().size() + " entities",
                        () -> bind.accept(new Targets.Placed(all.getValue()))));
        Stream<Choice> templates = editing.level().settings().templates().keys().stream()
                .map(name -> new Choice(name, "template", () -> bind.accept(new Targets.Template(name))));
        Stream<Choice> single =
                EntityCommands.choices(editing.level(), at -> true, at -> bind.accept(new Targets.Placed(List.of(at))));
        Picker.show(
                shell,
                "Bind " + blueprint + " to…",
                Stream.of(classes, templates, single).flatMap(some -> some));
    }

    public void turnIntoGraph(BindingEdits edits, Member inline) {
        String label = "Turn " + inline.title() + " into a graph";
        askName(edits.targets())
                .ifPresent(name -> commands().applyAndOpen(label, edits.turnIntoGraph(inline, name), name));
    }

    private void bind(Targets targets, Kind kind, String name) {
        NewBinding binding = new NewBinding(editing.level(), editing.catalog().get(), targets, kind, name);
        BindDialog dialog = new BindDialog(binding);
        if (dialog.ask(shell) && editing.apply("Bind " + name, binding.edit(dialog.event(), dialog.existing()))) {
            shell.notifyStatus(binding.outcome(dialog.event()));
            if (kind == Kind.NEW_BLUEPRINT) {
                openAtEntry(name);
            } else if (targets instanceof Targets.Placed placed) {
                navigation.selection().set(Selection.ofEntities(placed.indices()));
            } else {
                navigation
                        .selection()
                        .set(new Selection.OfTemplate(
                                targets.names(editing.level()).get(0)));
            }
        }
    }

    /** Gives the keyboard to the output that the bound event reaches, so that the next node is wired to it. */
    private void openAtEntry(String blueprint) {
        commands().open(blueprint);
        Obj inputs = editing.level().blueprintOrEmpty(blueprint).inputs();
        if (inputs.has(Blueprint.ENTRY)) {
            navigation.reveal(new Place.OfNode(
                    blueprint, PinRef.of(inputs.get(Blueprint.ENTRY)).node()));
            shell.actions().run(Action.NEXT_PIN);
        }
    }

    /** Asks what to call a new blueprint for them. */
    private Optional<String> askName(Targets targets) {
        List<Entity> owners = targets.in(editing.level());
        String own = owners.size() == 1 ? owners.get(0).name() : null;
        return commands().askBlueprintName((own != null ? own : owners.get(0).className()).toLowerCase(Locale.ROOT));
    }

    private static boolean canBind(NodeType type) {
        return type.signature(Obj.EMPTY).defaultPin() != null;
    }

    private LevelCommands commands() {
        return new LevelCommands(editing, navigation, shell);
    }
}

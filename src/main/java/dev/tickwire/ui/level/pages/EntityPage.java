package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Rotations;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.MembersEditor;
import dev.tickwire.ui.forms.Names;
import dev.tickwire.ui.forms.ProblemCards;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.Selections;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** The details of one or more entities, or of a template. */
final class EntityPage implements Page {
    private static final List<String> POSITION = List.of("position");

    private final Session session;
    private final EntityViewModel model;
    private final BindingsSection bindings;
    private final ShapeSection shape;
    private final boolean threeD;
    private Targets targets;

    EntityPage(Session session, Targets targets) {
        this.session = session;
        this.targets = targets;
        model = new EntityViewModel(session.editing(), session.shell(), () -> this.targets);
        threeD = Dimensions.isThreeD(model.level());
        bindings = new BindingsSection(session, () -> this.targets);
        shape = new ShapeSection(model, threeD);
    }

    @Override
    public List<Object> structure() {
        return List.of(
                targets.getClass(),
                model.entities().size() == 1,
                threeD,
                model.entityClass(),
                bindings.structure(),
                shape.structure(),
                session.editing().catalog().get());
    }

    @Override
    public Targets subject() {
        return targets;
    }

    @Override
    public void turnTo(Page other) {
        targets = ((EntityPage) other).targets;
    }

    @Override
    public void build(Fields fields) {
        identity(fields);
        ProblemCards problems = new ProblemCards(session.editing());
        fields.follow(() -> problems.show(model.problems()));
        fields.form().add(problems);
        bindings.build(fields);
        place(fields);
        shape.build(fields);
        fields.form().section("Config");
        List<String> shown = shape.keys();
        MembersEditor config = new MembersEditor(
                session.editing(), "key", false, after -> model.changeConfig(model.config(shown), after));
        fields.follow(() -> config.show(model.config(shown)));
        fields.form().add(config);
    }

    private void identity(Fields fields) {

        boolean one = model.entities().size() == 1;
        EntityCommands commands = new EntityCommands(session);
        fields.heading(
                model.entityClass().map(type -> ClassIcons.of(type.name())).orElse(Feather.LAYERS),
                () -> Selections.describe(targets, model.level()),
                targets instanceof Targets.Template
                        ? "Spawn template"
                        : one ? "Entity" : "A change here changes them all");
        if (one) {
            fields.form().row("Name", fields.text("Name", Completer.NONE, model::name, model::rename, "unnamed"));
        }
        Button sameClass = Views.iconButton(Feather.LIST, Action.SELECT_SAME_CLASS.label(), commands::selectSameClass);
        Views.showIf(sameClass, targets instanceof Targets.Placed);
        fields.form()
                .row(
                        "Class",
                        fields.text(
                                "Class",
                                Names.completer(session.editing(), Naming.Subject.CLASS),
                                () -> model.common(Entity::className).orElse(""),
                                model::setClass,
                                "mixed"),
                        sameClass);
        fields.form()
                .row("Tags", fields.text("Tags", Completer.NONE, model::tags, model::setTags, "such as enemy, boss"));
        FlowPane buttons = new FlowPane(6, 6);
        if (targets instanceof Targets.Template) {
            buttons.getChildren()
                    .add(Fields.button(
                            "Place one in the level",
                            Feather.PLUS,
                            () -> commands.append("Place " + model.name(), TemplateEdits.place(model.name()))));
        } else {
            Button parent = Fields.button("Parent", Feather.CORNER_LEFT_UP, commands::setParent);
            parent.setMaxWidth(Double.MAX_VALUE);
            parent.getStyleClass().add("parent-button");
            fields.follow(() -> parent.setText(model.parent()));
            fields.form().row("Parent", parent);
        }
        model.entityClass()
                .filter(type -> type.origin() != Origin.ENGINE && !type.name().isEmpty())
                .ifPresent(type -> {
                    boolean unknown = type.origin() == Origin.ASSUMED;
                    buttons.getChildren()
                            .add(Fields.button(
                                    unknown ? "Declare class…" : "Edit declaration…",
                                    Feather.FILE_TEXT,
                                    () -> new DeclareCommands(session.editing(), session.shell())
                                            .declareClass(type.name())));
                });
        Views.showIf(buttons, !buttons.getChildren().isEmpty());
        fields.form().add(buttons);
    }

    private void place(Fields fields) {

        fields.form().section("Place");
        fields.form()
                .row(
                        "Position",
                        fields.vector(
                                "Position",
                                Fields.axes(threeD),
                                axis -> model.common(entity ->
                                                entity.position().toJson(true).get(axis))
                                        .orElse(Null.NULL),
                                (axis, value) -> session.editing()
                                        .apply(
                                                "Set position",
                                                PropertyEdits.setCoordinate(targets, POSITION, axis, value, threeD)),
                                () -> "…"));
        fields.form()
                .row(
                        "Rotation °",
                        fields.vector(
                                "Rotation",
                                Fields.rotationAxes(threeD),
                                axis -> model.common(entity -> Rotations.degrees(
                                                        entity.json().get("rotation"))
                                                .toJson(true)
                                                .get(axis))
                                        .orElse(Null.NULL),
                                (axis, degrees) -> session.editing()
                                        .apply("Set rotation", Rotations.set(targets, axis, degrees, threeD)),
                                () -> "…"));
    }
}

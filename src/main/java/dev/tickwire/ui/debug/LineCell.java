package dev.tickwire.ui.debug;

import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws a {@link Line}. Under the pointer it shows the row's commands as buttons. */
final class LineCell<T> extends ListCell<T> {
    private static final double INDENT = 14;
    private static final int DEEPEST_INDENT = 6;
    private static final int MOST_BUTTONS = 3;

    private final Function<T, Line> lines;
    private final Function<T, List<Command>> commands;
    private final Label lead = part("lead");
    private final FontIcon icon = new FontIcon(Feather.CIRCLE);
    private final Label title = part("title");
    private final Label note = part("note");
    private final Label badge = part("badge");
    private final HBox buttons = new HBox();
    private final HBox row = new HBox(lead, icon, title, note, badge, buttons);

    LineCell(Function<T, Line> lines, Function<T, List<Command>> commands, Consumer<T> onPick, Consumer<T> onOpen) {
        this.lines = lines;
        this.commands = commands;
        setPrefWidth(0);
        lead.setMinWidth(USE_PREF_SIZE);
        // The note gives way first, then the title; the badge keeps up to half the row.
        note.setPrefWidth(0);
        note.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(note, Priority.ALWAYS);

        buttons.getStyleClass().add("row-buttons");
        Views.helpAsTooltip(this);
        hoverProperty().subscribe(this::showButtons);
        setOnMouseClicked(event -> {
            T item = getItem();
            if (item != null && event.getButton() == MouseButton.PRIMARY) {
                (event.getClickCount() == 1 ? onPick : onOpen).accept(item);
            }
        });
    }

    private static Label part(String styleClass) {
        Label label = new Label();
        label.getStyleClass().add("line-" + styleClass);
        return label;
    }

    @Override
    protected void layoutChildren() {
        badge.setMinWidth(Math.min(badge.prefWidth(-1), getWidth() / 2));
        super.layoutChildren();
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        redraw();
    }

    void redraw() {
        T item = getItem();
        Line line = item == null ? null : lines.apply(item);
        setGraphic(line == null ? null : row);
        setAccessibleText(line == null ? null : line.text());
        setAccessibleHelp(getAccessibleText());
        for (Line.Tone tone : Line.Tone.values()) {
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(tone.name().toLowerCase(Locale.ROOT)),
                    line != null && line.tone() == tone);
        }
        if (line != null) {
            show(line);
        }
        showButtons();
    }

    private void show(Line line) {
        lead.setText(line.lead());
        Views.showIf(lead, !line.lead().isEmpty());
        Views.showIf(icon, line.icon() != null);
        if (line.icon() != null) {
            icon.setIconCode(line.icon());
        }
        title.setText(line.title());
        note.setText(line.note());
        badge.setText(line.badge());

        row.setPadding(new Insets(0, 0, 0, INDENT * Math.min(DEEPEST_INDENT, line.indent())));
    }

    /** Buttons stay while their labels do, so that they can be clicked while the run plays. */
    private void showButtons() {
        List<Command> offered = isHover() ? offered() : List.of();
        List<String> labels = offered.stream().map(Command::label).toList();
        if (!labels.equals(
                buttons.getChildren().stream().map(Node::getAccessibleText).toList())) {
            buttons.getChildren().setAll(offered.stream().map(this::button).toList());
        }
        Views.showIf(buttons, !offered.isEmpty());
    }

    private List<Command> offered() {
        T item = getItem();
        return item == null
                ? List.of()
                : commands.apply(item).stream().limit(MOST_BUTTONS).toList();
    }

    private Button button(Command command) {
        Button button = Views.iconButton(
                command.icon(),
                command.label(),
                () -> offered().stream()
                        .filter(now -> now.label().equals(command.label()))
                        .forEach(now -> now.run().run()));
        button.setFocusTraversable(false);
        return button;
    }
}

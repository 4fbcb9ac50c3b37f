package dev.tickwire.ui.debug.rows;

import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.PacedCell;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws a {@link Line}. Under the pointer it shows the row's commands as buttons. */
final class LineCell<T> extends PacedCell<T> {

    private static final double INDENT = 14;
    private static final int DEEPEST_INDENT = 6;
    private static final int MOST_BUTTONS = 3;

    private final Function<T, ListRow> rows;
    private final UnaryOperator<String> labelled;
    private final Label lead = new Label();
    private final FontIcon icon = new FontIcon(Feather.CIRCLE);
    private final Label title = new Label();
    private final Label note = new Label();
    private final Label badge = new Label();
    private final HBox buttons = new HBox();
    private final HBox box = new HBox(lead, icon, title, note, badge, buttons);

    LineCell(Function<T, ListRow> rows, UnaryOperator<String> labelled) {
        this.rows = rows;
        this.labelled = labelled;
        setPrefWidth(0);
        lead.getStyleClass().add("line-lead");
        title.getStyleClass().add("line-title");
        note.getStyleClass().add("line-note");
        badge.getStyleClass().add("line-badge");
        buttons.getStyleClass().add("row-buttons");
        HBox.setHgrow(note, Priority.ALWAYS);
        Views.helpAsTooltip(this);
        hoverProperty().subscribe(this::showButtons);
        setOnMouseClicked(event -> row().filter(row -> event.getButton() == MouseButton.PRIMARY)
                .ifPresent(event.getClickCount() == 1 ? row -> row.pick().run() : ListRow::open));
    }

    private Optional<ListRow> row() {
        return Optional.ofNullable(getItem()).map(rows);
    }

    /** The note gives way first, then the title; the badge keeps up to half the row. */
    @Override
    protected void layoutChildren() {
        badge.setMinWidth(Math.min(badge.prefWidth(-1), getWidth() / 2));
        super.layoutChildren();
    }

    /** Where rows may differ in height, the title wraps. */
    @Override
    protected double computePrefHeight(double width) {
        return box.prefHeight(getListView().getWidth() - 2 * INDENT - snappedLeftInset())
                + snappedTopInset()
                + snappedBottomInset();
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        redraw();
    }

    void redraw() {
        Line line = row().map(row -> row.line().get()).orElse(null);
        showContent(line == null ? null : box);
        setAccessibleText(line == null ? null : labelled.apply(line.text()));
        setAccessibleHelp(line == null ? null : EventTitles.explained(getAccessibleText()));
        for (Line.Tone tone : Line.Tone.values()) {
            Views.setState(this, tone.name().toLowerCase(Locale.ROOT), line != null && line.tone() == tone);
        }
        if (line != null) {
            lead.setText(line.lead());
            Views.showIf(lead, !line.lead().isEmpty());
            Views.showIf(icon, line.icon() != null);
            icon.setIconCode(Objects.requireNonNullElse(line.icon(), Feather.CIRCLE));
            title.setText(labelled.apply(line.title()));
            note.setText(labelled.apply(line.note()));
            badge.setText(labelled.apply(line.badge()));
            box.setPadding(new Insets(0, 0, 0, INDENT * Math.min(DEEPEST_INDENT, line.indent())));
        }
        showButtons();
    }

    /** Buttons stay while their labels do, so that they can be clicked while the run plays. */
    private void showButtons() {
        List<Command> offered = isHover() ? offered().toList() : List.of();
        List<String> labels = offered.stream().map(Command::label).toList();
        if (!labels.equals(
                buttons.getChildren().stream().map(Node::getAccessibleText).toList())) {
            buttons.getChildren().setAll(offered.stream().map(this::button).toList());
        }
        Views.showIf(buttons, !offered.isEmpty());
    }

    private Stream<Command> offered() {
        return row().stream().flatMap(row -> row.commands().get().stream()).limit(MOST_BUTTONS);
    }

    private Button button(Command command) {
        Runnable latest = () -> offered()
                .filter(now -> now.label().equals(command.label()))
                .forEach(now -> now.run().run());
        Button button = Views.iconButton(command.icon(), command.label(), latest);
        button.setFocusTraversable(false);
        return button;
    }
}

package dev.tickwire.ui.palette;

import dev.tickwire.ui.OpeningKey;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A popup with a searchable list, to choose one of many things by keyboard or mouse. */
public final class Picker<T> {
    private static final int MOST_ROWS = 12;
    private static final double ROW_HEIGHT = 25;

    private final String prompt;
    private final List<T> choices;
    private final Function<T, String> name;
    private final Function<T, String> note;
    private Function<T, @Nullable Node> graphic = choice -> null;
    private Function<T, String> help = choice -> "";
    private Function<T, List<String>> aliases = choice -> List.of();

    /** @param note shown beside each name, and searched after the names */
    public Picker(String prompt, List<T> choices, Function<T, String> name, Function<T, String> note) {
        this.prompt = prompt;
        this.choices = choices;
        this.name = name;
        this.note = note;
    }

    /** Shows a picker at the top of the window. */
    public static <T> void show(
            Shell shell,
            String prompt,
            List<T> choices,
            Function<T, String> name,
            Function<T, String> note,
            Consumer<T> onPick) {
        Window window = Objects.requireNonNull(shell.window());
        double width = 520;
        new Picker<>(prompt, choices, name, note)
                .showAt(window, window.getX() + (window.getWidth() - width) / 2, window.getY() + 96, width, onPick);
    }

    public Picker<T> withGraphics(Function<T, @Nullable Node> graphicOf) {
        graphic = graphicOf;
        return this;
    }

    /** Adds a text under the list about the highlighted choice, which is searched too. */
    public Picker<T> withHelp(Function<T, String> helpOf) {
        help = helpOf;
        return this;
    }

    /** Lets other names find a choice too. */
    public Picker<T> withAliases(Function<T, List<String>> aliasesOf) {
        aliases = aliasesOf;
        return this;
    }

    /** Shows it with its top left corner at a point of the screen, or as near as it fits. */
    public Popup showAt(Window owner, double x, double y, double width, Consumer<T> onPick) {
        Popup popup = new Popup();
        Consumer<T> pick = choice -> {
            popup.hide();
            onPick.accept(choice);
        };
        ListView<T> list = new ListView<>();
        list.setCellFactory(view -> new NotedCell<>(name, note, graphic, pick));
        list.setPlaceholder(Views.text("Nothing matches.", "muted"));
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(Math.max(1, Math.min(choices.size(), MOST_ROWS)) * ROW_HEIGHT);
        list.setFocusTraversable(false);
        list.setAccessibleText("Matches");
        Label about = Views.text("", "muted", "note");
        list.getSelectionModel().selectedItemProperty().subscribe(choice -> {
            about.setText(choice == null ? "" : help.apply(choice));
            Views.showIf(about, !about.getText().isEmpty());
        });
        TextField search = new TextField();
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        search.textProperty().subscribe(query -> {
            list.getItems()
                    .setAll(Fuzzy.rank(
                            query, choices, name, aliases, choice -> note.apply(choice) + " " + help.apply(choice)));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        VBox card = new VBox(6, search, list, about);
        OpeningKey.keptOutOf(card);
        ListKeys.forward(card, list, pick);
        card.getStyleClass().addAll("picker", "popup-card");
        card.setPrefWidth(width);
        popup.getContent().add(card);
        popup.setAutoHide(true);
        popup.show(owner, x, y);
        // From here on the list gives way to a longer help text, so that the popup keeps its size.
        card.setPrefHeight(card.prefHeight(width));
        search.requestFocus();
        return popup;
    }
}

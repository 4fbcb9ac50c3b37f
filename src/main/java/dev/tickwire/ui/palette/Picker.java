package dev.tickwire.ui.palette;

import dev.tickwire.ui.OpeningKey;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A popup with a searchable list, to choose one of many things by keyboard or mouse. */
public final class Picker extends VBox {
    /**
     * Something to pick, and what picking it does.
     *
     * @param note shown beside the name, and searched after the names
     * @param help shown under the list while it is highlighted, and searched too
     * @param aliases other names that find it
     */
    public record Choice(
            String name,
            String note,
            String help,
            List<String> aliases,
            Supplier<@Nullable Node> graphic,
            Runnable run) {
        public Choice(String name, String note, Runnable run) {
            this(name, note, "", List.of(), () -> null, run);
        }
    }

    private static final int MOST_ROWS = 12;

    private final Popup popup = new Popup();

    @FXML
    private TextField search;

    @FXML
    private ListView<Choice> list;

    @FXML
    private Label about;

    public Picker(String prompt, List<Choice> choices) {
        Views.load(this, "picker");
        list.setCellFactory(view -> new NotedCell<>(
                Choice::name, Choice::note, choice -> choice.graphic().get(), this::pick));
        list.setPrefHeight(Math.max(1, Math.min(choices.size(), MOST_ROWS)) * list.getFixedCellSize());
        list.getSelectionModel().selectedItemProperty().subscribe(choice -> {
            about.setText(choice == null ? "" : choice.help());
            Views.showIf(about, !about.getText().isEmpty());
        });
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        search.textProperty().subscribe(query -> {
            list.getItems()
                    .setAll(Fuzzy.rank(
                            query, choices, Choice::name, Choice::aliases, each -> each.note() + " " + each.help()));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        OpeningKey.keptOutOf(this);
        ListKeys.forward(this, list, this::pick);
        popup.getContent().add(this);
        popup.setAutoHide(true);
        Views.keepKeysIn(popup);
    }

    /** Shows a picker at the top of the window. */
    public static void show(Shell shell, String prompt, Stream<Choice> choices) {
        Window window = Objects.requireNonNull(shell.window());
        double width = 520;
        new Picker(prompt, choices.toList())
                .showAt(window, window.getX() + (window.getWidth() - width) / 2, window.getY() + 96, width);
    }

    /** Shows it with its top left corner at a point of the screen, or as near as it fits. */
    public Popup showAt(Window owner, double x, double y, double width) {
        setPrefWidth(width);
        popup.show(owner, x, y);
        // From here on the list gives way to a longer help text, so that the popup keeps its size.
        setPrefHeight(prefHeight(width));
        search.requestFocus();
        return popup;
    }

    private void pick(Choice choice) {
        popup.hide();
        choice.run().run();
    }
}

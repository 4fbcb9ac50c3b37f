package dev.tickwire.ui.palette;

import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.Window;

/** A searchable list that drops from the top of the window, to choose one of many things by keyboard or mouse. */
public final class Picker {
    private static final double WIDTH = 520;

    private Picker() {}

    /** @param note shown beside each name, and searched after the names */
    public static <T> void show(
            Session session,
            String prompt,
            List<T> choices,
            Function<T, String> name,
            Function<T, String> note,
            Consumer<T> onPick) {
        Popup popup = new Popup();
        Consumer<T> pick = choice -> {
            popup.hide();
            onPick.accept(choice);
        };
        ListView<T> list = new ListView<>();
        list.setCellFactory(view -> new NotedCell<>(name, note, pick));
        list.setPlaceholder(Views.text("Nothing matches.", "muted"));
        list.setFocusTraversable(false);
        list.setAccessibleText("Matches");
        TextField search = new TextField();
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        search.textProperty().subscribe(query -> {
            list.getItems().setAll(Fuzzy.rank(query, choices, name, note));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        VBox card = new VBox(6, search, list);
        ListKeys.forward(card, list, pick);
        card.getStyleClass().addAll("picker", "popup-card");
        card.setPrefSize(WIDTH, 360);
        popup.getContent().add(card);
        popup.setAutoHide(true);
        popup.setAnchorLocation(Popup.AnchorLocation.CONTENT_TOP_LEFT);
        Window window = Objects.requireNonNull(session.window());
        popup.show(window, window.getX() + (window.getWidth() - WIDTH) / 2, window.getY() + 96);
        search.requestFocus();
    }
}

package dev.tickwire.ui.start;

import dev.tickwire.files.UserFolders;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** Ways to begin, recent files and the samples. */
public final class StartPage extends ScrollPane {
    private static final int RECENT_SHOWN = 5;
    private static final double THREE_COLUMNS_WIDE = 1200;

    @FXML
    private ImageView logo;

    @FXML
    private VBox begin;

    @FXML
    private VBox recent;

    @FXML
    private TilePane samples;

    public StartPage(Shell shell, List<Path> recentFiles, Consumer<Path> open) {
        Views.load(this, "start-page");
        logo.setImage(new Image(Views.resource("icon.png").toExternalForm()));
        for (Action action : List.of(Action.NEW_LEVEL, Action.NEW_BLUEPRINT_FILE, Action.OPEN, Action.NODE_REFERENCE)) {
            Button button = shell.actions().button(action);
            button.setText(action.label());
            button.getStyleClass().setAll("button", "flat", "start-link");
            begin.getChildren().add(button);
        }
        if (!recentFiles.isEmpty()) {
            recent.getChildren()
                    .setAll(recentFiles.stream()
                            .limit(RECENT_SHOWN)
                            .map(file -> recentFile(file, open))
                            .toList());
        }
        for (Sample sample : Sample.all()) {
            Button card = button(
                    new Label(sample.title()),
                    Views.text(sample.description()),
                    "sample-card",
                    () -> shell.tasks()
                            .run(
                                    "Copying the sample",
                                    () -> sample.unpackInto(UserFolders.data().resolve("samples")),
                                    open));
            card.setMaxHeight(Double.MAX_VALUE);
            samples.getChildren().add(card);
        }
        widthProperty().subscribe(width -> samples.setPrefColumns(width.doubleValue() < THREE_COLUMNS_WIDE ? 2 : 3));
    }

    private static Button recentFile(Path file, Consumer<Path> open) {
        Label folder = new Label(String.valueOf(file.getParent()));
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return button(new Label(file.getFileName().toString()), folder, "start-link", () -> open.accept(file));
    }

    private static Button button(Label title, Label note, String styleClass, Runnable run) {
        title.getStyleClass().add("start-name");
        note.getStyleClass().addAll("muted", "note");
        Button button = new Button(null, new VBox(title, note));
        button.getStyleClass().addAll("flat", styleClass);
        button.setAccessibleText(title.getText());
        button.setOnAction(event -> run.run());
        return button;
    }
}

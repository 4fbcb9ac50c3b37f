package dev.tickwire.ui.start;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.UserFolders;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** Ways to begin, recent files and the samples. */
public final class StartPage extends ScrollPane {
    private static final int RECENT_SHOWN = 5;
    private static final double THREE_COLUMNS_WIDE = 1200;

    @FXML
    private VBox recent;

    @FXML
    private TilePane samples;

    public StartPage(Shell shell, List<Path> recentFiles, Consumer<Path> open) {
        shell.actions().connectButtons(Views.load(this, "start-page", Map.of()));
        if (!recentFiles.isEmpty()) {
            recent.getChildren().clear();
        }
        recentFiles.stream().limit(RECENT_SHOWN).forEach(file -> {
            // Every project file has the same name, so a project goes by its folder's.
            Path named = ProjectFile.isOne(file) ? FileNames.folderOf(file) : file;
            Label folder = new Label(String.valueOf(named.getParent()));
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            recent.getChildren()
                    .add(link(String.valueOf(named.getFileName()), folder, "start-link", () -> open.accept(file)));
        });
        Path copies = UserFolders.data().resolve("samples");
        for (Sample sample : Sample.all()) {
            Runnable copy = () -> shell.tasks().run("Copying the sample", () -> sample.unpackInto(copies), open);
            samples.getChildren().add(link(sample.title(), Views.text(sample.description()), "sample-card", copy));
        }
        widthProperty().subscribe(width -> samples.setPrefColumns(width.doubleValue() < THREE_COLUMNS_WIDE ? 2 : 3));
    }

    private static Button link(String title, Label note, String styleClass, Runnable run) {
        Button button = new Button();
        Views.load(button, "start-link", Map.of("title", title, "note", note));
        button.getStyleClass().add(styleClass);
        button.setOnAction(event -> run.run());
        return button;
    }
}

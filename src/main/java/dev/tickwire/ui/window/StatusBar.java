package dev.tickwire.ui.window;

import dev.tickwire.check.Problem;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Notice;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.concurrent.Task;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The latest message, the background work with its Cancel button, and how many problems the document has. */
final class StatusBar extends HBox {
    private static final PseudoClass ALERT = PseudoClass.getPseudoClass("alert");
    private static final PseudoClass SOME = PseudoClass.getPseudoClass("some");

    private final Session session;
    private final PauseTransition fading = new PauseTransition(Duration.seconds(10));

    @FXML
    private Label message;

    @FXML
    private HBox work;

    @FXML
    private Label workTitle;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancel;

    @FXML
    private Button errors;

    @FXML
    private Button warnings;

    StatusBar(Session session) {
        this.session = session;
        Views.load(this, "status-bar");
        fading.setOnFinished(event -> say("", false));
        session.shell().onClose(fading::stop);
        session.shell().onNotice(this::show);
        session.shell().tasks().running().addListener((InvalidationListener) changed -> showWork());
        session.editing().problems().addListener((InvalidationListener) changed -> showProblems());
        session.editing().vacant().subscribe(vacant -> showProblems());
        Stream.of(errors, warnings)
                .forEach(button ->
                        button.setOnAction(event -> session.navigation().show(Panel.PROBLEMS)));
        showWork();
    }

    private void show(Notice notice) {
        say(notice.text(), notice.kind() != Notice.Kind.INFO);
        fading.playFromStart();
        if (notice.kind() == Notice.Kind.ERROR) {
            Dialogs.error(session.shell(), notice.text(), notice.detail());
        }
    }

    private void say(String text, boolean alert) {
        message.setText(text);
        pseudoClassStateChanged(ALERT, alert);
    }

    private void showWork() {
        List<Task<?>> running = session.shell().tasks().running();
        Views.showIf(work, !running.isEmpty());
        if (running.isEmpty()) {
            progress.progressProperty().unbind();
            progress.setProgress(0);
        } else {
            Task<?> latest = running.get(running.size() - 1);
            workTitle.textProperty().bind(latest.titleProperty());
            progress.progressProperty().bind(latest.progressProperty());
            cancel.setOnAction(event -> latest.cancel());
        }
    }

    private void showProblems() {
        long errorCount =
                session.editing().problems().stream().filter(Problem::isError).count();
        showCount(errors, errorCount, "error");
        showCount(warnings, session.editing().problems().size() - errorCount, "warning");
    }

    private void showCount(Button button, long count, String noun) {
        Views.showIf(button, !session.editing().vacant().get());
        button.setText(Phrases.count(count, noun));
        button.pseudoClassStateChanged(SOME, count > 0);
    }
}

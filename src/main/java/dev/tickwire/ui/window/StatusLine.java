package dev.tickwire.ui.window;

import dev.tickwire.model.Phrases;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.StatusBar;
import org.controlsfx.control.TaskProgressView;

/** The latest message, the background work with its progress and Cancel, and how many problems the window's files have. */
final class StatusLine extends StatusBar {
    private final ObservableList<Task<?>> running;
    private final Shell shell;
    private final PauseTransition fading = new PauseTransition(Duration.seconds(10));
    private final Label title = new Label();

    @FXML
    private HBox work;

    @FXML
    private Button more;

    @FXML
    private Button errors;

    @FXML
    private Button warnings;

    StatusLine(Editing editing, Navigation navigation, Shell shell) {
        this.shell = shell;
        running = shell.tasks().running();
        new FormLayout("status-line")
                .put("title", title)
                .on("cancel", () -> running.get(running.size() - 1).cancel())
                .on("listTasks", this::listTasks)
                .on("showProblems", () -> navigation.show(Panel.PROBLEMS))
                .loadInto(this);
        fading.setOnFinished(event -> say("", false));
        shell.onClose(fading::stop);
        running.subscribe(this::showLatestTask);
        editing.checks().all().subscribe(() -> countProblems(editing));
        editing.checks().anyDone().subscribe(done -> countProblems(editing));
        showLatestTask();
    }

    void show(Shell.Notice notice) {
        say(notice.text(), notice.alert());
        fading.playFromStart();
        if (notice.detail() != null) {
            Dialogs.error(shell, notice.text(), notice.detail());
        }
    }

    private void say(String text, boolean alert) {
        setText(text);
        Views.setState(this, "alert", alert);
    }

    private void showLatestTask() {
        Views.showIf(work, !running.isEmpty());
        Views.showIf(more, running.size() > 1);
        more.setText((running.size() - 1) + " more");
        if (running.isEmpty()) {
            progressProperty().unbind();
            setProgress(0);
        } else {
            Task<?> latest = running.get(running.size() - 1);
            title.textProperty().bind(latest.titleProperty());
            progressProperty().bind(latest.progressProperty());
        }
    }

    /** Each with its own progress and Cancel. */
    private void listTasks() {
        TaskProgressView<Task<?>> list = new TaskProgressView<>();
        list.getTasks().setAll(running);
        list.setPrefSize(380, 60 * Math.min(running.size(), 5));
        PopOver popOver = Views.popOver(list, PopOver.ArrowLocation.BOTTOM_RIGHT);
        Subscription following = running.subscribe(() -> {
            list.getTasks().setAll(running);
            if (running.isEmpty()) {
                popOver.hide();
            }
        });
        popOver.setOnHidden(event -> following.unsubscribe());
        popOver.show(more, -4);
    }

    private void countProblems(Editing editing) {
        long errorCount = editing.checks().all().stream()
                .filter(found -> found.problem().isError())
                .count();
        for (Button button : List.of(errors, warnings)) {
            long count =
                    button.equals(errors) ? errorCount : editing.checks().all().size() - errorCount;
            Views.showIf(button, editing.checks().anyDone().get());
            button.setText(Phrases.count(count, button.equals(errors) ? "error" : "warning"));
            Views.setState(button, "some", count > 0);
        }
    }
}

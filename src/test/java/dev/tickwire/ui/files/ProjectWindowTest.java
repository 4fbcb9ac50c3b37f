package dev.tickwire.ui.files;

import dev.tickwire.edit.Edit;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.model.Blueprint;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.BeforeEach;

/** A window, and on disk a project of the levels one and two and the library doors. */
abstract class ProjectWindowTest extends FilesWindowTest {
    ProjectFolder project;
    Editing editing;

    @BeforeEach
    final void writeProject() {
        project = ProjectFolder.sample(folder.resolve("game"));
        editing = session.editing();
    }

    final void openProject(Path file) {
        interact(() -> window.files().open(file));
        waitUntil(() -> editing.projectFile() != null && editing.unread().isEmpty());
    }

    final OpenFile file(String name) {
        return editing.files().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    final List<String> names() {
        return onUi(() -> editing.files().stream().skip(1).map(OpenFile::name).toList());
    }

    final String shown() {
        return onUi(editing::levelName);
    }

    final void edit(String name, Edit edit) {
        interact(() -> editing.apply(file(name), "Edit " + name, edit));
    }

    static Edit adding(String blueprint) {
        return document -> document.withContent(document.content().withBlueprint(blueprint, Blueprint.EMPTY));
    }

    final void save() {
        start(Action.SAVE);
        waitUntil(() -> !editing.anyModified().get());
    }

    final String text(String file) throws IOException {
        return Files.readString(project.folder().resolve(file));
    }

    final Node row(String name) {
        waitUntil(() -> lookup("#project-list .list-cell")
                .match(cell -> nameOf(cell).startsWith(name + ","))
                .tryQuery()
                .isPresent());
        return onUi(() -> lookup("#project-list .list-cell")
                .match(cell -> nameOf(cell).startsWith(name + ","))
                .query());
    }

    final List<String> tabs() {
        return onUi(() -> lookup("#centre-tabs").<TabPane>query().getTabs().stream()
                .map(Tab::getText)
                .toList());
    }

    final List<String> problems() {
        waitUntil(() -> editing.checks().areDone());
        return onUi(() -> editing.checks().all().stream()
                .map(found -> found.file().name() + " " + found.problem().code().label())
                .toList());
    }
}
